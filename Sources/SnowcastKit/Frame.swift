import SnowcastCore

/// One picture, in sRGB.
public struct Frame: Sendable, Equatable {
  package let bitmap: Bitmap

  public var size: PixelSize { bitmap.size }

  /// Red, green, blue and alpha of each pixel, row after row from the top. Colour is premultiplied by alpha.
  public var premultipliedRGBA: [UInt8] { bitmap.pixels.withUnsafeBytes { Array($0) } }
}
