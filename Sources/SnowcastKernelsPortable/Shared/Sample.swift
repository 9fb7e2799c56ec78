import SnowcastKernels

/// Where sixteen pixels fall in a texture, for bilinear filtering.
struct Sample {
  /// The texel above and to the left of each pixel.
  let index: Integers
  private let right: Words
  private let down: Words

  @inline(__always)
  init(u: Floats, v: Floats, in level: TextureLevel) {
    let x: Integers = (u.clamped(upTo: level.limit.x) * Floats(256)).truncated
    let y: Integers = (v.clamped(upTo: level.limit.y) * Floats(256)).truncated
    index = y.shifted(right: 8) * level.pitch + x.shifted(right: 8)
    right = x.low & Words(0xFF)
    down = y.low.shifted(left: 8)
  }

  /// Mixes two 8-bit neighbours in a row, to 8.8.
  @inline(__always)
  func along(_ left: Words, _ next: Words) -> Words { left.shifted(left: 8) + (next - left) * right }

  /// Mixes two 8.8 rows.
  @inline(__always)
  func between(_ top: Words, _ bottom: Words) -> Words {
    top - top.scaled(by: down) + bottom.scaled(by: down)
  }
}
