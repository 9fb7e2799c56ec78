import SnowcastCore

/// Where and how to write one file.
public struct Output: Sendable {
  /// `-` is standard output.
  public var path: String
  /// Nil takes the format from the path's extension.
  public var format: OutputFormat?
  /// Nil takes the format's usual codec.
  public var codec: Codec?
  public var quality: Quality
  /// The codec's own quality number, where lower is better. Nil takes it from `quality`.
  public var crf: Int?

  public init(
    _ path: String, format: OutputFormat? = nil, codec: Codec? = nil, quality: Quality = .standard,
    crf: Int? = nil
  ) {
    self.path = path
    self.format = format
    self.codec = codec
    self.quality = quality
    self.crf = crf
  }

  /// Checks everything that can be known before a frame is drawn, and starts the encoder.
  package func open(for clip: Clip) throws(SnowcastError) -> any FrameWriter {
    try OutputWriter(OutputPlan(self, for: clip))
  }
}
