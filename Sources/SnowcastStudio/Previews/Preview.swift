import SnowcastCompose
import SnowcastKit
import SnowcastRaster

/// A scene, composed for each view of the page.
struct Preview: Sendable {
  struct View: Decodable {
    let shape: FrameShape
    let height: Int
  }

  static let heights: ClosedRange<Int> = 90...1080

  let views: [(shape: FrameShape, composition: Composition)]
  private let workers: Workers

  /// - Parameter isWanted: Asked before each view.
  init(_ scene: Scene, views: [View], on day: Day, workers: Workers, isWanted: () -> Bool)
    throws(SnowcastError)
  {
    guard (1...FrameShape.allCases.count).contains(views.count),
      views.allSatisfy({ Self.heights ~= $0.height })
    else {
      throw .badInput(
        "a preview has 1 to 3 views, each \(Self.heights.lowerBound) to \(Self.heights.upperBound) pixels high"
      )
    }
    self.workers = workers
    self.views = try views.map { (view) throws(SnowcastError) in
      guard isWanted() else { throw .cancelled }
      var sized: Scene = scene
      sized.size = view.shape.size(height: view.height)
      return (view.shape, try Composition(sized, on: day, workers: workers))
    }
  }

  var frameCount: Int { views[0].composition.timeline.frameCount }

  var warnings: [Problem] { Problem.inReadingOrder(views.flatMap(\.composition.warnings)) }

  /// The views one after another, in RGBA with straight alpha.
  func pixels(ofFrame index: Int) -> [UInt8] {
    var bytes: [UInt8] = []
    bytes.reserveCapacity(4 * views.reduce(0) { $0 + $1.composition.size.area })
    for (_, composition) in views {
      let time: Double = composition.timeline.time(ofFrame: index.clamped(0, frameCount - 1))
      var bitmap: Bitmap = Rasterizer(workers: workers).bitmap(
        of: composition.commands(at: time, workers: workers).commands, size: composition.size)
      bitmap.pixels.withUnsafeMutableBytes {
        let own: UnsafeMutableBufferPointer<UInt8> = $0.assumingMemoryBound(to: UInt8.self)
        if composition.hasAlpha { StraightAlpha.convert(UnsafeBufferPointer(own), into: own) }
        bytes += own
      }
    }
    return bytes
  }
}
