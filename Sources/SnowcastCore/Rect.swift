/// An upright rectangle. The origin is its top left corner.
package struct Rect: Sendable, Hashable {
  package var origin: SIMD2<Double>
  package var size: SIMD2<Double>

  package init(origin: SIMD2<Double> = .zero, size: SIMD2<Double>) {
    self.origin = origin
    self.size = size
  }

  package init(x: Double, y: Double, width: Double, height: Double) {
    self.init(origin: SIMD2(x, y), size: SIMD2(width, height))
  }

  /// The smallest rectangle around `points`, or an empty one at the origin.
  package init(around points: [SIMD2<Double>]) {
    let first: SIMD2<Double> = points.first ?? .zero
    let low: SIMD2<Double> = points.reduce(first, pointwiseMin)
    self.init(origin: low, size: points.reduce(first, pointwiseMax) - low)
  }

  /// The bottom right corner.
  package var end: SIMD2<Double> { origin + size }

  package var corners: [SIMD2<Double>] { [origin, SIMD2(end.x, origin.y), end, SIMD2(origin.x, end.y)] }

  package func outset(by margin: Double) -> Rect { Rect(origin: origin - margin, size: size + 2 * margin) }

  package func union(_ other: Rect) -> Rect { Rect(around: [origin, end, other.origin, other.end]) }
}
