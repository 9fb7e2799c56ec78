import Foundation
import SnowcastCore

extension JSONNode {
  private static let deepestNesting: Int = 64

  /// Parses a document, telling one that was cut off from one that is malformed.
  init(parsing text: String) throws {
    let bytes: [UInt8] = Array(text.utf8)
    let isComplete: Bool = try Self.closesEverything(bytes)
    do {
      self.init(try JSONSerialization.jsonObject(with: Data(bytes)))
    } catch {
      guard isComplete else {
        throw SnowcastError.badInput("the JSON is cut off: it ends unfinished after \(bytes.count) bytes")
      }
      let detail: String = (error as NSError).userInfo[NSDebugDescriptionErrorKey] as? String ?? ""
      let cause: String = detail.printable.trimmingCharacters(in: ["."])
      throw SnowcastError.badInput(
        "the JSON is not valid"
          + (cause.isEmpty ? "" : ": \(cause.prefix(1).lowercased())\(cause.dropFirst())"))
    }
  }

  private static func closesEverything(_ bytes: [UInt8]) throws -> Bool {
    var depth: Int = 0
    var isInString: Bool = false
    var isEscaped: Bool = false
    for byte in bytes {
      if isEscaped {
        isEscaped = false
      } else if byte == UInt8(ascii: "\"") {
        isInString.toggle()
      } else if isInString {
        isEscaped = byte == UInt8(ascii: "\\")
      } else if byte == UInt8(ascii: "{") || byte == UInt8(ascii: "[") {
        depth += 1
        guard depth <= deepestNesting else {
          throw SnowcastError.badInput("the JSON is nested deeper than the limit of \(deepestNesting)")
        }
      } else if byte == UInt8(ascii: "}") || byte == UInt8(ascii: "]") {
        depth -= 1
      }
    }
    return depth <= 0 && !isInString
  }
}
