import SnowcastCore

/// The set-up that every implementation of the kernels shares, so that they agree to the bit.
extension Sprite {
  /// The first pixel whose centre may lie past `edge`, kept within `low...high`.
  @inlinable @inline(__always)
  package static func pixel(after edge: Float, _ low: Int, _ high: Int) -> Int {
    Int((edge + 0.5).clamped(Float(low), Float(high)))
  }

  @inlinable @inline(__always)
  package func rows(from top: Int, to bottom: Int) -> (first: Int, end: Int) {
    (Self.pixel(after: center.y - reach.y, top, bottom), Self.pixel(after: center.y + reach.y, top, bottom))
  }

  @inlinable @inline(__always)
  package func columns(width: Int) -> (first: Int, end: Int) {
    (Self.pixel(after: center.x - reach.x, 0, width), Self.pixel(after: center.x + reach.x, 0, width))
  }

  /// The columns of an ellipse in the row `dy` below its centre.
  @inlinable @inline(__always)
  package func columns(width: Int, dy: Float, halfWidth: Float) -> (first: Int, end: Int) {
    let middle: Float = center.x - u.y * dy * halfWidth
    return (Self.pixel(after: middle - halfWidth, 0, width), Self.pixel(after: middle + halfWidth, 0, width))
  }

  /// Whether each row of an ellipse fits one vector. Then 16 bits are enough to say where a pixel is in it.
  @inlinable @inline(__always)
  package var isNarrow: Bool { u.x > 0.14 }

  /// The edge of a round in 16 bits: `peak` × (1 − d²) is cut off at `full` and multiplied by `gain`.
  /// A harder edge gives up low bits, so that `peak` still fits.
  @inlinable @inline(__always)
  package var edge: (peak: Float, full: UInt16, gain: UInt16) {
    let shift: UInt32 = min(12, (hardness.bitPattern &+ 0x7F_FFFF) >> 23 &- 127)
    let full: UInt16 = 0xFFFF &>> UInt16(truncatingIfNeeded: shift)
    return (Float(full) * hardness, full, 1 &<< UInt16(truncatingIfNeeded: shift))
  }
}
