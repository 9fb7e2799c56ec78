import SnowcastCore

extension Particle {
  /// Straight, with its fades, curves and haze.
  @inline(__always)
  func shade(_ cell: CellModel, age: Float, nearness: Float, _ surroundings: Surroundings) -> SIMD4<Float> {
    var color: SIMD4<Float> = self.color + colorSpeed * age
    var alpha: Float = color.w.clamped(0, 1)
    if age < fadeIn { alpha *= Self.ease(age / fadeIn) }
    if life - age < fadeOut { alpha *= Self.ease((life - age) / fadeOut) }
    if twinkleAmount > 0 {
      alpha *= 1 - twinkleAmount * (0.5 + 0.5 * PortableMath.sin(turns: twinkle[age]))
    }
    if !cell.alphaCurve.isEmpty { alpha *= cell.alphaCurve.value(at: age / life) }
    color.w = min(1, alpha)
    if !cell.colorCurve.isEmpty {
      let (index, next, share): (Int, Int, Float) = cell.colorCurve.step(at: age / life)
      color *= cell.colorCurve[index] + (cell.colorCurve[next] - cell.colorCurve[index]) * share
    }
    if surroundings.hazeDensity > 0, nearness < 1 {
      let left: Float = PortableMath.decay((1 / nearness - 1) * surroundings.hazeDensity)
      let far: SIMD4<Float> =
        (surroundings.hazeColor ?? SIMD4(color.x, color.y, color.z, 0)) * SIMD4(1, 1, 1, color.w)
      color = far + (color - far) * left
    }
    return color
  }

  @inline(__always) private static func ease(_ t: Float) -> Float { t * t * (3 - 2 * t) }
}
