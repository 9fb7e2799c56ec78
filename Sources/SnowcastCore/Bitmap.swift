/// An sRGB picture with premultiplied alpha. Rows run top to bottom with no padding, and each pixel's
/// bytes in memory are red, green, blue, alpha (red is the low byte of the word).
package struct Bitmap: Sendable, Equatable {
  package let width: Int
  package let height: Int
  package var pixels: [UInt32]

  /// A transparent bitmap.
  package init(width: Int, height: Int) {
    self.init(width: width, height: height, pixels: [UInt32](repeating: 0, count: width * height))
  }

  package init(width: Int, height: Int, pixels: [UInt32]) {
    precondition(pixels.count == width * height)
    self.width = width
    self.height = height
    self.pixels = pixels
  }

  package var size: PixelSize { PixelSize(width: width, height: height) }

  /// Red, green, blue and alpha of one pixel.
  package subscript(x: Int, y: Int) -> SIMD4<UInt8> {
    unsafeBitCast(pixels[y * width + x], to: SIMD4<UInt8>.self)
  }
}
