import SnowcastCore
import SnowcastRaster
import Testing

@Suite struct KernelAgreementTests {
  @Test(arguments: 0..<40)
  func everyKernelAndThreadCountGivesTheReferenceBytes(seed: Int) {
    let dice = Dice(seed: UInt64(seed))
    let layout: FrameBuffer.Layout = seed % 2 == 0 ? .rgba : .yuv420
    let step = layout == .rgba ? 1 : 2
    let size = PixelSize(
      width: step * (1 + dice[-1].index(below: 70)), height: step * (1 + dice[-2].index(below: 45)))
    let backdrop: [DrawCommand] = seed % 4 < 2 ? [.fill(SIMD4(0.1, 0.25, 0.5, 1))] : []
    let commands = backdrop + RandomPicture(size: size).commands(dice)
    func bytes(_ instructions: InstructionSet, threads: Int) -> [UInt8] {
      let frame = FrameBuffer(size: size, layout: layout)
      Rasterizer(workers: Workers(count: threads), instructions: instructions).draw(commands, into: frame)
      return frame.packedBytes
    }
    let reference = bytes(.scalar, threads: 1)
    for instructions in InstructionSet.available {
      for threads in [1, 3] {
        let differences = zip(bytes(instructions, threads: threads), reference).count { $0 != $1 }
        #expect(differences == 0, "\(instructions) on \(threads) threads")
      }
    }
  }

  @Test func theRandomPicturesAreNotBlank() {
    let size = PixelSize(width: 64, height: 48)
    let bitmap = Rasterizer(workers: .all).bitmap(
      of: RandomPicture(size: size).commands(Dice(seed: 1)), size: size)
    #expect(Set(bitmap.pixels).count > 500)
  }
}
