import SnowcastCore

/// Turns the rasterizer's frames into packets, by way of the pixel format that the encoder takes.
final class FrameEncoder {
  let settings: EncoderSettings
  let encoder: Encoder

  init(_ plan: OutputPlan, settings: EncoderSettings) throws(SnowcastError) {
    self.settings = settings
    encoder = try Encoder(video: settings, size: plan.clip.size, frameRate: plan.clip.frameRate)
  }

  /// The packets that are ready, which may be those of earlier frames. Their times count frames.
  func encode(_ frame: FrameBuffer, number: Int) throws(SnowcastError) -> [Packet] {
    try timed(encoder.encode(picture(of: frame), at: number))
  }

  func drain() throws(SnowcastError) -> [Packet] { try timed(encoder.drain()) }

  /// The bytes of an image file, from an encoder that holds no frames back.
  func encodeStill(_ frame: FrameBuffer, number: Int) throws(SnowcastError) -> [UInt8] {
    let bytes: [UInt8] = try encode(frame, number: number).flatMap(\.bytes)
    guard !bytes.isEmpty else { throw .failure("the \(settings.name) encoder returned no picture") }
    return bytes
  }

  /// Without a duration on the last packet, containers drop the last frame or misstate their length.
  private func timed(_ packets: [Packet]) -> [Packet] {
    for packet in packets { packet.duration = 1 }
    return packets
  }

  private func picture(of frame: FrameBuffer) throws(SnowcastError) -> MediaFrame {
    if frame.layout == .yuv420 { return try MediaFrame(borrowing: frame) }
    let picture: MediaFrame = try MediaFrame(size: frame.size, format: settings.pixelFormat)
    for y in 0..<frame.size.height {
      let source: UnsafeBufferPointer<UInt8> = UnsafeBufferPointer(frame.planes[0].row(y))
      let target: UnsafeMutableBufferPointer<UInt8> = picture.row(y)
      if settings.pixelFormat == .rgba {
        StraightAlpha.convert(source, into: target)
      } else {
        for x in 0..<frame.size.width {
          for channel in 0..<3 { target[x * 3 + channel] = source[x * 4 + channel] }
        }
      }
    }
    return picture
  }
}
