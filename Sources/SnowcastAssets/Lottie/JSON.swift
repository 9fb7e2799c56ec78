import SnowcastCore

/// A JSON value whose keys keep their order, on which rlottie's parser depends.
enum JSON: Sendable, ExpressibleByDictionaryLiteral, ExpressibleByArrayLiteral, ExpressibleByIntegerLiteral,
  ExpressibleByStringLiteral
{
  case null
  case bool(Bool)
  case number(Double)
  case string(String)
  case array([JSON])
  case object([(key: String, value: JSON)])

  init(dictionaryLiteral elements: (String, JSON)...) { self = .object(elements) }
  init(arrayLiteral elements: JSON...) { self = .array(elements) }
  init(integerLiteral value: Int) { self = .number(Double(value)) }
  init(stringLiteral value: String) { self = .string(value) }
  init(_ numbers: [Double]) { self = .array(numbers.map(JSON.number)) }

  /// Null for a missing key. Setting adds the key at the end.
  subscript(key: String) -> JSON {
    get { members.first { $0.key == key }?.value ?? .null }
    set { self = .object(members.filter { $0.key != key } + [(key, newValue)]) }
  }

  var isNull: Bool { if case .null = self { true } else { false } }
  var number: Double? { if case .number(let value) = self { value } else { nil } }
  var string: String? { if case .string(let value) = self { value } else { nil } }
  var elements: [JSON] { if case .array(let values) = self { values } else { [] } }
  var members: [(key: String, value: JSON)] { if case .object(let pairs) = self { pairs } else { [] } }

  /// Exporters write flags both as booleans and as numbers.
  var isTrue: Bool { if case .bool(let value) = self { value } else { (number ?? 0) != 0 } }
  /// A list of numbers, or a single one.
  var numbers: [Double] { number.map { [$0] } ?? elements.compactMap(\.number) }
  var integer: Int? { number.map { Int($0.clamped(-1e9, 1e9)) } }
  /// Exporters write ids both as strings and as numbers.
  var identifier: String? { string ?? integer.map(String.init) }

  var text: String {
    var text: String = ""
    write(to: &text)
    return text
  }

  private func write(to text: inout String) {
    switch self {
    case .null: text += "null"
    case .bool(let value): text += String(value)
    case .number(let value): text += Int32(exactly: value).map(String.init) ?? String(value)
    case .string(let value):
      let isPlain: Bool = value.utf8.allSatisfy { $0 >= 0x20 && $0 != 0x22 && $0 != 0x5C }
      let escaped: String =
        isPlain
        ? value : value.utf16.map { "\\u" + String(Int($0) + 0x10000, radix: 16).dropFirst() }.joined()
      text += "\"\(escaped)\""
    case .array(let values):
      text += "["
      for (index, value) in values.enumerated() {
        if index > 0 { text += "," }
        value.write(to: &text)
      }
      text += "]"
    case .object(let pairs):
      text += "{"
      for (index, pair) in pairs.enumerated() {
        if index > 0 { text += "," }
        JSON.string(pair.key).write(to: &text)
        text += ":"
        pair.value.write(to: &text)
      }
      text += "}"
    }
  }
}
