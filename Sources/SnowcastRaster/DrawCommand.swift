import SnowcastCore
import SnowcastKernels

/// One step of drawing a frame. A frame is a list of these, back to front, in pixels.
package enum DrawCommand: Sendable {
  /// Replaces everything with a straight colour.
  case fill(SIMD4<Double>)
  case gradient(GradientFill, Mix)
  case plate(Plate, Mix)
  case sprites(SpriteBatch)
  /// Drawn on their own, and then blended as one picture.
  case group([DrawCommand], Mix)

  /// True when nothing of a frame of `size` shows through.
  package func covers(_ size: PixelSize) -> Bool {
    switch self {
    case .fill(let color): color.w >= 1
    case .gradient(let gradient, let mix): gradient.isOpaque && mix.isPlain
    case .plate(let plate, let mix): mix.isPlain && plate.covers(size)
    case .sprites: false
    case .group(let commands, let mix): mix.isPlain && commands.contains { $0.covers(size) }
    }
  }

  /// The rows that it can touch.
  var rows: Range<Int> {
    switch self {
    case .fill, .gradient: 0..<Int.max
    case .plate(let plate, _): plate.rows
    case .sprites(let batch): batch.rows
    case .group(let commands, _):
      commands.map(\.rows).filter { !$0.isEmpty }.reduce(0..<0) {
        $0.isEmpty ? $1 : min($0.lowerBound, $1.lowerBound)..<max($0.upperBound, $1.upperBound)
      }
    }
  }
}
