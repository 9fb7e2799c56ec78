internal import CRlottie
import SnowcastCore
import Synchronization

/// JSON that rlottie has parsed, or will. Only one thread may use it at a time.
///
/// An rlottie player keeps paths and masks from the frames that it drew before, and they can show in the
/// next. So each frame gets a new player, and rlottie's cache of models saves parsing again.
struct RlottieModel {
  private static let count: Atomic<Int> = Atomic(0)

  private let json: String
  private let cacheKey: String = "snowcast \(count.add(1, ordering: .relaxed).newValue)"

  init(json: String) { self.json = json }

  var loads: Bool { withPlayer { _ in } }

  func draw(frame: Int, size: PixelSize) -> Bitmap {
    var pixels: [UInt32] = [UInt32](repeating: 0, count: size.area)
    _ = withPlayer { lottie_animation_render($0, frame, &pixels, size.width, size.height, size.width * 4) }
    return Bitmap(width: size.width, height: size.height, pixels: pixels.map(Bitmap.swappingRedAndBlue))
  }

  private func withPlayer(_ body: (OpaquePointer) -> Void) -> Bool {
    guard let player = lottie_animation_from_data(json, cacheKey, "") else { return false }
    body(player)
    lottie_animation_destroy(player)
    return true
  }
}
