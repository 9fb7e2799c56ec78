import SnowcastKit

/// What the page asks of an export. It becomes the words of a command, which the studio itself then runs.
struct ExportChoices: Decodable {
  let text: String
  let date: String?
  let size: String?
  let destination: String?
  let format: String?
  let maxSize: String?
  let name: String?

  static let formats: [(format: OutputFormat, holdsAlpha: Bool)] = [
    (.mp4, false), (.webm, true), (.mov, true), (.gif, false), (.webp, true), (.apng, true),
  ]

  /// What goes between the scene and the output, and the output's name.
  func words() throws(SnowcastError) -> (options: [String], output: String) {
    func checked<Value: ScalarValue>(_ text: String?, as type: Value.Type) throws(SnowcastError) -> String? {
      guard let text = text?.trimmed, !text.isEmpty else { return nil }
      do { _ = try Value(parsing: text, within: .any) } catch { throw .badInput(error.message) }
      return text
    }
    let place: Destination? = try destination.map { (name) throws(SnowcastError) in
      try Destination(named: name)
    }
    let options: [(flag: String, value: String?)] = [
      ("--size", try checked(size, as: PixelSize.self)), ("--for", place?.name),
      ("--max-size", try checked(maxSize, as: FileSize.self)), ("--date", try Day(typed: date).text),
    ]
    let ending: String = format ?? place?.formats.first?.rawValue ?? "mp4"
    guard Self.formats.contains(where: { $0.format.rawValue == ending }) else {
      throw .badInput("the studio does not write \(ending.quoted)")
    }
    let typed: String = name?.trimmed.isEmpty == false ? name?.plainFileName ?? "" : "loop"
    let stem: String = Output(typed).knownFormat == nil ? typed : PathParts(typed).stem
    return (options.flatMap { flag, value in value.map { [flag, $0] } ?? [] }, stem + "." + ending)
  }
}
