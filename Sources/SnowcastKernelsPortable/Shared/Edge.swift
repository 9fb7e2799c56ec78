import SnowcastCore
import SnowcastKernels

/// The smoothstep edge of a round or an ellipse, in 16-bit arithmetic.
struct Edge {
  private let peak: Float
  private let full: Words
  private let gain: Words

  @inline(__always)
  init(_ sprite: Sprite) {
    let edge: (peak: Float, full: UInt16, gain: UInt16) = sprite.edge
    (peak, full, gain) = (edge.peak, Words(edge.full), Words(edge.gain))
  }

  /// How far inside the outline the middle of the row at `v` is.
  @inline(__always)
  func depth(_ v: Float) -> Words { Words(UInt16((peak - v * v * peak).clamped(0, 65535))) }

  /// How much of that depth the pixels at `u` lose.
  @inline(__always)
  func across(_ u: Floats) -> Words { (u * u * Floats(peak)).clamped(upTo: 65535).truncated.narrowed }

  /// t² × (3 − 2t) × opacity. Its two factors are independent, which keeps the chain of multiplications short.
  @inline(__always)
  func coverage(_ depth: Words, _ across: Words, _ opacity: Words) -> Words {
    let t: Words = depth.subtracting(across).minimum(full) * gain
    let quarter: Words = opacity.shifted(right: 2).subtracting(Words(1))
    let rest: Words = quarter + quarter + quarter - t.scaled(by: quarter + quarter)
    return t.scaled(by: t).scaled(by: rest).shifted(left: 2)
  }
}
