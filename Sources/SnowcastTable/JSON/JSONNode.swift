import SnowcastCore

/// JSON as it was written. Foundation's readers lose the order of keys and the spelling of numbers.
enum JSONNode {
  case null
  /// A number, `true` or `false`.
  case literal(String)
  case string(String)
  case array([JSONNode])
  case object([(key: String, value: JSONNode)])

  var isObject: Bool { if case .object = self { true } else { false } }

  var cell: String {
    switch self {
    case .null: return ""
    case .string(let text): return text.asCell
    default:
      var text: String = ""
      write(to: &text)
      return text
    }
  }

  private func write(to text: inout String) {
    switch self {
    case .null: text += "null"
    case .literal(let word): text += word
    case .string(let string): text += JSONValue.string(string).text
    case .array(let items):
      text += "["
      for (index, item) in items.enumerated() {
        if index > 0 { text += "," }
        item.write(to: &text)
      }
      text += "]"
    case .object(let members):
      text += "{"
      for (index, member) in members.enumerated() {
        text += (index > 0 ? "," : "") + JSONValue.string(member.key).text + ":"
        member.value.write(to: &text)
      }
      text += "}"
    }
  }
}
