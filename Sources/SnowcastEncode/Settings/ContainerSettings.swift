import SnowcastCore

/// Which FFmpeg muxer to use, and how.
struct ContainerSettings {
  let name: String
  let options: [String: String]

  init(_ plan: OutputPlan) {
    let rate: FrameRate = plan.clip.frameRate
    let last: Range<Int> = plan.selection.lastSpan
    name = plan.format.rawValue
    switch plan.format {
    case .mp4, .mov:
      // The default of milliseconds would round the length of a 29.97 fps loop.
      let timescale: String = "\(rate.numerator * ((10_000 + rate.numerator - 1) / rate.numerator))"
      options = [
        // Moving the index to the front rewrites the whole file, and nobody streams ProRes.
        "movflags": plan.codec == .prores ? "+write_colr" : "+faststart+write_colr",
        // Only an edit list can hide the silence that AAC starts with.
        "use_editlist": plan.output.audio == nil ? "0" : "1",
        "movie_timescale": timescale, "video_track_timescale": timescale,
      ]
    case .gif:
      let delay: Int = max(2, plan.selection.ticks(of: last, perSecond: 100))
      options = ["loop": plan.clip.loops ? "0" : "-1", "final_delay": "\(delay)"]
    case .apng:
      options = [
        "plays": plan.clip.loops ? "0" : "1",
        "final_delay": "\(last.count * rate.denominator)/\(rate.numerator)",
      ]
    default:
      options = [:]
    }
  }
}
