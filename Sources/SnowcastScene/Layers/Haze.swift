/// The air between the eye and far particles.
public struct Haze: Sendable, Equatable {
  public var distance: Animated<Double> = 4
  public var color: Animated<Color>?

  public init(configure: (inout Haze) -> Void = { _ in }) { configure(&self) }
}

extension Haze: Record {
  package init() {}

  package static let title: String = "haze"
  package static let shorthand: String? = "distance"
  package static let keys: [Key<Haze>] = [
    Key(
      "distance", \.distance, Bounds(0.01...1e4), "The depth, beyond 1, at which 37% of a particle is left."),
    Key("color", \.color, "What they fade to. Without it they turn transparent."),
  ]
}
