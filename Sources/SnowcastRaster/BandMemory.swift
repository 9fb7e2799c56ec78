import SnowcastKernels

/// One thread's bands: one for the frame, and one for each level of groups inside it.
final class BandMemory {
  private let width: Int
  private var blocks: [UnsafeMutablePointer<UInt16>] = []

  init(width: Int) { self.width = width }

  deinit {
    for block in blocks { block.deallocate() }
  }

  func band(depth: Int, rows: Range<Int>, hasAlpha: Bool) -> Band {
    while blocks.count <= depth {
      let count: Int = Band.wordCount(width: width, rows: Rasterizer.bandHeight)
      blocks.append(
        UnsafeMutableRawPointer.allocate(byteCount: count * 2, alignment: 64)
          .initializeMemory(as: UInt16.self, repeating: 0, count: count))
    }
    return Band(memory: blocks[depth], width: width, rows: rows, hasAlpha: hasAlpha)
  }
}
