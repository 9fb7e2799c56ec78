extension EncoderSettings {
  static func png(_ plan: OutputPlan) -> EncoderSettings {
    let quality: Quality = plan.output.quality
    return EncoderSettings(
      name: "png", pixelFormat: plan.clip.hasAlpha ? .rgba : .rgb24,
      options: [
        "compression_level": quality.pick(draft: "1", standard: "4", best: "9"),
        "pred": quality.pick(draft: "up", standard: "up", best: "mixed"),
        "threads": "1",
      ])
  }
}
