/// A Lottie animation.
public struct Lottie: Sendable, Equatable {
  public var source: AssetPath = ""
  public var fit: Image.Fit = .contain
  public var color: Animated<Color>?
  public var repeats: Repeat = .forever
  public var speed: Double = 1
  public var delay: Seconds = 0
  public var images: [String: AssetPath] = [:]

  public init(_ source: AssetPath, configure: (inout Lottie) -> Void = { _ in }) {
    self.source = source
    configure(&self)
  }
}

extension Lottie: Record {
  package init() {}

  package static let title: String = "lottie"
  package static let keys: [Key<Lottie>] = [
    Key("source", \.source, required: true, "A `.json` or `.lottie` file. A still picture works too."),
    Key("fit", \.fit, "With both `width` and `height`: show all of it, fill the box and crop, or stretch."),
    Key("color", \.color, "Paints all of it in one colour."),
    Key("repeat", \.repeats, "Anything but `forever` plays in the intro, and the loop shows its last frame."),
    Key("speed", \.speed, Bounds(0.01...100, isProportion: true), "Of playback."),
    Key("delay", \.delay, .time, "A wait before it starts."),
    Key("images", \.images, "Pictures to use in place of its image assets, by asset id or file name."),
  ]
}
