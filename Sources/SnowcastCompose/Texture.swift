import SnowcastCore
import SnowcastRaster

/// A bitmap that can be drawn at any place, size and angle.
struct Texture: Sendable {
  /// Texels a pixel at which filtering softens least while it still does not alias.
  static let oversampling: Double = 1.4

  private let textures: TextureSet = TextureSet()
  private let handle: TextureHandle
  private let rect: Rect

  init(_ bitmap: Bitmap, over rect: Rect, isMask: Bool = false, isEnlarged: Bool = false) {
    handle = textures.add(bitmap, isMask: isMask, isEnlarged: isEnlarged)
    self.rect = rect
  }

  /// Near `wanted`, in whole pixels and within the size of the largest frame.
  static func size(for wanted: SIMD2<Double>) -> PixelSize {
    let side: Double = Double(Limits.frameSide)
    let shrink: Double = min(1, side / wanted.max(), (36e6 / (wanted.x * wanted.y)).squareRoot())
    return PixelSize(
      width: Int((wanted.x * shrink).rounded(.up).clamped(1, side)),
      height: Int((wanted.y * shrink).rounded(.up).clamped(1, side)))
  }

  /// - Parameter color: A straight tint.
  func commands(on canvas: Canvas, color: SIMD4<Double> = .one) -> [DrawCommand] {
    let sprite: Sprite = .texture(
      handle, center: SIMD2(canvas.map.apply(to: rect.origin + rect.size / 2)),
      x: SIMD2(canvas.map.x * rect.size.x / 2), y: SIMD2(canvas.map.y * rect.size.y / 2), blur: 0,
      color: SIMD4(color))
    guard sprite.isVisible(in: SIMD2(canvas.size.vector)) else { return [] }
    return [.sprites(SpriteBatch([sprite], textures: textures, isAdditive: false, in: canvas.size))]
  }
}
