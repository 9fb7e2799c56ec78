/// A side-to-side flutter, at a pace of its own for each particle.
public struct Sway: Sendable, Equatable {
  public var distance: Animated<Double> = 10
  public var period: Animated<Seconds> = 3

  public init(configure: (inout Sway) -> Void = { _ in }) { configure(&self) }
}

extension Sway: Record {
  package init() {}

  package static let title: String = "sway"
  package static let shorthand: String? = "distance"
  package static let keys: [Key<Sway>] = [
    Key("distance", \.distance, .positive, "Points to each side, at most."),
    Key("period", \.period, .period, "The mean time of one swing there and back."),
  ]
}
