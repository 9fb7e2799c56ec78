import SnowcastCore

/// Which FFmpeg encoder to use, and how. Each codec fills this in, in a file of its own.
struct EncoderSettings {
  var name: String
  var pixelFormat: PixelFormat
  /// Named as on the `ffmpeg` command line, so that a setting can be tried there first.
  var options: [String: String]
  var transfer: Transfer = .srgb
  /// The four letters that name the codec in the container, where FFmpeg's choice will not do.
  var tag: String?

  /// The settings of the plan's codec, with what every codec has in common.
  static func video(_ plan: OutputPlan, codec: Codec) -> EncoderSettings {
    var settings: EncoderSettings =
      switch codec {
      case .h264: .h264(plan)
      case .hevc: .hevc(plan)
      case .vp9: .vp9(plan)
      case .av1: .av1(plan)
      case .prores: .prores(plan)
      }
    settings.transfer = plan.output.transfer ?? (plan.format == .mov ? .bt709 : .srgb)
    if codec == .vp9, plan.keepsAlpha { settings.pixelFormat = .yuva420p }
    if codec == .h264, let level = plan.output.level, level.holds(plan.stored.size, at: plan.stored.frameRate)
    {
      settings.options["level"] = level.rawValue
    }
    return settings
  }

  /// The thread count changes the bytes, so it follows the job and never the machine.
  static func threads(for clip: Clip) -> Int {
    clip.size.area <= 640 * 360 ? 2 : clip.size.area <= 2560 * 1440 ? 4 : 8
  }

  /// Every keyframe redraws the still parts of the picture, so a short clip has only its first.
  /// A long one has them about ten seconds apart, for seeking.
  static func keyframeInterval(for clip: Clip) -> Int {
    let count: Int = clip.seconds <= 30 ? 1 : Int((clip.seconds / 10).rounded(.up))
    return max(2, (clip.frameCount + count - 1) / count)
  }

  /// Joins the settings that an encoder takes as one option.
  static func parameters(_ values: [String: String]) -> String {
    values.sorted { $0.key < $1.key }.map { "\($0)=\($1)" }.joined(separator: ":")
  }
}
