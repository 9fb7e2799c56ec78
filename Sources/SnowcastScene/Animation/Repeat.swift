/// How often an animation plays.
public enum Repeat: Sendable, Equatable {
  case forever
  case times(Int)

  public static let once: Repeat = .times(1)
}

extension Repeat: ScalarValue {
  package init(parsing text: String, within bounds: Bounds) throws(Mistake) {
    switch text.lowercased() {
    case "forever", "true", "loop": self = .forever
    case "once", "false": self = .once
    default:
      guard text.first?.isNumber == true else { throw .expected(Self.form.name, found: Node(text)) }
      self = .times(try Int(parsing: text, within: Bounds(1...1e6)))
    }
  }

  package var text: String {
    if case .times(let count) = self { count == 1 ? "once" : "\(count)" } else { "forever" }
  }

  package static var form: Form { .either([.choice(["forever", "once"]), .integer]) }
}
