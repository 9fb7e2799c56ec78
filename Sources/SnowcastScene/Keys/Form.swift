/// What a value looks like, for the JSON Schema, the reference page and messages.
package indirect enum Form: Sendable {
  case number, integer, boolean, text
  case choice([String])
  /// Written with a unit or another syntax of its own, such as a colour.
  case notation(String, example: String)
  case list(Form)
  case either([Form])
  /// A set of keys. They are given lazily, because layers and cells contain themselves.
  case record(String, @Sendable () -> [KeyDescription])
  case animated(Form)
  case layer
  case anything
  /// Any keys at all.
  case keys(String)

  package var name: String {
    switch self {
    case .number: "a number"
    case .integer: "a whole number"
    case .boolean: "true or false"
    case .text: "text"
    case .choice(let names): "one of " + names.joined(separator: ", ")
    case .notation(let name, let example):
      "\("aeiou".contains(name.prefix(1)) ? "an" : "a") \(name) such as \(example)"
    case .list: "a list"
    case .either(let forms): forms.map(\.name).joined(separator: " or ")
    case .record(let name, _): "the keys of \("aeiou".contains(name.prefix(1)) ? "an" : "a") \(name)"
    case .animated(let form): form.name
    case .layer: "a layer"
    case .anything: "anything"
    case .keys(let name): name
    }
  }
}

/// A key with its types erased.
package struct KeyDescription: Sendable {
  package let name: String
  package let summary: String
  package let form: Form
  package let bounds: Bounds?
  package let isRequired: Bool
  package let standard: Node?
}

extension KeyDescription {
  /// Of a key that no record reads.
  init(_ name: String, _ form: Form, _ summary: String) {
    self.init(name: name, summary: summary, form: form, bounds: nil, isRequired: false, standard: nil)
  }
}
