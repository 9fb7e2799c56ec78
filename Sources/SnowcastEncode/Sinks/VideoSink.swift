import SnowcastCore

/// Encodes frames into a container that FFmpeg writes.
final class VideoSink: FrameSink {
  private let staged: StagedFile
  private let encoder: FrameEncoder
  private let muxer: Muxer

  init(_ plan: OutputPlan) throws(SnowcastError) {
    encoder = try FrameEncoder(plan, settings: plan.codec == .vp9 ? .vp9(plan) : .h264(plan))
    staged = try StagedFile(path: plan.output.path, access: .random)
    muxer = try Muxer(ContainerSettings(plan), file: staged.file, encoders: [encoder.encoder])
  }

  var settings: EncoderSettings? { encoder.settings }

  func write(_ frame: FrameBuffer, number: Int) throws(SnowcastError) {
    for packet in try encoder.encode(frame, number: number) { try muxer.write(packet) }
  }

  func finish() throws(SnowcastError) -> Int {
    for packet in try encoder.drain() { try muxer.write(packet) }
    try muxer.finish()
    return staged.file.length
  }

  func publish() throws(SnowcastError) { try staged.publish() }
}
