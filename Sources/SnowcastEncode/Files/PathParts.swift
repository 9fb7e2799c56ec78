/// The parts of a path. It is split by bytes, as the system does: a slash followed by a combining mark is
/// one `Character`.
struct FilePath {
  let text: String

  init(_ text: String) { self.text = text }

  var folder: String {
    guard let slash = text.utf8.lastIndex(of: UInt8(ascii: "/")) else { return "." }
    return slash == text.startIndex ? "/" : String(decoding: text.utf8[..<slash], as: UTF8.self)
  }

  /// Empty when the path ends in a slash.
  var name: String { Self.part(of: text, afterLast: "/") ?? text }

  var fileExtension: String? { Self.part(of: name, afterLast: ".").flatMap { $0.isEmpty ? nil : $0 } }

  /// How a message names it.
  var quoted: String { text == "-" ? "standard output" : "'\(text)'" }

  private static func part(of text: String, afterLast mark: Unicode.Scalar) -> String? {
    text.utf8.lastIndex(of: UInt8(ascii: mark)).map {
      String(decoding: text.utf8[$0...].dropFirst(), as: UTF8.self)
    }
  }
}
