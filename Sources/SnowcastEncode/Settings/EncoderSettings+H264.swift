extension EncoderSettings {
  static func h264(_ plan: OutputPlan) -> EncoderSettings {
    let quality: Quality = plan.output.quality
    let x264: [String: String] = [
      "cpu-independent": "1",
      // One quantizer for every frame, the keyframe too, keeps quality level across the seam.
      "qcomp": "1", "ipratio": "1", "mbtree": "0", "rc-lookahead": "0", "scenecut": "0",
      // Without it a dark sky breaks into blocks where snow has passed.
      "aq-mode": "3",
      "weightp": "0",
    ]
    return EncoderSettings(
      name: "libx264", pixelFormat: .yuv420p,
      options: [
        "preset": quality.pick(draft: "superfast", standard: "superfast", best: "slow"),
        "crf": "\(plan.output.crf ?? quality.pick(draft: 28, standard: 23, best: 17))",
        "profile": "high",
        // B-frames would need an edit list, at which players stall when they loop.
        "bf": "0",
        // The slow preset's five reference frames would raise the level at 1080p.
        "refs": quality.pick(draft: "1", standard: "1", best: "3"),
        "g": "\(keyframeInterval(for: plan.clip))",
        "threads": "\(threads(for: plan.clip))",
        "x264-params": parameters(x264),
      ])
  }
}
