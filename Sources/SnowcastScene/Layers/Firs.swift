/// Fir trees grown from the seed, standing along the bottom of the layer. The tallest reach its top.
public struct Firs: Sendable, Equatable {
  public var spacing: Animated<Double>?
  public var variety: Animated<Double> = 0.4
  public var slope: [Animated<Double>] = []
  public var color: Animated<Color> = .hex(0x10_2A3A)
  public var snow: Animated<Double> = 0.7
  public var snowColor: Animated<Color> = .hex(0xE4_EDFB)
  public var snowShade: Animated<Color> = .hex(0x7F_97C6)
  public var haze: Animated<Color>?
  public var light: Side = .right
  public var lights: Lights?
  public var seed: Int = 0

  public init(configure: (inout Firs) -> Void = { _ in }) { configure(&self) }
}

extension Firs: Record {
  package init() {}

  package static let title: String = "firs"
  package static let keys: [Key<Firs>] = [
    Key("spacing", \.spacing, Bounds(2...8000), "Points between trees. Without it there is one tree."),
    Key("variety", \.variety, .fraction, "How much shorter a tree of a row may be."),
    Key(
      "slope", \.slope, .fraction,
      "Heights of the ground under a row from left to right, as shares of the layer's height."),
    Key("color", \.color, "Of the needles."),
    Key("snow", \.snow, .fraction, "How much lies on the boughs."),
    Key("snowColor", \.snowColor, "Of snow in the light."),
    Key("snowShade", \.snowShade, "Of snow in the shade."),
    Key("haze", \.haze, "The colour that their feet fade into."),
    Key("light", \.light, "Where the light comes from."),
    Key("lights", \.lights, "Strings of twinkling lights on a single tree."),
    Key("seed", \.seed, "Picks other trees."),
  ]
}
