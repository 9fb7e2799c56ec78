/// A halo in the outline of a layer.
public struct Glow: Sendable, Equatable {
  public var color: Animated<Color> = .white
  public var radius: Animated<Double> = 10
  public var strength: Animated<Double> = 1

  public init(configure: (inout Glow) -> Void = { _ in }) { configure(&self) }
}

extension Glow: Record {
  package init() {}

  package static let title: String = "glow"
  package static let shorthand: String? = "color"
  package static let keys: [Key<Glow>] = [
    Key("color", \.color, "Its colour."),
    Key("radius", \.radius, Bounds(0...2000), "How far it spreads, in points: the deviation of its blur."),
    Key(
      "strength", \.strength, Bounds(0...8, isProportion: true),
      "Above 1, it is denser than the blur alone makes it."),
  ]
}
