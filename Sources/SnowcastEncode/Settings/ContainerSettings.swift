import SnowcastCore

/// Which FFmpeg muxer to use, and how.
struct ContainerSettings {
  var name: String
  var options: [String: String] = [:]

  init(_ plan: OutputPlan) {
    name = plan.format.rawValue
    guard plan.format == .mp4 else { return }
    // The default of milliseconds would round the length of a 29.97 fps loop.
    let rate: Int = plan.clip.frameRate.numerator
    let timescale: String = "\(rate * ((10_000 + rate - 1) / rate))"
    options = [
      "movflags": "+faststart+write_colr", "use_editlist": "0", "movie_timescale": timescale,
      "video_track_timescale": timescale,
    ]
  }
}
