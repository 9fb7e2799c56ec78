import SnowcastCore
import SnowcastKernels

/// Sprites in drawing order, sorted into the bands that they touch.
package struct SpriteBatch: Sendable {
  package let sprites: [Sprite]
  private let textures: TextureSet
  package let isAdditive: Bool
  /// Indices of sprites, band after band.
  private let order: [UInt32]
  /// For each band, where its part of `order` starts. One more entry ends the last band.
  private let starts: [Int]
  let rows: Range<Int>

  /// The sprites must be visible in a frame of `size`.
  package init(_ sprites: [Sprite], textures: TextureSet, isAdditive: Bool, in size: PixelSize) {
    (self.sprites, self.textures, self.isAdditive) = (sprites, textures, isAdditive)
    let height: Int = Rasterizer.bandHeight
    let bandCount: Int = (size.height + height - 1) / height
    var starts: [Int] = [Int](repeating: 0, count: bandCount + 2)
    var (top, bottom): (Int, Int) = (size.height, 0)
    var spans: [SIMD2<UInt16>] = []
    spans.reserveCapacity(sprites.count)
    // A counting sort. Counts sit two places on, so that filling moves each start to its own place.
    for sprite in sprites {
      let rows: (first: Int, end: Int) = sprite.rows(from: 0, to: size.height)
      (top, bottom) = (min(top, rows.first), max(bottom, rows.end))
      let (first, end): (Int, Int) = (rows.first / height, (rows.end + height - 1) / height)
      spans.append(SIMD2(UInt16(first), UInt16(end)))
      for band in first..<end { starts[band + 2] += 1 }
    }
    for band in 0..<bandCount { starts[band + 2] += starts[band + 1] }
    let total: Int = starts[bandCount + 1]
    order = [UInt32](unsafeUninitializedCapacity: total) { order, count in
      for index in spans.indices {
        for band in Int(spans[index].x)..<Int(spans[index].y) {
          order[starts[band + 1]] = UInt32(index)
          starts[band + 1] += 1
        }
      }
      count = total
    }
    self.starts = starts
    rows = min(top, bottom)..<bottom
  }

  func draw(into band: Band, with kernels: any Kernels) {
    let index: Int = band.top / Rasterizer.bandHeight
    sprites.withUnsafeBufferPointer { sprites in
      guard let first = sprites.baseAddress else { return }
      order[starts[index]..<starts[index + 1]].withUnsafeBufferPointer { order in
        textures.levels.withUnsafeBufferPointer { levels in
          kernels.draw(first, order: order, levels: levels, additive: isAdditive, into: band)
        }
      }
    }
  }
}
