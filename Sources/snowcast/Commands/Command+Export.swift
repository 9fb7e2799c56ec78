import SnowcastKit

extension Command {
  static let export: Command = Command(
    name: "export", usage: "[SCENE] [options] OUTPUT", summary: "Render a scene to a video loop",
    sections: [
      "Scene": SceneOptions.scene, "Brand": SceneOptions.brand,
      "Output": [
        OutputOptions.output, OutputOptions.intro, OutputOptions.format, OutputOptions.quality,
        OutputOptions.codec,
        OutputOptions.crf,
      ],
      "Running": OutputOptions.running,
    ],
    examples: [
      "--preset christmas out.mp4",
      "--preset splash --logo logo.svg --text \"Happy holidays\" --size phone out.mp4",
      "scene.yaml --duration 6s --set snow.near.birthRate=40 out.webm",
    ]
  ) { (arguments) throws(SnowcastError) in
    let start: ContinuousClock.Instant = .now
    let (file, outputs): (String?, [Output]) = try OutputOptions.operands(arguments)
    let scene: Scene = try SceneOptions.scene(SceneOptions.document(arguments, file: file), arguments)
    let renderer: Renderer = try OutputOptions.renderer(for: scene, arguments)
    var intro: Output?
    if let path = arguments[OutputOptions.intro] { intro = try OutputOptions.output(path, arguments) }
    for warning in renderer.warnings { Console.report(warning, as: .warning) }
    let bar: ProgressBar? = arguments.has(.quiet) ? nil : ProgressBar()
    defer { bar?.clear() }
    let report: ExportReport = try renderer.export(
      to: outputs, intro: intro, cancellation: Interruption.watch()
    ) {
      bar?.show($0)
    }
    bar?.clear()
    try Summary(report, of: renderer, since: start).show(arguments)
  }
}
