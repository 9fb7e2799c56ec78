/// The values of a cell and its emitter at the moment of a birth. Lengths are points and angles are turns.
package struct BirthValues: Sendable {
  package var source: Source = Source()
  /// Births a second.
  package var rate: Float = 0
  package var lifetime: Spread = Spread()
  package var speed: Spread = Spread()
  /// Clockwise from the emitter's x axis, or from straight outward.
  package var longitude: Spread = Spread()
  package var latitude: Spread = Spread()
  package var inheritedVelocity: Float = 0
  package var acceleration: SIMD3<Float> = .zero
  package var drag: Float = 0
  package var wind: Float = 0
  package var windResponse: Float = 1
  package var swayDistance: Float = 0
  package var swayPeriod: Float = 1
  package var size: SIMD2<Float> = .one
  package var scale: Spread = Spread(1)
  package var scaleSpeed: Float = 0
  package var rotation: Spread = Spread()
  package var spin: Spread = Spread()
  package var flip: Spread = Spread()
  package var tumble: Spread = Spread()
  package var color: SIMD4<Float> = .one
  package var colorRange: SIMD4<Float> = .zero
  package var colorSpeed: SIMD4<Float> = .zero
  package var fadeIn: Float = 0
  package var fadeOut: Float = 0
  package var twinkleAmount: Float = 0
  package var twinklePeriod: Float = 1

  package init() {}
}
