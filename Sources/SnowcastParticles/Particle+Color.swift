import SnowcastCore

extension Particle {
  /// Straight, with its fades, curves and haze.
  // Too large for `@inline(__always)` to be heeded, and a call would copy the particle.
  @_transparent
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
      color *= Self.mix(cell.colorCurve[index], cell.colorCurve[next], by: share)
    }
    if surroundings.hazeDensity > 0, nearness < 1 {
      let left: Float = PortableMath.decay((1 / nearness - 1) * surroundings.hazeDensity)
      if let haze = surroundings.hazeColor {
        color = Self.mix(haze * SIMD4(1, 1, 1, color.w), color, by: left)
      } else {
        color.w *= left
      }
    }
    return color
  }

  /// Each counts by its alpha, so that fading to `transparent` does not pass through grey.
  @inline(__always)
  private static func mix(_ from: SIMD4<Float>, _ to: SIMD4<Float>, by share: Float) -> SIMD4<Float> {
    let alpha: Float = from.w + (to.w - from.w) * share
    var color: SIMD4<Float> = from + (to - from) * (alpha > 0 ? to.w * share / alpha : 0)
    color.w = alpha
    return color
  }

  @inline(__always) private static func ease(_ t: Float) -> Float { t * t * (3 - 2 * t) }
}
