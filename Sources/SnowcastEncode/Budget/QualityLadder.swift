/// The values of a format's quality setting: the one that `--quality` stands for, and those that a size budget may
/// use, from top quality down to the least that is worth watching.
struct QualityLadder {
  let usual: Int
  let rungs: [String]

  /// Nil for a lossless format, which has nothing to give up.
  init?(_ plan: OutputPlan) {
    let quality: Quality = plan.output.quality
    switch (plan.codec, plan.format) {
    case (.h264, _): (usual, rungs) = (quality.pick(draft: 27, standard: 21, best: 16), Self.quarterSteps)
    case (.hevc, _): (usual, rungs) = (quality.pick(draft: 30, standard: 25, best: 19), Self.quarterSteps)
    case (.vp9, _): (usual, rungs) = (quality.pick(draft: 36, standard: 22, best: 14), Self.wholeSteps)
    case (.av1, _): (usual, rungs) = (quality.pick(draft: 36, standard: 24, best: 16), Self.wholeSteps)
    case (.prores, _):
      usual = quality.pick(draft: 8, standard: 4, best: 2)
      rungs = (1...24).map { "\($0)" }
    case (_, .webp):
      usual = quality.pick(draft: 70, standard: 88, best: 96)
      rungs = (20...98).reversed().map { "\($0)" }
    case (_, .gif):
      usual = quality.pick(draft: 128, standard: 256, best: 256)
      rungs = sequence(first: 256) { $0 * 15 / 16 }.prefix { $0 >= 16 }.map { "\($0)" }
    default: return nil
    }
  }

  private static let quarterSteps: [String] = stride(from: 12.0, through: 36, by: 0.25).map { "\($0)" }
  private static let wholeSteps: [String] = (4...56).map { "\($0)" }

  /// The rung that is nearest to the usual value.
  var usualRung: Int {
    let distances: [Double] = rungs.map { abs((Double($0) ?? 0) - Double(usual)) }
    return distances.indices.min { distances[$0] < distances[$1] } ?? 0
  }
}

extension OutputPlan {
  /// The CRF, quantizer, quality or number of colours for this attempt. Empty for a lossless format.
  var qualitySetting: String { rung ?? (output.crf ?? QualityLadder(self)?.usual).map { "\($0)" } ?? "" }
}
