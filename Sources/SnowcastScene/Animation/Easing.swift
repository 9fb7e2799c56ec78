import SnowcastCore

/// The pace of a change.
public enum Easing: Sendable, Equatable {
  /// The two control points of a curve from (0, 0) to (1, 1), as in CSS.
  case cubicBezier(Double, Double, Double, Double)
  /// `response` is the period that it would swing with undamped. A fraction below 1 overshoots.
  case spring(response: Seconds, dampingFraction: Double)

  public static let linear: Easing = .cubicBezier(0, 0, 1, 1)
  public static let ease: Easing = .cubicBezier(0.25, 0.1, 0.25, 1)
  public static let easeIn: Easing = .cubicBezier(0.42, 0, 1, 1)
  public static let easeOut: Easing = .cubicBezier(0, 0, 0.58, 1)
  public static let easeInOut: Easing = .cubicBezier(0.42, 0, 0.58, 1)
}

extension Easing: SceneValue {
  private static let named: KeyValuePairs<String, Easing> = [
    "linear": .linear, "ease": .ease, "ease-in": .easeIn, "ease-out": .easeOut, "ease-in-out": .easeInOut,
    "spring": Spring().easing,
  ]

  package init(reading node: Node, _ reader: Reader) throws(Mistake) {
    if node.entries != nil {
      self = try Spring(reading: node, reader).easing
      return
    }
    let text: String = node.text?.trimmed ?? ""
    if let easing = Self.named.first(where: { $0.key.folded == text.folded })?.value {
      self = easing
      return
    }
    let words: [String] =
      node.items?.map { $0.text ?? "" } ?? text.split { "(,)".contains($0) }.map(\.trimmed)
    if words.count == 3, words[0].folded == "spring" {
      self = .spring(
        response: try Seconds(parsing: words[1], within: Spring.responses),
        dampingFraction: try Double(parsing: words[2], within: Spring.fractions))
    } else if case let numbers = words.drop(while: { $0.folded == "cubicbezier" }), numbers.count == 4 {
      func number(_ index: Int) throws(Mistake) -> Double {
        try Double(
          parsing: numbers[numbers.startIndex + index], within: Bounds(index % 2 == 0 ? 0...1 : -10...10))
      }
      self = .cubicBezier(try number(0), try number(1), try number(2), try number(3))
    } else {
      let forms: [String] =
        Self.named.map(\.key) + ["cubic-bezier(x1, y1, x2, y2)", "spring(response, dampingFraction)"]
      throw Mistake("\(node.summary) is not an easing; \(NearMiss.hint(for: text, in: forms))")
    }
  }

  package var node: Node {
    if let name = Self.named.first(where: { $0.value == self })?.key { return Node(name) }
    switch self {
    case .cubicBezier(let x1, let y1, let x2, let y2): return [x1, y1, x2, y2].node
    case .spring(let response, let fraction):
      return Spring(response: response, dampingFraction: fraction).node
    }
  }

  package static var form: Form {
    .either([
      .choice(named.map(\.key)), .notation("curve", example: "cubic-bezier(0.2, 0, 0, 1)"), .list(.number),
      Spring.form,
    ])
  }
}

private struct Spring: Record {
  static let responses: Bounds = Bounds(0.01...100)
  static let fractions: Bounds = Bounds(0.01...10, isProportion: true)

  var response: Seconds = 0.55
  var dampingFraction: Double = 0.825

  var easing: Easing { .spring(response: response, dampingFraction: dampingFraction) }

  static let title: String = "spring"
  static let keys: [Key<Spring>] = [
    Key("response", \.response, responses, "The period that it would swing with if nothing damped it."),
    Key("dampingFraction", \.dampingFraction, fractions, "Below 1 it overshoots; at 1 it just does not."),
  ]
}
