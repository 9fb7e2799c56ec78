import SnowcastCore

/// A library that draws Lottie animations.
protocol LottieEngine: Sendable {
  init(_ document: LottieDocument) throws(SnowcastError)

  /// What the document uses and this engine cannot draw, each completing a sentence about the file.
  var shortcomings: [String] { get }

  /// The result depends on the arguments alone.
  /// - Parameters:
  ///   - region: In the animation's own units.
  ///   - time: In seconds from its first frame.
  func draw(region: Rect, size: PixelSize, time: Double) -> Bitmap
}
