extension EncoderSettings {
  static func h264(_ plan: OutputPlan) -> EncoderSettings {
    let quality: Quality = plan.output.quality
    let x264: [String: String] = [
      "cpu-independent": "1",
      // One quantizer for every frame, the keyframe too, keeps quality level across the seam.
      "qcomp": "1", "ipratio": "1", "mbtree": "0", "rc-lookahead": "0", "scenecut": "0",
      // A little keeps a dark sky from breaking into blocks. At full strength, dirt gathers round text.
      "aq-mode": "3", "aq-strength": "0.25",
      // With the usual dead zone, each passing flake leaves a faint error that is never corrected, and the
      // keyframe then wipes them all at once.
      "deadzone-inter": "12", "psy": "0",
      "subme": quality.pick(draft: "1", standard: "2", best: "8"),
      "weightp": "0",
    ]
    return EncoderSettings(
      name: "libx264", pixelFormat: .yuv420p,
      options: [
        "preset": quality.pick(draft: "superfast", standard: "superfast", best: "slow"),
        "crf": "\(plan.output.crf ?? quality.pick(draft: 27, standard: 21, best: 16))",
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
