import SnowcastCore
import SnowcastEncode
import SnowcastTestSupport
import Testing

@Suite struct AlphaTests {
  static let colours: [SIMD3<UInt8>] = [[255, 255, 255], [255, 190, 40]]

  let folder: ScratchFolder
  init() throws { folder = try ScratchFolder() }

  /// On a page of the disc's own colour the disc must vanish, so any difference there is a fringe.
  /// On black, the mean difference from the premultiplied source measures alpha.
  func check(_ colour: SIMD3<UInt8>, frames: Range<Int>, tolerance: Double, shown: Painter) {
    var (fringe, onBlack) = (0.0, 0.0)
    for frame in frames {
      for (x, y) in (0..<64 * 48).map({ ($0 % 64, $0 / 64) }) {
        let (pixel, source) = (shown(x, y, frame), disc(colour)(x, y, frame % 4))
        let alpha = Double(pixel.w) / 255
        for channel in 0..<3 {
          fringe = max(fringe, abs(Double(pixel[channel]) - Double(colour[channel])) * alpha)
          onBlack += abs(Double(pixel[channel]) * alpha - Double(source[channel]))
        }
      }
    }
    #expect(fringe <= 4)
    #expect(onBlack / Double(frames.count * 64 * 48 * 3) <= tolerance)
    #expect(shown(60, 2, frames.upperBound - 1).w <= 1)
  }

  @Test(arguments: [("a.webm", 1), ("a.mov", 0.1), ("a.webp", 0.1), ("a.apng", 0.01)], colours)
  func hasNoFringeAndNoTrail(format: (name: String, tolerance: Double), colour: SIMD3<UInt8>) throws {
    var output = Output(folder[format.name])
    if format.name == "a.webm" { output.repeats = 2 }
    try export(output, clip(alpha: true), disc(colour))
    let first = try folder.read(format.name)
    try export(output, clip(alpha: true), disc(colour))
    #expect(try folder.read(format.name) == first)
    // FFmpeg's own VP9 decoder ignores alpha.
    let decoded = try Decoded(output.path, options: format.name == "a.webm" ? ["-c:v", "libvpx-vp9"] : [])
    try #require(decoded.frameCount == 4 * output.repeats)
    check(colour, frames: 0..<decoded.frameCount, tolerance: format.tolerance) { decoded[$0, $1, $2] }
  }

  @Test(arguments: [Variant("a.mp4"), Variant("a.mp4", .hevc, bits: 10)], colours)
  func stackedAlphaHasColourAboveAndAlphaBelow(variant: Variant, colour: SIMD3<UInt8>) throws {
    var output = variant.output(in: folder)
    output.stacksAlpha = true
    #expect(try export(output, clip(alpha: true), disc(colour)).size == PixelSize(width: 64, height: 96))
    let decoded = try Decoded(output.path, height: 96)
    try #require(decoded.frameCount == 4)
    check(colour, frames: 0..<4, tolerance: 1) { x, y, frame in
      var pixel = decoded[x, y, frame]
      pixel.w = decoded[x, y + 48, frame].y
      return pixel
    }
  }

  @Test func eachShapeSpreadsItsOwnColour() throws {
    let (red, blue): (SIMD3<UInt8>, SIMD3<UInt8>) = ([220, 30, 30], [40, 90, 255])
    try export(Output(folder["a.mov"]), clip(63, 47, frames: 1, alpha: true)) { x, y, _ in
      x < 32 ? disc(red)(x, y, 0) : disc(blue)(x, y, 3)
    }
    let decoded = try Decoded(folder["a.mov"], width: 63, height: 47)
    #expect(distance(decoded[3, 23], SIMD4(red, 0)) <= 6)
    #expect(distance(decoded[59, 23], SIMD4(blue, 0)) <= 6)
    #expect(decoded[13, 23].w == 255)
  }
}
