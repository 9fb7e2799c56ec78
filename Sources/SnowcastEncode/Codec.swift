/// How the frames inside a video file are compressed.
public enum Codec: String, Sendable, CaseIterable {
  case h264
  case vp9

  /// H.264 starts at 1, because 0 needs a lossless profile that phones and browsers cannot play.
  var crfRange: ClosedRange<Int> {
    switch self {
    case .h264: 1...51
    case .vp9: 0...63
    }
  }
}
