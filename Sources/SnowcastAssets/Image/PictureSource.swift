import SnowcastCore

/// The bytes of a picture, and where they came from.
struct PictureSource {
  let bytes: [UInt8]
  let kind: FileKind
  /// How messages refer to it, with quotes.
  let label: String
  /// Nil for a picture that is embedded in another.
  let path: String?

  var files: [String] { path.map { [$0] } ?? [] }

  init(path: String) throws(SnowcastError) {
    let bytes: [UInt8] = try InputFile.read(path, as: "picture", limit: PictureFile.byteLimit)
    try self.init(bytes: bytes, label: "'\(path)'", path: path)
  }

  init(bytes: [UInt8], label: String, path: String? = nil) throws(SnowcastError) {
    self.bytes = FileKind(bytes) == .gzip ? try Archive.gunzip(bytes, label: label) : bytes
    self.kind = FileKind(self.bytes)
    self.label = label
    self.path = path
    if [.svg, .json, .zip].contains(kind), bytes.count > Limits.vectorBytes {
      throw error("is larger than the limit of \(Limits.vectorBytes / 1_000_000) MB")
    }
  }

  /// `predicate` completes a sentence about the picture, as in "is empty".
  func message(_ predicate: String) -> String { "the picture \(label) \(predicate)" }

  func error(_ predicate: String) -> SnowcastError { .badInput(message(predicate)) }
}
