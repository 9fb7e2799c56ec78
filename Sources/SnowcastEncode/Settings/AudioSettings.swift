/// Which of FFmpeg's audio encoders to use, and how.
struct AudioSettings {
  static let sampleRate: Int = 48_000

  let name: String
  let options: [String: String]

  init(_ plan: OutputPlan) {
    name = plan.format == .webm ? "libopus" : plan.codec == .prores ? "pcm_s16le" : "aac"
    options = plan.codec == .prores ? [:] : ["b": plan.format == .webm ? "128000" : "160000"]
  }

  /// Whether samples are floats with a plane for each channel, and not 16-bit pairs.
  var takesFloats: Bool { name == "aac" }
}
