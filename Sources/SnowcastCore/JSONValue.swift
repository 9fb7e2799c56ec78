/// JSON to be printed, with its keys in the order that they were given.
package enum JSONValue: Sendable {
  case null
  case boolean(Bool)
  case number(Double)
  case string(String)
  case array([JSONValue])
  case object([(key: String, value: JSONValue)])

  package init(_ number: Int) { self = .number(Double(number)) }

  /// Indented by two spaces.
  package var text: String { text(indent: "") }

  /// With a key added to an object.
  package func adding(_ key: String, _ value: JSONValue?) -> JSONValue {
    guard case .object(let members) = self, let value else { return self }
    return .object(members + [(key, value)])
  }

  private func text(indent: String) -> String {
    let inner: String = indent + "  "
    func wrap(_ parts: [String], _ open: String, _ close: String) -> String {
      parts.isEmpty
        ? open + close : "\(open)\n\(inner)\(parts.joined(separator: ",\n" + inner))\n\(indent)\(close)"
    }
    switch self {
    case .null: return "null"
    case .boolean(let value): return "\(value)"
    case .number(let value):
      return !value.isFinite
        ? "null" : value == value.rounded() && value.magnitude < 1e16 ? "\(Int(value))" : "\(value)"
    case .string(let text): return Self.quoting(text)
    case .array(let items): return wrap(items.map { $0.text(indent: inner) }, "[", "]")
    case .object(let members):
      return wrap(members.map { "\(Self.quoting($0.key)): \($0.value.text(indent: inner))" }, "{", "}")
    }
  }

  private static func quoting(_ text: String) -> String {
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
  ExpressibleByStringInterpolation
{
  package init(dictionaryLiteral members: (String, JSONValue)...) { self = .object(members) }
  package init(arrayLiteral items: JSONValue...) { self = .array(items) }
  package init(stringLiteral text: String) { self = .string(text) }
}
