/// Words, which are never read as markup. The layer's `width` and `height` are the most they may take.
public struct Text: Sendable, Equatable {
  public enum Alignment: String, Sendable, CaseIterable {
    case left, center, right, start, end
  }

  public var text: String = ""
  public var font: Font = .family("Inter")
  public var fontSize: Animated<Double> = 48
  public var weight: Font.Weight = .regular
  public var isItalic: Bool = false
  public var color: Animated<Color> = .white
  public var alignment: Alignment = .center
  public var letterSpacing: Animated<Double> = 0
  public var lineHeight: Animated<Double>?
  public var maxLines: Int?
  public var wraps: Bool = true
  public var shrinksToFit: Bool = true

  public init(_ text: String, configure: (inout Text) -> Void = { _ in }) {
    self.text = text
    configure(&self)
  }
}

extension Text.Alignment: Choice {}

extension Text: Record {
  package init() {}

  package static let title: String = "text"
  package static let keys: [Key<Text>] = [
    Key(
      "text", \.text, required: true,
      "The words, never read as markup. They wrap within `width` (by default 90%) and shrink to fit it and `height`."
    ),
    Key("font", \.font, "An installed family, or a `.ttf`, `.otf` or `.ttc` file."),
    Key("fontSize", \.fontSize, Bounds(0.1...4000), "In points."),
    Key("weight", \.weight, "Or a number from 100 to 900."),
    Key("italic", \.isItalic, "Slants it."),
    Key("color", \.color, "Emoji keep their own colours."),
    Key("align", \.alignment, "Of its lines. `start` and `end` follow the direction of the script."),
    Key("letterSpacing", \.letterSpacing, Bounds(-200...1000), "Extra points between letters."),
    Key(
      "lineHeight", \.lineHeight, Bounds(0.1...10, isProportion: true),
      "As a multiple of the font size. By default the font's own."),
    Key("maxLines", \.maxLines, Bounds(1...10_000), "It shrinks until it needs no more."),
    Key("wrap", \.wraps, "Whether long lines are broken."),
    Key("shrinkToFit", \.shrinksToFit, "Whether it gets smaller to stay within its limits."),
  ]
}
