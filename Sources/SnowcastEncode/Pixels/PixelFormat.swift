/// The pixel formats that encoders are given, by FFmpeg's names.
enum PixelFormat: String {
  case yuv420p
  case rgb24
  case rgba

  var isYUV: Bool { rawValue.hasPrefix("yuv") }
}
