extension EncoderSettings {
  static func webp(_ plan: OutputPlan) -> EncoderSettings {
    let quality: Quality = plan.output.quality
    // Given RGB, libwebp converts with the BT.601 matrix that every WebP decoder assumes.
    return EncoderSettings(
      name: "libwebp", pixelFormat: .bgra,
      options: [
        "quality": plan.qualitySetting,
        "compression_level": quality.pick(draft: "1", standard: "3", best: "5"),
      ])
  }
}
