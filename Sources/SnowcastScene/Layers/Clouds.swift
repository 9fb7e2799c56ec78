/// Drifting clouds that form and dissolve.
public struct Clouds: Sendable, Equatable {
  public var cover: Animated<Double> = 0.5
  public var size: Animated<Double> = 600
  public var color: Animated<Color> = .white
  public var shade: Animated<Color> = .hex(0xB8_C4D6)
  public var softness: Double = 0.5
  public var speed: Animated<Double> = 12

  public init(configure: (inout Clouds) -> Void = { _ in }) { configure(&self) }
}

extension Clouds: Record {
  package init() {}

  package static let title: String = "clouds"
  package static let keys: [Key<Clouds>] = [
    Key("cover", \.cover, .fraction, "From a few wisps to an overcast."),
    Key("size", \.size, Bounds(10...8000), "The width of a typical cloud, in points."),
    Key("color", \.color, "Where the light falls."),
    Key("shade", \.shade, "Underneath."),
    Key("softness", \.softness, .fraction, "From heaped cumulus to mist."),
    Key("speed", \.speed, Bounds(-2000...2000), "Points a second to the right."),
  ]
}
