import Foundation
import SnowcastKit

/// The alpha of a frame of precipitation on nothing, and what can be measured in it.
struct Coverage {
  let width: Int
  let height: Int
  private(set) var alpha: [UInt8]

  static func renderer(_ keys: String, scene: String = "size: 240x136", others: String = "") throws
    -> Renderer
  {
    let yaml = "\(scene)\nbackground: transparent\nlayers: [\(others){type: precipitation, \(keys)}]"
    return try Renderer(Scene(yaml: yaml), threads: 1)
  }

  /// The most that each pixel is covered at any of the times, so times close together leave trails.
  init(_ renderer: Renderer, at times: [Double]) {
    (width, height) = (renderer.scene.size.width, renderer.scene.size.height)
    alpha = [UInt8](repeating: 0, count: width * height)
    for time in times {
      let bytes = renderer.frame(at: Seconds(time)).premultipliedRGBA
      var index = 0
      while index < alpha.count {
        if bytes[4 * index + 3] > alpha[index] { alpha[index] = bytes[4 * index + 3] }
        index += 1
      }
    }
  }

  /// From 0 to 1, in a part of the frame given in shares of its sides.
  func mean(x: Range<Double> = 0..<1, y: Range<Double> = 0..<1) -> Double {
    let columns = Int(x.lowerBound * Double(width))..<Int(x.upperBound * Double(width))
    let rows = Int(y.lowerBound * Double(height))..<Int(y.upperBound * Double(height))
    let sum = rows.reduce(0) { sum, row in
      alpha[row * width + columns.lowerBound..<row * width + columns.upperBound].reduce(sum) { $0 + Int($1) }
    }
    return Double(sum) / Double(255 * columns.count * rows.count)
  }

  /// The main direction of its trails, in degrees from straight down towards the right.
  var slant: Double {
    var (difference, product) = (0, 0)
    for index in width..<alpha.count - width where index % width > 0 && index % width < width - 1 {
      let across = Int(alpha[index + 1]) - Int(alpha[index - 1])
      let down = Int(alpha[index + width]) - Int(alpha[index - width])
      difference += across * across - down * down
      product += across * down
    }
    return -atan2(Double(2 * product), Double(difference)) * 90 / .pi
  }

  /// The centre and the total alpha of each mark that is clear of the top and the bottom.
  var marks: [(x: Double, y: Double, mass: Double)] {
    var (left, found) = (alpha, [(x: Double, y: Double, mass: Double)]())
    for start in left.indices where left[start] > 0 {
      var (open, sum, isCut) = ([start], SIMD3<Double>.zero, false)
      while let index = open.popLast() {
        guard left.indices.contains(index), left[index] > 0 else { continue }
        sum += SIMD3(Double(index % width), Double(index / width), 1) * Double(left[index])
        left[index] = 0
        isCut = isCut || index < width || index >= left.count - width
        open += [index - 1, index + 1, index - width, index + width]
      }
      if !isCut { found.append((sum.x / sum.z, sum.y / sum.z, sum.z)) }
    }
    return found
  }
}
