import SnowcastCore

/// Writes one format. `OutputWriter` has already checked the frames' size, layout and number.
protocol FrameSink: AnyObject {
  /// Nil for a format that has no encoder.
  var settings: EncoderSettings? { get }
  func write(_ frame: FrameBuffer, number: Int) throws(SnowcastError)
  /// Completes the file, still without a name, and returns its size in bytes.
  func finish() throws(SnowcastError) -> Int
  func publish() throws(SnowcastError)
}
