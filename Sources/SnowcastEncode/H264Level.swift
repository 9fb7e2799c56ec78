import SnowcastCore

/// The limits of H.264 level 4.2, the highest that phones can be relied on to play.
enum H264Level {
  private static let blocksPerFrame: Int = 8704
  private static let blocksPerSide: Int = 263
  private static let blocksPerSecond: Double = 522_240

  private static let bytesPerSecond: Double = 62_500_000 / 8

  /// - Parameter bytes: The size of the finished file, or 0 before that.
  static func warnings(for clip: Clip, bytes: Int) -> [Problem] {
    let (columns, rows): (Int, Int) = ((clip.size.width + 15) / 16, (clip.size.height + 15) / 16)
    let remedy: String
    if columns * rows > blocksPerFrame || max(columns, rows) > blocksPerSide {
      remedy = "1920x1080 and 1080x1920 fit"
    } else if Double(columns * rows) * clip.frameRate.framesPerSecond > blocksPerSecond {
      remedy = "at this size, \(Int(blocksPerSecond) / (columns * rows)) fps fits"
    } else if Double(bytes) > bytesPerSecond * clip.seconds, clip.seconds >= 1 {
      remedy =
        "its bitrate is too high, and --max-size \(ByteCount.text(Int(bytesPerSecond * clip.seconds))) fits"
    } else {
      return []
    }
    let job: String = "\(clip.size) at \(clip.frameRate) fps"
    return [Problem("\(job) is past H.264 level 4.2, so some phones will not play it; \(remedy)")]
  }
}
