internal import CFFmpegEncode
import SnowcastCore

/// One compressed frame.
final class Packet {
  let pointer: UnsafeMutablePointer<AVPacket>

  init() throws(SnowcastError) { pointer = try FFmpeg.allocated(av_packet_alloc()) }

  deinit {
    var owned: UnsafeMutablePointer<AVPacket>? = pointer
    av_packet_free(&owned)
  }

  var bytes: [UInt8] {
    Array(UnsafeBufferPointer(start: pointer.pointee.data, count: Int(pointer.pointee.size)))
  }

  /// In the encoder's time base.
  var duration: Int {
    get { Int(pointer.pointee.duration) }
    set { pointer.pointee.duration = Int64(newValue) }
  }
}
