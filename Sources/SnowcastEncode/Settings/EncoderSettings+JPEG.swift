extension EncoderSettings {
  static func jpeg(_ plan: OutputPlan) -> EncoderSettings {
    let quantizer: String = plan.output.quality.pick(draft: "5", standard: "2", best: "1")
    return EncoderSettings(
      name: "mjpeg", pixelFormat: .yuv444p,
      // The vector transforms round differently from one CPU to the next.
      options: ["qmin": quantizer, "qmax": quantizer, "dct": "int", "threads": "1"])
  }
}
