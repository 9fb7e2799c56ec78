import SnowcastCore
import SnowcastKernels

/// Turns draw commands into pixels.
///
/// The frame is cut into bands that fit a core's cache. A thread runs every command on one band, converts
/// it to RGBA or YUV while it is still there, and takes the next. No pixel depends on which thread drew it.
package struct Rasterizer: Sendable {
  private let kernels: any Kernels
  private let workers: Workers

  package init(workers: Workers, instructions: InstructionSet = .fastest) {
    self.workers = workers
    kernels = instructions.kernels
  }

  /// A `yuv420` frame must have even sides, and shows what is transparent over black.
  package func draw(_ commands: [DrawCommand], into frame: FrameBuffer) {
    let size: PixelSize = frame.size
    let backdrop: Int? = commands.lastIndex { $0.covers(size) }
    let visible: ArraySlice<DrawCommand> = commands[(backdrop ?? 0)...]
    let hasAlpha: Bool = backdrop == nil
    let bands: Int = (size.height + Band.height - 1) / Band.height
    workers.forEach(bands) {
      BandMemory(width: size.width)
    } task: { index, memory in
      let rows: Range<Int> = index * Band.height..<min(size.height, (index + 1) * Band.height)
      let band: Band = memory.band(depth: 0, rows: rows, hasAlpha: hasAlpha)
      if !Self.overwritesEverything(visible.first, size: size) { kernels.fill(band, with: .zero) }
      draw(visible, into: band, memory: memory, depth: 0)
      switch frame.layout {
      case .rgba: kernels.packRGBA(band, into: frame.planes[0].bytes, stride: frame.planes[0].stride)
      case .yuv420: kernels.packYUV(band, into: YUVPlanes(frame))
      }
    }
  }

  package func bitmap(of commands: [DrawCommand], size: PixelSize) -> Bitmap {
    let frame: FrameBuffer = FrameBuffer(size: size, layout: .rgba)
    draw(commands, into: frame)
    return Bitmap(frame)
  }

  /// Whether clearing the band can be skipped. Blending keeps a trace of what was there, even at full alpha,
  /// so the command must replace every pixel.
  private static func overwritesEverything(_ command: DrawCommand?, size: PixelSize) -> Bool {
    switch command {
    case .fill: true
    case .plate(let plate, let mix): mix.isPlain && plate.replaces(size)
    default: false
    }
  }

  private func draw(_ commands: ArraySlice<DrawCommand>, into band: Band, memory: BandMemory, depth: Int) {
    for command in commands where command.rows.overlaps(band.top..<band.bottom) {
      switch command {
      case .fill(let color):
        kernels.fill(band, with: SIMD4(fixed: SIMD4(color.x, color.y, color.z, 1) * color.w))
      case .gradient(let gradient, let mix): gradient.withRamp { kernels.blend($0, mix: mix, into: band) }
      case .plate(let plate, let mix): plate.draw(mix, into: band, with: kernels)
      case .sprites(let batch): batch.draw(into: band, memory: memory, with: kernels)
      case .group(let members, let mix):
        let scratch: Band = memory.band(depth: depth + 1, rows: band.top..<band.bottom, hasAlpha: true)
        kernels.fill(scratch, with: .zero)
        draw(members[...], into: scratch, memory: memory, depth: depth + 1)
        kernels.blend(scratch, mix: mix, into: band)
      }
    }
  }
}

extension Bitmap {
  /// A copy of an `rgba` frame.
  package init(_ frame: FrameBuffer) {
    let plane: FrameBuffer.Plane = frame.planes[0]
    var pixels: [UInt32] = []
    pixels.reserveCapacity(frame.size.area)
    for y in 0..<plane.rows {
      plane.row(y).withMemoryRebound(to: UInt32.self) { pixels.append(contentsOf: $0) }
    }
    self.init(width: frame.size.width, height: frame.size.height, pixels: pixels)
  }
}
