import SnowcastKit

func writeGreeting(to path: String, cancellation: Cancellation, progress: (Double) -> Void) throws -> Frame {
  let flakes = Cell("flakes") {
    $0.contents = .sprite(.flake)
    $0.birthRate = 30
    $0.direction = .down
    $0.velocity = 120
  }
  let snow = Emitter(cells: [flakes]) {
    $0.shape = .line
    $0.coversFrame = true
  }
  let scene = Scene(layers: [
    Layer("sky", .gradient(Gradient([.hex(0x0B_1838), .hex(0x8F_A9D4)]))),
    Layer("greeting", .text(Text("Happy holidays") { $0.fontSize = 120 })),
    Layer("snow", .emitter(snow)) {
      $0.position = .percent(50, 0)
      $0.width = .percent(100)
    },
  ]) {
    $0.size = PixelSize(width: 320, height: 180)
    $0.duration = 1
  }

  let renderer = try Renderer(scene)
  try renderer.export(to: [Output(path)], cancellation: cancellation) {
    progress(Double($0.completedFrames) / Double($0.totalFrames))
  }
  return renderer.frame(at: 0.5)
}
