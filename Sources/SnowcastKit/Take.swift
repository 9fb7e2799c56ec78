import SnowcastCompose
import SnowcastEncode

/// A run of frames, and the outputs that receive them.
struct Take: Sendable {
  let composition: Composition
  let outputs: [Output]
  private let stillTime: Double?

  /// - Parameter stillAt: The time of its only frame. Nil takes every frame of the composition.
  init(_ composition: Composition, outputs: [Output], stillAt: Double? = nil) {
    (self.composition, self.outputs, stillTime) = (composition, outputs, stillAt)
  }

  var clip: Clip {
    let timeline: Timeline = composition.timeline
    return Clip(
      size: composition.size, frameRate: timeline.frameRate,
      frameCount: stillTime == nil ? timeline.frameCount : 1,
      hasAlpha: composition.hasAlpha, loops: timeline.loops && timeline.part == .main && stillTime == nil)
  }

  func time(ofFrame index: Int) -> Double { stillTime ?? composition.timeline.time(ofFrame: index) }
}
