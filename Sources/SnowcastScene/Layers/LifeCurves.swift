/// Multipliers that change over a particle's life. The values of each are spaced evenly from birth to death.
public struct LifeCurves: Sendable, Equatable {
  public var alpha: [Double] = []
  public var scale: [Double] = []
  public var color: [Color] = []

  public init(configure: (inout LifeCurves) -> Void = { _ in }) { configure(&self) }
}

extension LifeCurves: Record {
  package init() {}

  package static let title: String = "life curves"
  package static let keys: [Key<LifeCurves>] = [
    Key("alpha", \.alpha, .factor, "Multipliers, spaced evenly from birth to death."),
    Key("scale", \.scale, .factor, "Likewise."),
    Key("color", \.color, "Likewise."),
  ]
}
