/// The size of a frame or bitmap in pixels.
public struct PixelSize: Sendable, Hashable, CustomStringConvertible {
  public var width: Int
  public var height: Int

  public init(width: Int, height: Int) {
    self.width = width
    self.height = height
  }

  package var area: Int { width * height }
  package var vector: SIMD2<Double> { SIMD2(Double(width), Double(height)) }

  public var description: String { "\(width)x\(height)" }
}
