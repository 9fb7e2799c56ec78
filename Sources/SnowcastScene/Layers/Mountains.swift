/// A range grown from the seed. It fills the width of the layer, with its highest peaks at the top.
public struct Mountains: Sendable, Equatable {
  public var color: Animated<Color> = .hex(0xDD_E6F5)
  public var shade: Animated<Color> = .hex(0x5A_6F9C)
  public var haze: Animated<Color>?
  public var spacing: Animated<Double> = 420
  public var roughness: Animated<Double> = 0.5
  public var light: Side = .right
  public var seed: Int = 0

  public init(configure: (inout Mountains) -> Void = { _ in }) { configure(&self) }
}

extension Mountains: Record {
  package init() {}

  package static let title: String = "mountains"
  package static let keys: [Key<Mountains>] = [
    Key("color", \.color, "Of slopes that face the light."),
    Key("shade", \.shade, "Of slopes that face away."),
    Key("haze", \.haze, "The colour that its foot fades into."),
    Key("spacing", \.spacing, Bounds(20...8000), "Points between peaks."),
    Key("roughness", \.roughness, .fraction, "From smooth hills to crags."),
    Key("light", \.light, "Where the light comes from."),
    Key("seed", \.seed, "Picks another range."),
  ]
}
