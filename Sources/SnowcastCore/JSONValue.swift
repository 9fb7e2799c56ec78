/// JSON, with its keys in the order that they were given.
package enum JSONValue: Sendable {
  case null
  case boolean(Bool)
  case number(Double)
  /// A number as it was spelled, which only `JSONParser.Dialect.edited` gives.
  case literal(String)
  case string(String)
  case array([JSONValue])
  case object([(key: String, value: JSONValue)])

  package init(_ number: Int) { self = .number(Double(number)) }

  /// Indented by two spaces.
  package var text: String { written(margin: "\n") }

  /// On one line, with no spaces.
  package var compactText: String { written(margin: nil) }

  package var isNull: Bool { if case .null = self { true } else { false } }
  package var isObject: Bool { if case .object = self { true } else { false } }
  package var number: Double? { if case .number(let value) = self { value } else { nil } }
  package var string: String? { if case .string(let value) = self { value } else { nil } }
  /// Empty for anything but an array.
  package var elements: [JSONValue] { if case .array(let values) = self { values } else { [] } }
  /// Empty for anything but an object.
  package var members: [(key: String, value: JSONValue)] {
    if case .object(let pairs) = self { pairs } else { [] }
  }

  /// With a key added to an object.
  package func adding(_ key: String, _ value: JSONValue?) -> JSONValue {
    guard case .object(let members) = self, let value else { return self }
    return .object(members + [(key, value)])
  }

  private func written(margin: String?) -> String {
    var text: String = ""
    write(to: &text, margin: margin)
    return text
  }

  /// - Parameter margin: The line break and indent before a closing bracket.
  private func write(to text: inout String, margin: String?) {
    switch self {
    case .null: text += "null"
    case .boolean(let value): text += "\(value)"
    case .number(let value):
      text +=
        !value.isFinite
        ? "null" : value == value.rounded() && value.magnitude < 1e16 ? "\(Int(value))" : "\(value)"
    case .literal(let word): text += word
    case .string(let string): text += Self.quoting(string)
    case .array(let items):
      Self.write(items, between: ("[", "]"), to: &text, margin: margin) { item, text, margin in
        item.write(to: &text, margin: margin)
      }
    case .object(let members):
      Self.write(members, between: ("{", "}"), to: &text, margin: margin) { member, text, margin in
        text += Self.quoting(member.key) + (margin == nil ? ":" : ": ")
        member.value.write(to: &text, margin: margin)
      }
    }
  }

  private static func write<Part>(
    _ parts: [Part], between brackets: (open: String, close: String), to text: inout String, margin: String?,
    each writePart: (Part, inout String, String?) -> Void
  ) {
    let inner: String? = margin.map { $0 + "  " }
    text += brackets.open
    for (index, part) in parts.enumerated() {
      if index > 0 { text += "," }
      if let inner { text += inner }
      writePart(part, &text, inner)
    }
    if let margin, !parts.isEmpty { text += margin }
    text += brackets.close
  }

  private static func quoting(_ text: String) -> String {
    if text.utf8.allSatisfy({ $0 >= 0x20 && $0 != 0x22 && $0 != 0x5C }) { return "\"\(text)\"" }
    let escaped: [String] = text.unicodeScalars.map {
      switch $0.value {
      case 0x22, 0x5C: "\\\($0)"
      case 0..<0x20: "\\u" + String($0.value + 0x1_0000, radix: 16).dropFirst()
      default: String($0)
      }
    }
    return "\"\(escaped.joined())\""
  }
}

extension JSONValue: ExpressibleByDictionaryLiteral, ExpressibleByArrayLiteral,
  ExpressibleByIntegerLiteral, ExpressibleByStringInterpolation
{
  package init(dictionaryLiteral members: (String, JSONValue)...) { self = .object(members) }
  package init(arrayLiteral items: JSONValue...) { self = .array(items) }
  package init(integerLiteral number: Int) { self.init(number) }
  package init(stringLiteral text: String) { self = .string(text) }
}
