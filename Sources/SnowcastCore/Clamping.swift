extension Comparable {
  /// NaN becomes the lower bound.
  @inlinable @inline(__always)
  package func clamped(_ low: Self, _ high: Self) -> Self { self > low ? (self < high ? self : high) : low }
}

extension Int {
  /// Truncates like `Int(_:)`, but takes NaN and huge values to ±2^52 instead of trapping.
  @inlinable @inline(__always)
  package init(saturating value: Double) { self.init(value.clamped(-0x1p52, 0x1p52)) }

  /// Truncates like `Int(_:)`, but takes NaN and huge values to ±2^30 instead of trapping.
  @inlinable @inline(__always)
  package init(saturating value: Float) { self.init(value.clamped(-0x1p30, 0x1p30)) }
}

extension Double {
  /// The part above the whole number below: in 0..<1 for negative numbers too.
  @inlinable @inline(__always)
  package var fraction: Double { self - rounded(.down) }

  /// Rounded to three decimals with no trailing zeros, for messages.
  package var brief: String {
    let near: Double = magnitude < 0.001 ? self : (self * 1000).rounded() / 1000
    return near == near.rounded() && near.magnitude < 1e15 ? "\(Int(near))" : "\(near)"
  }
}
