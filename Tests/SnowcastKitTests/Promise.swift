import Foundation
import SnowcastKit
import Testing

/// What some keys of an emitter or cell say they do.
struct Promise: Sendable, CustomTestStringConvertible {
  let keys: [String]
  let check: @Sendable () throws -> Void

  init(_ keys: String..., check: @escaping @Sendable () throws -> Void) {
    (self.keys, self.check) = (keys, check)
  }

  var testDescription: String { keys.joined(separator: ", ") }
}

/// An emitter at (500, 500) of a one-shot clip.
func emit(_ cells: String, layer: String = "", scene: String = "loop: false", behind: String = "") throws
  -> Renderer
{
  try render("\(behind) { type: emitter, id: e, cells: [\(cells)], \(layer) }", size: "1000x1000", scene)
}

/// One white disc, 20 wide, born at time 0.
func one(_ keys: String, layer: String = "") throws -> Renderer {
  let base = "{ contents: disc, size: 20, birthRate: 0.01, lifetime: 8 }"
  return try emit("{ <<: \(base), \(keys) }", layer: layer)
}

/// A thousand of them, born at once.
func many(_ keys: String, layer: String = "") throws -> Renderer {
  try one("burst: 1000, \(keys)", layer: layer)
}

/// Where a thousand are born, from the emitter's centre.
func births(_ layer: String) throws -> [(x: Double, y: Double)] {
  try one("birthRate: 1000, duration: 1s", layer: layer).spots(at: 2).map { ($0.x - 500, $0.y - 500) }
}

extension Spot {
  /// From the emitter, in degrees clockwise from the right.
  var heading: Double { atan2(y - 500, x - 500) * 180 / .pi }
  var distance: Double { hypot(x - 500, y - 500) }
}
