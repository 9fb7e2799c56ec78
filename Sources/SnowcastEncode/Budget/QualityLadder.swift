/// The values of a format's quality setting that a size budget may use, from top quality down to the least
/// that is worth watching.
struct QualityLadder {
  let rungs: [String]

  /// Nil for a lossless format, which has nothing to give up.
  init?(_ plan: OutputPlan) {
    switch (plan.codec, plan.format) {
    case (.h264, _), (.hevc, _): rungs = stride(from: 12.0, through: 36, by: 0.25).map { "\($0)" }
    case (.vp9, _), (.av1, _): rungs = (4...56).map { "\($0)" }
    case (.prores, _): rungs = (1...24).map { "\($0)" }
    case (_, .webp): rungs = (20...98).reversed().map { "\($0)" }
    case (_, .gif):
      rungs = sequence(first: 256) { $0 * 15 / 16 }.prefix { $0 >= 16 }.map { "\($0)" }
    default: return nil
    }
  }
}
