import SnowcastKit

/// What every command that ends in an export does once it has its scene.
enum ExportJob {
  static let sections: KeyValuePairs<String, [Option]> = [
    "Scene": SceneOptions.scene, "Brand": SceneOptions.brand,
    "Output": [
      OutputOptions.output, OutputOptions.intro, OutputOptions.format, OutputOptions.quality,
      OutputOptions.codec, OutputOptions.crf,
    ],
    "Running": OutputOptions.running,
  ]

  /// Renders, writes and reports. It can be called any number of times in one process.
  /// - Parameters:
  ///   - extraInputs: Further files that no output may replace.
  ///   - extraJSON: Goes in the top level of `--json`.
  static func run(
    scene: Scene, outputs: [Output], arguments: Arguments, since start: ContinuousClock.Instant,
    extraInputs: [String] = [], extraJSON: [(String, JSONValue)] = []
  ) throws(SnowcastError) {
    let renderer: Renderer = try OutputOptions.renderer(for: scene, arguments)
    var intro: Output?
    if let path = arguments[OutputOptions.intro] { intro = try OutputOptions.output(path, arguments) }
    try OutputGuard.check(outputs + [intro].compactMap(\.self), inputs: extraInputs)
    for warning in renderer.warnings { Console.report(warning, as: .warning) }
    let bar: ProgressBar? = arguments.has(.quiet) ? nil : ProgressBar()
    defer { bar?.clear() }
    let report: ExportReport = try renderer.export(
      to: outputs, intro: intro, cancellation: Interruption.watch()
    ) {
      bar?.show($0)
    }
    bar?.clear()
    try Summary(report, of: renderer, since: start, extraJSON: extraJSON).show(arguments)
  }
}
