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

  @inline(__always)
  func coverage(_ depth: Words, _ across: Words) -> Words {
    let t: Words = depth.subtracting(across).minimum(full) * gain
    let square: Words = t.scaled(by: t)
    let rest: Words = square - square.scaled(by: t)
    return square.adding(rest + rest)
  }
}
