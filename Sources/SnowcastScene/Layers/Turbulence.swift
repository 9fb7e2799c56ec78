/// Swirls in the air.
public struct Turbulence: Sendable, Equatable {
  public var strength: Animated<Double> = 30
  public var size: Double = 400
  public var period: Seconds?

  public init(configure: (inout Turbulence) -> Void = { _ in }) { configure(&self) }
}

extension Turbulence: Record {
  package init() {}

  package static let title: String = "turbulence"
  package static let shorthand: String? = "strength"
  package static let keys: [Key<Turbulence>] = [
    Key(
      "strength", \.strength, Bounds(0...10_000), "About how many points they carry a particle off its path."),
    Key("size", \.size, Bounds(1...1e6), "The width of a swirl, in points."),
    Key("period", \.period, .period, "The time in which the swirls change. By default about 5 s."),
  ]
}
