extension EncoderSettings {
  static func vp9(_ plan: OutputPlan) -> EncoderSettings {
    let quality: Quality = plan.output.quality
    let crf: String = "\(plan.output.crf ?? quality.pick(draft: 36, standard: 24, best: 16))"
    return EncoderSettings(
      name: "libvpx-vp9", pixelFormat: .yuv420p,
      options: [
        "deadline": quality.pick(draft: "realtime", standard: "realtime", best: "good"),
        // Above 4 it is three times as fast, but leaves the corner of a keyframe up to 3 levels off.
        "cpu-used": quality.pick(draft: "8", standard: plan.clip.hasFlatBackdrop ? "4" : "7", best: "3"),
        // Left free, libvpx makes the keyframe far sharper than the last frame, and the seam pops.
        "crf": crf, "qmin": crf, "qmax": crf, "b": "0",
        "aq-mode": "0", "auto-alt-ref": "0", "lag-in-frames": "0",
        "g": "\(keyframeInterval(for: plan.clip))",
        "row-mt": "1", "tile-columns": "2",
        "threads": "\(threads(for: plan.clip))",
      ])
  }
}
