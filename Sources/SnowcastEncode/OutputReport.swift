import SnowcastCore

/// What was written.
public struct OutputReport: Sendable {
  public var path: String
  public var size: PixelSize
  public var frameRate: FrameRate
  public var frames: Int
  public var bytes: Int
  /// FFmpeg's name for the encoder, or the format's name where there is no encoder.
  public var encoderName: String
  /// The encoder's options, as the `ffmpeg` command names them.
  public var encoderOptions: [String: String]
  package var format: OutputFormat
  package var isStacked: Bool
  /// The first frame as an image file, for a format whose frames are such files.
  package var firstPicture: [UInt8]?
}
