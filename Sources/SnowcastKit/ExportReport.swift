import SnowcastCore
@_exported import SnowcastEncode

/// What an export wrote.
public struct ExportReport: Sendable {
  /// In the order that they were asked for, with the intro last.
  public var outputs: [OutputReport] = []
  /// The paths of the web pages.
  public var pages: [String] = []
  public var seconds: Double = 0
  /// The most particles alive in any frame.
  public var peakParticles: Int = 0
  public var warnings: [Problem] = []
}

/// How far an export has got.
public struct ExportProgress: Sendable, Equatable {
  public let completedFrames: Int
  public let totalFrames: Int
  /// From 1. Meeting a size budget takes several, and the count of frames starts again with each.
  public let attempt: Int
}
