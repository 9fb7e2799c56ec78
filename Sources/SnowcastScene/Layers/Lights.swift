/// Strings of lights on a fir.
public struct Lights: Sendable, Equatable {
  public var count: Int = 80
  public var colors: [Color] = [Color(hex: 0xFF_C56E)]
  public var size: Animated<Double> = 5
  public var twinkle: Animated<Double> = 0.6
  public var hasStar: Bool = true

  public init(configure: (inout Lights) -> Void = { _ in }) { configure(&self) }
}

extension Lights: Record {
  package init() {}

  package static let title: String = "lights"
  package static let shorthand: String? = "count"
  package static let keys: [Key<Lights>] = [
    Key("count", \.count, Bounds(0...2000), "Bulbs on the tree."),
    Key("colors", \.colors, "Taken in turn."),
    Key("size", \.size, Bounds(0...200), "The width of a bulb, in points."),
    Key("twinkle", \.twinkle, .fraction, "How far each dims."),
    Key("star", \.hasStar, "Puts a star on top."),
  ]
}
