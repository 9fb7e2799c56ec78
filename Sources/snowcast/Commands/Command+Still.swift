import SnowcastKit

extension Command {
  private static let time: Option = Option("time", "TIME", "The moment to draw, such as 2.5s (default: 0)")
  private static let frame: Option = Option("frame", "N", "The frame to draw, counted from 0")

  static let still: Command = Command(
    name: "still", usage: "[SCENE] [options] [--time T | --frame N] OUTPUT",
    summary: "Render one frame to a picture",
    sections: [
      "Scene": SceneOptions.scene, "Brand": SceneOptions.brand + [DeliveryOptions.over],
      "Output": [time, frame, OutputOptions.output, OutputOptions.format], "Running": OutputOptions.running,
    ],
    examples: ["--preset christmas --size 4k poster.png", "scene.yaml --time 2.5s frame.png"]
  ) { (arguments) throws(SnowcastError) in
    let start: ContinuousClock.Instant = .now
    try arguments.refuseTogether(time, frame)
    let (file, outputs): (String?, [Output]) = try OutputOptions.operands(arguments)
    var scene: Scene = try SceneOptions.scene(SceneOptions.document(arguments, file: file), arguments)
    try DeliveryOptions.applyBackdrop(to: &scene, arguments)
    let renderer: Renderer = try OutputOptions.renderer(for: scene, arguments)
    // A loop goes on for ever, but a one-shot clip ends.
    let last: Double = scene.loops ? 1e6 : scene.frameRate.seconds(frames: renderer.frameCount)
    var moment: Seconds = try arguments.value(time, within: Bounds(0...last)) ?? 0
    if let index: Int = try arguments.value(
      frame, within: Bounds(0...(scene.loops ? 1e6 : Double(renderer.frameCount - 1))))
    {
      moment = Seconds(scene.frameRate.seconds(frames: index))
    }
    for warning in renderer.warnings { Console.report(warning, as: .warning) }
    let report: ExportReport = try renderer.exportStill(
      at: moment, to: outputs, cancellation: Interruption.watch())
    try Summary(report, of: renderer, since: start).show(arguments)
  }
}
