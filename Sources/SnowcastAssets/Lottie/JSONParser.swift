import SnowcastCore

/// Reads JSON in any of the usual encodings, to a bounded depth.
struct JSONParser {
  struct Failure: Error {
    /// Completes a sentence about the file.
    let predicate: String
  }

  private static let depthLimit: Int = 128
  private static let escapes: [UInt8: UInt16] = [0x62: 8, 0x66: 12, 0x6E: 10, 0x72: 13, 0x74: 9]

  private let bytes: [UInt8]
  private var offset: Int = 0

  static func parse(_ bytes: [UInt8]) throws(Failure) -> JSON {
    var parser: JSONParser = JSONParser(bytes: Array(TextDecoding.string(from: bytes).utf8))
    let value: JSON = try parser.value(depth: 0)
    guard parser.peek() == nil else { throw parser.failure }
    return value
  }

  private var failure: Failure {
    guard offset < bytes.count else { return Failure(predicate: "is cut off before its end") }
    let lines: [ArraySlice<UInt8>] = bytes[..<offset].split(separator: 0x0A, omittingEmptySubsequences: false)
    let column: Int = String(decoding: lines.last ?? [], as: UTF8.self).count + 1
    return Failure(predicate: "is not valid JSON at line \(lines.count), column \(column)")
  }

  private mutating func peek() -> Unicode.Scalar? {
    while offset < bytes.count, bytes[offset] <= 0x20 { offset += 1 }
    return offset < bytes.count ? Unicode.Scalar(bytes[offset]) : nil
  }

  private mutating func take(_ token: String) -> Bool {
    guard peek() != nil, bytes.has(token, at: offset) else { return false }
    offset += token.utf8.count
    return true
  }

  private mutating func value(depth: Int) throws(Failure) -> JSON {
    guard depth <= Self.depthLimit else {
      throw Failure(predicate: "is nested deeper than the limit of \(Self.depthLimit) levels")
    }
    switch peek() {
    case "{":
      offset += 1
      var members: [(key: String, value: JSON)] = []
      while !take("}") {
        guard members.isEmpty || take(",") else { throw failure }
        let key: String = try string()
        guard take(":") else { throw failure }
        members.append((key, try value(depth: depth + 1)))
      }
      return .object(members)
    case "[":
      offset += 1
      var elements: [JSON] = []
      while !take("]") {
        guard elements.isEmpty || take(",") else { throw failure }
        elements.append(try value(depth: depth + 1))
      }
      return .array(elements)
    case "\"": return .string(try string())
    case "t" where take("true"): return .bool(true)
    case "f" where take("false"): return .bool(false)
    case "n" where take("null"): return .null
    default:
      let digits: ArraySlice<UInt8> = bytes[offset...].prefix {
        (0x30...0x39).contains($0) || "+-.eE".utf8.contains($0)
      }
      guard let number = Double(String(decoding: digits, as: UTF8.self)), number.isFinite else {
        throw failure
      }
      offset += digits.count
      return .number(number)
    }
  }

  private mutating func string() throws(Failure) -> String {
    guard take("\"") else { throw failure }
    var text: String = ""
    while let end = bytes[offset...].firstIndex(where: { $0 == 0x22 || $0 == 0x5C }) {
      text += String(decoding: bytes[offset..<end], as: UTF8.self)
      if bytes[end] == 0x22 {
        offset = end + 1
        return text
      }
      offset = end
      // Escapes are decoded together, because a surrogate pair takes two.
      var units: [UInt16] = []
      while bytes.has("\\", at: offset) { units.append(try escape()) }
      text += String(decoding: units, as: UTF16.self)
    }
    offset = bytes.count
    throw failure
  }

  private mutating func escape() throws(Failure) -> UInt16 {
    let start: Int = offset
    offset = min(start + (bytes.has("\\u", at: start) ? 6 : 2), bytes.count)
    guard offset < bytes.count else { throw failure }
    if offset == start + 2 { return Self.escapes[bytes[start + 1]] ?? UInt16(bytes[start + 1]) }
    guard let unit = UInt16(String(decoding: bytes[start + 2..<offset], as: UTF8.self), radix: 16) else {
      throw failure
    }
    return unit
  }
}
