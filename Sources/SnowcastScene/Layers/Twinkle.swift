/// A flicker, at a pace of its own for each particle.
public struct Twinkle: Sendable, Equatable {
  public var amount: Animated<Double> = 0.5
  public var period: Animated<Seconds> = 2

  public init(configure: (inout Twinkle) -> Void = { _ in }) { configure(&self) }
}

extension Twinkle: Record {
  package init() {}

  package static let title: String = "twinkle"
  package static let shorthand: String? = "amount"
  package static let keys: [Key<Twinkle>] = [
    Key("amount", \.amount, .fraction, "How far it dims."),
    Key("period", \.period, .period, "The mean time between peaks."),
  ]
}
