import SnowcastCore

extension Particle {
  /// Rolls every random value of one birth.
  /// - Parameters:
  ///   - cell: Borrowed, as an initializer would take a copy, and threads would fight over its reference counts.
  ///   - placement: Picks the place, which the particles of one burst share.
  init(_ cell: borrowing CellModel, _ values: BirthValues, time: Double, dice: Dice, placement: Dice) {
    self.init(time: time, dice: dice)
    launch(cell, values, placement: placement)
    life = max(0, values.lifetime.pick(dice, .lifetime))
    (acceleration, drag) = (values.acceleration, values.drag)
    (wind, windResponse) = (values.wind * values.windResponse, values.windResponse)
    let (near, far): (Float, Float) = (cell.depth.lowerBound, cell.depth.upperBound)
    // Births per unit of depth grow with depth, as the width of the view does.
    nearness =
      1 / (near == far ? near : (near * near + (far * far - near * near) * dice[.depth].unit).squareRoot())
    if values.swayDistance > 0 {
      swayDistance = values.swayDistance * (0.4 + 0.6 * dice[.swayDistance].unit)
      sway = Cycle(
        phase: dice[.swayPhase].unit, rate: (1 + 0.7 * dice[.swayPace].centered) / values.swayPeriod)
    }
    (size, scale, scaleSpeed) = (values.size, values.scale.pick(dice, .scale), values.scaleSpeed)
    rotation = Cycle(phase: values.rotation.pick(dice, .rotation), rate: values.spin.pick(dice, .spin))
    flip.rate = values.flip.pick(dice, .flip)
    tumble.rate = values.tumble.pick(dice, .tumble)
    if flip.rate != 0 || cell.flipsOncePerTwoLives { flip.phase = dice[.flipPhase].unit }
    if tumble.rate != 0 { tumble.phase = dice[.tumblePhase].unit }
    (color, colorSpeed) = (values.color, values.colorSpeed)
    if !cell.palette.isEmpty { color *= cell.palette[placement[.palette].index(below: cell.palette.count)] }
    color +=
      values.colorRange
      * SIMD4(dice[.red].centered, dice[.green].centered, dice[.blue].centered, dice[.alpha].centered)
    color = SIMD4(color.x.clamped(0, 1), color.y.clamped(0, 1), color.z.clamped(0, 1), color.w.clamped(0, 1))
    (fadeIn, fadeOut, twinkleAmount) = (values.fadeIn, values.fadeOut, values.twinkleAmount)
    if twinkleAmount > 0 {
      twinkle = Cycle(
        phase: dice[.twinklePhase].unit, rate: (1 + 0.8 * dice[.twinklePace].centered) / values.twinklePeriod)
    }
  }

  private mutating func launch(_ cell: CellModel, _ values: BirthValues, placement: Dice) {
    let source: Source = values.source
    let local: SIMD3<Float> = source.offset(placement[.place])
    let offset: SIMD2<Float> = source.axis * local.x + source.normal * local.y
    origin = SIMD3(source.center + offset, local.z)
    var ahead: SIMD2<Float> = source.axis
    if cell.headsOutward {
      ahead = offset.length > 0 ? offset / offset.length : PortableMath.direction(turns: dice[.place].unit)
    }
    let turn: SIMD2<Float> = Self.direction(turns: values.longitude.pick(dice, .longitude))
    let heading: SIMD2<Float> = ahead * turn.x + SIMD2(-ahead.y, ahead.x) * turn.y
    var tilt: SIMD2<Float> = SIMD2(1, 0)
    if values.latitude.range > 0 {
      // Uniform in the sine of the latitude is uniform over the sphere.
      let low: Float = PortableMath.sin(turns: max(-0.25, values.latitude.mean - values.latitude.range / 2))
      let high: Float = PortableMath.sin(turns: min(0.25, values.latitude.highest))
      tilt.y = low + (high - low) * dice[.latitude].unit
      tilt.x = max(0, 1 - tilt.y * tilt.y).squareRoot()
    } else if values.latitude.mean != 0 {
      tilt = Self.direction(turns: values.latitude.mean)
    }
    var speed: Float = values.speed.pick(dice, .speed)
    if case .crossing = cell.life { speed = 1 }
    velocity = SIMD3(heading * tilt.x, tilt.y) * speed
  }

  /// With no rounding error sideways when it is straight along an axis.
  private static func direction(turns: Float) -> SIMD2<Float> {
    let vector: SIMD2<Float> = PortableMath.direction(turns: turns)
    return vector / vector.length
  }

  /// Ties it to the gusts and swirls at the time and place of its birth.
  mutating func join(_ air: Air) {
    gustPhase = Float((time * air.gustFrequency).fraction)
    swirlPhase = Float((time * air.swirlFrequency).fraction)
    gustAtBirth = air.gust(x: origin.x, phase: gustPhase)
  }
}
