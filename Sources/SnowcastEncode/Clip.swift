import SnowcastCore

/// The frames that a writer is about to be given.
package struct Clip: Sendable {
  package var size: PixelSize
  package var frameRate: FrameRate
  package var frameCount: Int
  package var hasAlpha: Bool
  package var loops: Bool
  /// Whether most of the picture never changes, so that later frames can copy it from the first.
  package var isMostlyStill: Bool = false
  /// How many of the `frameCount` frames play once, before the loop starts.
  package var introFrames: Int

  package init(
    size: PixelSize, frameRate: FrameRate, frameCount: Int, hasAlpha: Bool, loops: Bool, introFrames: Int = 0
  ) {
    self.size = size
    self.frameRate = frameRate
    self.frameCount = frameCount
    self.hasAlpha = hasAlpha
    self.loops = loops
    self.introFrames = introFrames
  }

  var seconds: Double { frameRate.seconds(frames: frameCount) }

  func checkLimits() throws(SnowcastError) {
    guard [size.width, size.height].allSatisfy((1...Limits.frameSide).contains) else {
      throw .badInput("each side of a frame must be 1 to \(Limits.frameSide) pixels, but the size is \(size)")
    }
    guard [frameRate.numerator, frameRate.denominator].allSatisfy((1...Int(Int32.max)).contains),
      frameRate.framesPerSecond <= Limits.framesPerSecond
    else {
      throw .badInput(
        "cannot write \(frameRate) frames a second; the limit is \(Int(Limits.framesPerSecond))")
    }
    // A duration at the limit may have been rounded up to a whole frame.
    guard frameCount > 0, frameRate.seconds(frames: max(1, frameCount - 1)) <= Limits.seconds else {
      throw .badInput("a clip must last from one frame to \(Int(Limits.seconds)) s, not \(frameCount) frames")
    }
    guard (0..<frameCount).contains(introFrames) else {
      throw .badInput("an intro of \(introFrames) frames does not fit in a clip of \(frameCount)")
    }
  }
}
