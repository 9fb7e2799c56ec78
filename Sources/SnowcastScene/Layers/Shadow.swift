/// A shadow in the outline of a layer.
public struct Shadow: Sendable, Equatable {
  public var color: Animated<Color> = .hex(0, alpha: 0.4)
  public var radius: Animated<Double> = 4
  public var offset: Point = Point(x: 0, y: 2)

  public init(configure: (inout Shadow) -> Void = { _ in }) { configure(&self) }
}

extension Shadow: Record {
  package init() {}

  package static let title: String = "shadow"
  package static let shorthand: String? = "color"
  package static let keys: [Key<Shadow>] = [
    Key("color", \.color, "Its colour."),
    Key("radius", \.radius, Bounds(0...2000), "How soft it is, in points."),
    Key("offset", \.offset, "Where it falls, whichever way the layer is turned."),
  ]
}
