import SnowcastCore

/// Parses JSON, allowing the comments and trailing commas that people leave in it.
struct JSONParser {
  enum Fault: Error {
    case syntax(String)
    case limit(SnowcastError)
  }

  /// Python writes the last three, which should fail their own row and not the file.
  private static let words: Set<String> = ["true", "false", "null", "NaN", "Infinity", "-Infinity"]

  private var rest: ArraySlice<UInt8>
  private var nodes: Int = 0

  init(_ text: ArraySlice<UInt8>) { rest = text }

  var position: Int { rest.startIndex }

  mutating func isAtEnd() -> Bool {
    skipBlanks()
    return rest.isEmpty
  }

  mutating func take(_ mark: Unicode.Scalar) -> Bool {
    skipBlanks()
    guard rest.first == UInt8(ascii: mark) else { return false }
    rest.removeFirst()
    return true
  }

  mutating func value(depth: Int = 0) throws(Fault) -> JSONNode {
    guard depth <= Limits.jsonNesting else {
      throw .syntax("it nests deeper than the limit of \(Limits.jsonNesting)")
    }
    nodes += 1
    if take("\"") { return .string(try string()) }
    if take("[") {
      var items: [JSONNode] = []
      while !take("]") {
        try checkLimits(rows: items.count + 1)
        items.append(try value(depth: depth + 1))
        if take("]") { break }
        guard take(",") else { throw expected("',' or ']'") }
      }
      return .array(items)
    }
    if take("{") {
      var members: [(key: String, value: JSONNode)] = []
      while !take("}") {
        try checkLimits(columns: members.count + 1)
        guard take("\"") else { throw expected("a key in double quotes") }
        let key: String = try string()
        guard take(":") else { throw expected("':'") }
        members.append((key, try value(depth: depth + 1)))
        if take("}") { break }
        guard take(",") else { throw expected("',' or '}'") }
      }
      return .object(members)
    }
    let bytes: ArraySlice<UInt8> = rest.prefix { $0 > .space && !",]}/".utf8.contains($0) }
    let word: String = String(decoding: bytes, as: UTF8.self)
    let isNumber: Bool = bytes.allSatisfy { $0.isDigit || "+-.eE".utf8.contains($0) } && Double(word) != nil
    guard isNumber || Self.words.contains(word) else { throw expected("a value") }
    rest.removeFirst(bytes.count)
    return word == "null" ? .null : .literal(word)
  }

  func expected(_ what: String) -> Fault {
    let next: String = String(decoding: rest.prefix(12).prefix { !$0.isLineBreak }, as: UTF8.self)
    return .syntax("expected \(what), but \(rest.isEmpty ? "it ends" : "found \(next.quoted)")")
  }

  private func checkLimits(rows: Int = 0, columns: Int = 0) throws(Fault) {
    do { try Limits.checkTable(rows: rows, columns: columns, cells: nodes) } catch { throw .limit(error) }
  }

  private mutating func skipBlanks() {
    while let byte = rest.first {
      if byte <= .space {
        rest.removeFirst()
      } else if byte != UInt8(ascii: "/") {
        return
      } else if rest.starts(with: "//".utf8) {
        rest = rest.drop { !$0.isLineBreak }
      } else if rest.starts(with: "/*".utf8) {
        rest.removeFirst(2)
        while !rest.isEmpty, !rest.starts(with: "*/".utf8) { rest.removeFirst() }
        rest = rest.dropFirst(2)
      } else {
        return
      }
    }
  }

  private mutating func string() throws(Fault) -> String {
    var text: String = ""
    while true {
      let plain: ArraySlice<UInt8> = rest.prefix { $0 != .quote && $0 != 0x5C && !$0.isLineBreak }
      text += String(decoding: plain, as: UTF8.self)
      rest.removeFirst(plain.count)
      guard let byte = rest.first, !byte.isLineBreak else { throw .syntax("a string has no closing quote") }
      if byte == .quote {
        rest.removeFirst()
        return text
      }
      // Escapes are gathered so that the halves of a surrogate pair meet.
      var units: [UInt16] = []
      while rest.first == 0x5C { units.append(try escape()) }
      text += String(decoding: units, as: UTF16.self)
    }
  }

  private mutating func escape() throws(Fault) -> UInt16 {
    let letter: UInt8? = rest.dropFirst().first
    if let pair = zip("\"\\/bfnrt".utf8, "\"\\/\u{8}\u{C}\n\r\t".utf16).first(where: { $0.0 == letter }) {
      rest.removeFirst(2)
      return pair.1
    }
    guard letter == UInt8(ascii: "u"), rest.count >= 6,
      let unit = UInt16(String(decoding: rest.dropFirst(2).prefix(4), as: UTF8.self), radix: 16)
    else { throw expected("an escape such as \\n or \\\\") }
    rest.removeFirst(6)
    return unit
  }
}
