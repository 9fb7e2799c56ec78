/// A ring or bar that fills.
public struct ProgressIndicator: Sendable, Equatable {
  public enum Style: String, Sendable, CaseIterable {
    case ring, bar
  }

  public var style: Style = .ring
  public var progress: Animated<Double> = 0
  public var color: Paint = .color(.white)
  public var trackColor: Animated<Color> = .hex(0xFF_FFFF, alpha: 0.2)
  public var thickness: Animated<Double> = 8

  public init(configure: (inout ProgressIndicator) -> Void = { _ in }) { configure(&self) }
}

extension ProgressIndicator.Style: Choice {}

extension ProgressIndicator: Record {
  package init() {}

  package static let title: String = "progress"
  package static let keys: [Key<ProgressIndicator>] = [
    Key("style", \.style, "A ring fills clockwise from the top, and a bar from the left."),
    Key("progress", \.progress, .fraction, "How full it is."),
    Key("color", \.color, "Of the filled part."),
    Key("trackColor", \.trackColor, "Of the rest."),
    Key("thickness", \.thickness, Bounds(0...2000), "In points."),
  ]
}
