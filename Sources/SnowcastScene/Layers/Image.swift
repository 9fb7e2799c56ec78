/// A PNG, JPEG, WebP or SVG file.
public struct Image: Sendable, Equatable {
  public enum Fit: String, Sendable, CaseIterable {
    case contain, cover, stretch
  }

  public var source: AssetPath = ""
  public var fit: Fit = .contain
  public var color: Animated<Color>?

  public init(_ source: AssetPath, configure: (inout Image) -> Void = { _ in }) {
    self.source = source
    configure(&self)
  }
}

extension Image.Fit: Choice {}

extension Image: Record {
  package init() {}

  package static let title: String = "image"
  package static let keys: [Key<Image>] = [
    Key(
      "source", \.source, required: true,
      "A PNG, JPEG, WebP, SVG or Lottie file, told apart by its content. Empty shows nothing."),
    Key("fit", \.fit, "With both `width` and `height`: show all of it, fill the box and crop, or stretch."),
    Key("color", \.color, "Paints all of it in one colour."),
  ]
}
