/// How the frames inside a video file are compressed.
public enum Codec: String, Sendable, CaseIterable {
  case h264
  case hevc
  case vp9
  case av1
  /// ProRes 4444, for editors.
  case prores

  /// H.264 starts at 1, because 0 needs a lossless profile that phones and browsers cannot play.
  package var crfRange: ClosedRange<Int>? {
    switch self {
    case .h264: 1...51
    case .hevc: 0...51
    case .vp9, .av1: 0...63
    case .prores: nil
    }
  }

  /// The first is the default.
  package var bitDepths: [Int] {
    switch self {
    case .h264, .vp9: [8]
    case .hevc, .av1: [8, 10]
    case .prores: [10]
    }
  }
}
