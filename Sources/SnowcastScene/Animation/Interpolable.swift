import SnowcastCore

/// A value that can be animated, by way of up to four numbers that mix linearly.
package protocol Interpolable: SceneValue {
  init(vector: SIMD4<Double>)
  var vector: SIMD4<Double> { get }
}

extension Interpolable {
  package func mixed(with other: Self, by share: Double) -> Self {
    share == 0 ? self : share == 1 ? other : Self(vector: vector + (other.vector - vector) * share)
  }
}

extension Double: Interpolable {
  package init(vector: SIMD4<Double>) { self = vector.x }
  package var vector: SIMD4<Double> { SIMD4(self, 0, 0, 0) }
}

extension Seconds: Interpolable {
  package init(vector: SIMD4<Double>) { self.init(vector.x) }
  package var vector: SIMD4<Double> { value.vector }
}

extension Angle: Interpolable {
  package init(vector: SIMD4<Double>) { self.init(degrees: vector.x) }
  package var vector: SIMD4<Double> { degrees.vector }
}

extension Length: Interpolable {
  package init(vector: SIMD4<Double>) { self.init(points: vector.x, percent: vector.y) }
  package var vector: SIMD4<Double> { SIMD4(points, percent, 0, 0) }
}

/// Colours mix premultiplied, so that a fade to `transparent` does not pass through grey.
extension Color: Interpolable {
  package init(vector: SIMD4<Double>) {
    let straight: SIMD4<Double> = vector.w > 0 ? vector / vector.w : .zero
    self.init(
      SIMD4(straight.x, straight.y, straight.z, vector.w).clamped(lowerBound: .zero, upperBound: .one))
  }

  package var vector: SIMD4<Double> { premultiplied }
}
