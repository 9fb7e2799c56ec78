import Foundation
import SnowcastAssets
import SnowcastKit
import SnowcastTestSupport
import Testing

/// `SNOWCAST_UPDATE_GOLDENS=1` writes the pictures anew and fails, so that each is looked at before it is kept.
struct GoldenTests {
  static let layers = [
    "gradient": """
    { type: gradient, colors: [navy, teal, orange], smooth: true },
    { type: gradient, kind: radial, colors: [white, transparent], width: 50, height: 30 }
    """,
    "shape": """
    { type: shape, path: M10 50Q30 -10 50 50Z, fill: [gold, red], stroke: white, strokeWidth: 2, glow: { radius: 3 } },
    { type: shape, position: [74, 32], width: 24, height: 36, cornerRadius: 6, rotation: 20deg, fill: skyblue }
    """,
    "emitter": """
    { type: emitter, shape: line, position: top, width: 100%, coverFrame: true, wind: 8, cells: [
      { id: far, size: 4, birthRate: 12, direction: down, velocity: 20 },
      { id: near, contents: disc, size: 9, birthRate: 2, direction: down, velocity: 30, color: skyblue }] }
    """,
    "image": "{ type: image, source: logo.svg, width: 60, rotation: -15deg }",
    "clouds": "{ type: clouds, size: 50, cover: 0.3 }",
    "lightning": "{ type: lightning, every: 2s, thickness: 1 }",
    "mountains": "{ type: mountains, anchor: bottom, height: 48, spacing: 40 }",
    "firs": "{ type: firs, anchor: bottom, height: 60, lights: { count: 12, size: 2 } }",
    "precipitation": "{ type: precipitation, kind: hail, rate: 30, wind: 6m/s, scale: 6 }",
    "lottie": "{ type: lottie, source: move.json }",
    "text": "{ type: text, text: Let it snow, fontSize: 24, weight: bold, width: 80, shadow: black }",
    "progress": """
    { type: progress, progress: 0.7, width: 40, thickness: 5, position: [50%, 26] },
    { type: progress, style: bar, progress: 0.3, width: 70, thickness: 5, position: [50%, 55], color: gold }
    """,
    "group": """
    { type: group, opacity: 0.6, rotation: 10deg, shadow: { color: black, radius: 1, offset: [4, 4] }, layers: [
      { type: shape, shape: ellipse, width: 40, offset: [-12, 0], fill: red },
      { type: shape, shape: ellipse, width: 40, offset: [12, 0], fill: white }] }
    """,
  ]

  @Test(arguments: layers.keys.sorted())
  func aLayerLooksAsItDid(type: String) throws {
    let clip = try render(Self.layers[type] ?? "", size: "96x64", "background: '#203050', duration: 2s")
    let path = "\(Project.root)/Tests/SnowcastKitTests/Goldens/\(type).png"
    let time = type == "lightning" ? 0.56 : 0.25
    guard ProcessInfo.processInfo.environment["SNOWCAST_UPDATE_GOLDENS"] == nil else {
      try clip.exportStill(at: Seconds(time), to: [Output(path)])
      Issue.record("wrote \(path); look at it, and run the tests again without the switch")
      return
    }
    let golden = try PictureFile.open(path).draw(region: Rect(size: .one), size: clip.scene.size, time: 0)
    let (expected, actual) = (golden.pixels.withUnsafeBytes(Array.init), clip[time].premultipliedRGBA)
    let difference = zip(expected, actual).map { max($0, $1) - min($0, $1) }
    // Glyphs differ between versions of a font, and edges between versions of Cairo.
    let isSame =
      type == "text"
      ? Seam.step(expected, actual) < 5 : Seam.step(expected, actual) < 0.3 && difference.max() ?? 0 <= 24
    guard !isSame else { return }
    let stem = NSTemporaryDirectory() + "snowcast-golden-\(type)"
    for (name, bytes) in ["expected": expected, "actual": actual, "difference": difference] {
      let arguments = "ffmpeg -y -f rawvideo -pix_fmt rgb0 -s 96x64 -i -".components(separatedBy: " ")
      try Tool.run(arguments + ["\(stem)-\(name).png"], input: bytes)
    }
    Issue.record("\(type) has changed: see \(stem)-expected.png, -actual.png and -difference.png")
  }
}
