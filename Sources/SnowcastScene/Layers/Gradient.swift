/// Colours that run across a layer or fill a shape.
public struct Gradient: Sendable, Equatable {
  public enum Kind: String, Sendable, CaseIterable {
    case linear, radial
  }

  public var colors: [Animated<Color>] = []
  public var stops: [Animated<Double>] = []
  public var kind: Kind = .linear
  public var start: Point?
  public var end: Point?
  public var isSmooth: Bool = false

  public init(_ colors: [Animated<Color>], configure: (inout Gradient) -> Void = { _ in }) {
    self.colors = colors
    configure(&self)
  }
}

extension Gradient.Kind: Choice {}

extension Gradient: Record {
  package init() {}

  package static let title: String = "gradient"
  package static let keys: [Key<Gradient>] = [
    Key("colors", \.colors, required: true, "From `start` to `end`."),
    Key(
      "stops", \.stops, .fraction, "Where each colour lies, from 0 to 1. By default they are spaced evenly."),
    Key("kind", \.kind, "A radial gradient is an ellipse with the proportions of its box."),
    Key("start", \.start, "In the box. By default its top, or its centre when radial."),
    Key("end", \.end, "In the box. By default its bottom."),
    Key("smooth", \.isSmooth, "Curves through the colours, so that no stop shows as a line."),
  ]

  package func validate() throws(Mistake) {
    guard !colors.isEmpty else { throw Mistake("a gradient needs at least one colour") }
    guard stops.isEmpty || stops.count == colors.count else {
      throw Mistake("the gradient has \(colors.count) colours but \(stops.count) stops")
    }
    let fixed: [Double] = stops.compactMap { if case .constant(let stop) = $0 { stop } else { nil } }
    guard fixed == fixed.sorted() else { throw Mistake("a gradient's stops must not go backwards") }
  }
}
