import SnowcastCore

/// An output and a clip that are known to suit each other, with every default settled.
struct OutputPlan {
  let output: Output
  let clip: Clip
  let format: OutputFormat
  /// Nil for a format that offers no choice.
  let codec: Codec?

  init(_ output: Output, for clip: Clip) throws(SnowcastError) {
    self.output = output
    self.clip = clip
    if let chosen = output.format { format = chosen } else { format = try .inferred(fromPath: output.path) }
    codec = output.codec ?? format.codecs.first
    try clip.checkLimits()
    if let fault = codecFault ?? crfFault ?? pictureFault {
      throw .badInput("cannot write \(FilePath(output.path).quoted): \(fault)")
    }
  }

  var layout: FrameBuffer.Layout { codec != nil || format == .y4m ? .yuv420 : .rgba }

  var warnings: [Problem] { codec == .h264 ? H264Level.warnings(for: clip) : [] }

  private var codecFault: String? {
    guard let codec, !format.codecs.contains(codec) else { return nil }
    let homes: [String] = OutputFormat.allCases.filter { $0.codecs.contains(codec) }.map(\.rawValue)
    let others: String = format.codecs.map(\.rawValue).joined(separator: " or ")
    let remedy: String = others.isEmpty ? "leave out --codec" : "use --codec \(others)"
    return "\(format) cannot hold \(codec); \(remedy), or write \(homes.joined(separator: " or "))"
  }

  private var crfFault: String? {
    guard let crf = output.crf else { return nil }
    guard let range = codec?.crfRange else { return "--crf does not apply to \(format)" }
    if range.contains(crf) { return nil }
    return "--crf must be \(range.lowerBound) to \(range.upperBound) for this codec, not \(crf)"
  }

  private var pictureFault: String? {
    if format == .png, clip.frameCount > 1 {
      return "png holds one frame, not \(clip.frameCount); use 'snowcast still', or write mp4 or webm"
    }
    guard layout == .yuv420 else { return nil }
    let name: String = codec?.rawValue ?? format.rawValue
    if clip.hasAlpha {
      return "\(name) has no transparency; set --background, or write png or rgba"
    }
    let even: PixelSize = PixelSize(width: (clip.size.width + 1) & ~1, height: (clip.size.height + 1) & ~1)
    return even == clip.size ? nil : "\(name) needs an even width and height, not \(clip.size); try \(even)"
  }
}
