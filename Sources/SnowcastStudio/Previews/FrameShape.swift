import SnowcastKit

/// The shapes of frame that the page shows side by side.
enum FrameShape: String, CaseIterable, Decodable {
  case phone, square, wide

  /// As `--size` takes it.
  var sizeName: String { self == .wide ? "1080p" : rawValue }

  var fullSize: PixelSize { PixelSize.named.first { $0.key == sizeName }?.value ?? Scene().size }

  /// The key of a layer that holds what differs in this shape.
  var overridesKey: String { self == .phone ? "portrait" : self == .wide ? "landscape" : "square" }

  func size(height: Int) -> PixelSize {
    PixelSize(width: (2 * height * fullSize.width / fullSize.height + 1) / 2, height: height)
  }
}
