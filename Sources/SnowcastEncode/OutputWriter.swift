import SnowcastCore

/// The one `FrameWriter`. A `FrameSink` knows the format; this makes sure that only a whole clip is published.
final class OutputWriter: FrameWriter {
  private let plan: OutputPlan
  /// Nil once the writer has finished or failed.
  private var sink: (any FrameSink)?
  private var written: Int = 0

  init(_ plan: OutputPlan) throws(SnowcastError) {
    self.plan = plan
    switch plan.format {
    case .mp4, .webm: sink = try VideoSink(plan)
    case .png: sink = try StillSink(plan)
    case .y4m, .rgba: sink = try RawSink(plan)
    case .null: sink = NullSink()
    }
  }

  var layout: FrameBuffer.Layout { plan.layout }
  var warnings: [Problem] { plan.warnings }

  func write(_ frame: FrameBuffer) throws(SnowcastError) {
    let open: any FrameSink = try takeSink()
    guard frame.size == plan.clip.size, frame.layout == layout, written < plan.clip.frameCount else {
      throw failure("frame \(written) is not one of the clip that it was opened for")
    }
    try open.write(frame, number: written)
    written += 1
    sink = open
  }

  func finish() throws(SnowcastError) -> OutputReport {
    let open: any FrameSink = try takeSink()
    guard written == plan.clip.frameCount else {
      throw failure("it was given \(written) of \(plan.clip.frameCount) frames")
    }
    let bytes: Int = try open.finish()
    try open.publish()
    return OutputReport(
      path: plan.output.path, size: plan.clip.size, frameRate: plan.clip.frameRate, frames: written,
      bytes: bytes, encoderName: open.settings?.name ?? plan.format.rawValue,
      encoderOptions: open.settings?.options ?? [:])
  }

  /// Holding the sink only in a local means that an error drops it, and its file with it.
  private func takeSink() throws(SnowcastError) -> any FrameSink {
    guard let open = sink.take() else { throw failure("it has already been closed") }
    return open
  }

  private func failure(_ cause: String) -> SnowcastError {
    .failure("cannot write \(FilePath(plan.output.path).quoted): \(cause)")
  }
}
