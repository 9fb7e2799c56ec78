import SnowcastCore
import Synchronization

/// Footage is the one thing that is read while frames are drawn, so its damage can come to light only then.
/// Drawing carries on with a blank in its place, and whoever is watching learns of it.
package final class FootageWatch: Sendable {
  @TaskLocal private static var current: FootageWatch?
  private let failure: Mutex<SnowcastError?> = Mutex(nil)

  /// The result of `draw`, unless footage failed on this thread meanwhile.
  package static func checking<Value>(_ draw: () -> Value) throws(SnowcastError) -> Value {
    let watch: FootageWatch = FootageWatch()
    let value: Value = $current.withValue(watch, operation: draw)
    if let error = watch.failure.withLock({ $0 }) { throw error }
    return value
  }

  package static func report(_ error: SnowcastError) { current?.failure.withLock { $0 = $0 ?? error } }
}
