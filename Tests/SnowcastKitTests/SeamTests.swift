import SnowcastCompose
import SnowcastKit
import SnowcastRaster
import SnowcastTestSupport
import Testing

struct SeamTests {
  static let layers = [
    "snow": """
    { type: emitter, shape: line, position: top, width: 100%, coverFrame: true, wind: 10, gusts: 15, turbulence: 8,
      cells: [{ size: 6, birthRate: 25, birthJitter: 1, direction: down, velocity: 30, velocityRange: 20, sway: 3 }] }
    """,
    "count": """
    { type: emitter, shape: line, position: top, width: 100%, speed: 0.7, beginTime: 0.2s, coverFrame: true,
      cells: [{ contents: disc, count: 30, crossing: [2s, 4s], direction: down, flip: auto }] }
    """,
    "sparks": """
    { type: emitter, position: { keyframes: [[20, 20], [40, 30], [20, 20]] }, cells: [
      { birthRate: 12, lifetime: 1s, velocity: 20, emissionRange: pi, fadeIn: 0.3s, fadeOut: 0.3s, cells: [
        { on: death, burst: 4, size: 5, lifetime: 1s, velocity: 12, emissionRange: pi, fadeIn: 0.3s, fadeOut: 0.3s }] }] }
    """,
    "spin":
      "{ type: shape, width: 40, height: 9, rotation: { from: 0, to: 1turn, duration: 0.9s, easing: linear } }",
  ]

  private func ratio(_ name: String, _ keys: String) throws -> Double {
    let clip = try render(Self.layers[name] ?? "", size: "64x48", "fps: 240, \(keys)")
    return Seam.ratio(frameCount: clip.frameCount) { clip.frame($0).premultipliedRGBA }
  }

  @Test(arguments: layers.keys.sorted(), ["0.7s", "3s", "10s", "47.3s"])
  func theLastFrameRunsIntoTheFirst(name: String, duration: String) throws {
    near(try ratio(name, "duration: \(duration)"), 1, within: 0.25)
  }

  @Test(arguments: layers.keys.sorted())
  func aOneShotClipFails(name: String) throws { #expect(try ratio(name, "duration: 3s, loop: false") > 3) }

  @Test(arguments: [
    "{ type: text, text: Hi, fontSize: 20, transition: { move: bottom, duration: 0.5s } }",
    "{ type: image, source: logo.svg, width: 31, position: [20.4, 20.4], transition: { scale: 0, easing: spring } }",
    "{ type: shape, width: 21, height: 9, glow: red, transition: { move: left, delay: 5s } }",
    "{ type: lottie, source: move.json, repeat: once, width: 40 }",
  ])
  func theIntroRunsIntoTheLoop(layer: String) throws {
    let loop = try render(
      "\(Self.layers["snow"] ?? ""), \(layer)", size: "64x48", "fps: 240, duration: 2s, intro: 1.5s")
    let intro = try Composition(loop.scene, on: loop.day, part: .intro)
    func frame(_ index: Int) -> [UInt8] {
      let commands = intro.commands(at: intro.timeline.time(ofFrame: index), workers: loop.workers).commands
      return Rasterizer(workers: loop.workers).bitmap(of: commands, size: intro.size).pixels.withUnsafeBytes(
        Array.init)
    }
    #expect(intro.timeline.frameCount == 360)
    near(
      Seam.ratio(frameCount: 360) { $0 < 3 ? loop.frame($0).premultipliedRGBA : frame($0) }, 1, within: 0.25)
    #expect(frame(0) != loop[0.5].premultipliedRGBA)
  }
}
