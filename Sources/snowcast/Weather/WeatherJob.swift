import Foundation
import SnowcastKit

/// One run of `snowcast weather`, with its options checked before anything is fetched.
struct WeatherJob {
  let arguments: Arguments
  let source: WeatherSource?
  let feedOptions: FeedOptions
  /// Empty when it only explains.
  let outputs: [Output]
  let maxAge: Double?
  let units: DisplayUnits
  let phrases: Phrasebook
  private let document: SceneDocument
  private let inputs: [String]

  init(_ given: Arguments) throws(SnowcastError) {
    source = try WeatherOptions.source(given)
    guard !given.operands.contains(where: { $0.contains("://") }) else {
      throw .badInput("a URL cannot be the scene or the output; a feed's URL goes after --feed")
    }
    feedOptions = try WeatherOptions.feedOptions(given)
    try source?.check(feedOptions)
    _ = try WeatherOptions.manual(given).reading()
    let namesScene: Bool =
      given.operands.count > 1
      || [".yaml", ".yml", ".json"].contains { given.operands.first?.lowercased().hasSuffix($0) == true }
    arguments =
      namesScene || given.has(SceneOptions.preset)
      ? given : try given.adding(SceneOptions.preset, "weather-card")
    let namesOutput: Bool =
      given.operands.count > (namesScene ? 1 : 0)
      || ExportJob.sections.contains { $0.key == "Output" && $0.value.contains(where: given.has) }
    let file: String?
    if namesOutput || !given.has(WeatherOptions.explain) || given.has(WeatherOptions.watch) {
      (file, outputs) = try OutputOptions.operands(arguments)
    } else {
      (file, outputs) = (given.operands.first, [])
    }
    inputs =
      [source?.path, given[WeatherOptions.phrases]].compactMap { $0 } + WeatherOptions.headerFiles(given)
    document = try SceneOptions.document(arguments, file: file)
    let limit: Seconds? = try given.value(WeatherOptions.maxAge, within: Bounds(0.1...1e10))
    maxAge = limit?.value ?? (given.has(WeatherOptions.watch) ? 3 * 3600 : nil)
    units = try given.value(WeatherOptions.units) ?? .metric
    phrases = try Phrasebook(
      language: given[WeatherOptions.language] ?? "en", file: given[WeatherOptions.phrases])
    // A mistake in the scene should not cost a request, nor wait for the end of an outage.
    _ = try scene(for: Outlook(Conditions(), sun: nil), isStale: false)
  }

  func read(at now: Date, isCancelled: @escaping @Sendable () -> Bool = { false }) throws(SnowcastError)
    -> DatedReading
  {
    var options: FeedOptions = feedOptions
    (options.now, options.isCancelled) = (now, isCancelled)
    let manual: ManualWeather = WeatherOptions.manual(arguments)
    var reading: WeatherReading = try manual.reading(over: source?.read(options))
    reading.conditions.place = arguments[WeatherOptions.place] ?? reading.conditions.place
    if !outputs.isEmpty {
      do { try reading.conditions.requireKnownSky() } catch {
        throw error.located(at: Place(file: reading.source))
      }
    }
    if reading.conditions.precipitation == nil {
      reading.warnings.append(
        Problem("the feed does not say whether anything falls", at: Place(file: reading.source)))
    }
    return DatedReading(reading, taken: now)
  }

  /// By name, with what `--set` gives in place of the weather's own values.
  func variables(for outlook: Outlook, isStale: Bool) -> [(key: String, value: String)] {
    var values: [String: String] = outlook.variables(units: units, phrases: phrases, isStale: isStale)
    for name in arguments.all(SceneOptions.set).map({ $0.prefix { $0 != "=" }.trimmed })
    where values[name] != nil {
      values[name] = document.root["variables"]?[name]?.text
    }
    return values.sorted { $0.key < $1.key }
  }

  func scene(for outlook: Outlook, isStale: Bool) throws(SnowcastError) -> Scene {
    var document: SceneDocument = document
    for (name, value) in variables(for: outlook, isStale: isStale) {
      document.define(name, as: Node(literal: value, at: Place(file: "${\(name)}")))
    }
    var scene: Scene = try SceneOptions.scene(document, arguments)
    scene.show(outlook)
    return scene
  }

  /// Explains the picture if asked to, and writes it.
  func deliver(_ picture: WeatherPicture, since start: ContinuousClock.Instant) throws(SnowcastError) {
    let warnings: JSONValue = .array(picture.warnings.map { .string($0.description) })
    if arguments.has(WeatherOptions.explain), !arguments.has(.json) {
      let isTaken: Bool = (outputs.map(\.path) + arguments.all(OutputOptions.intro)).contains("-")
      if isTaken { Console.note(picture.explanation) } else { try Console.print(picture.explanation) }
    }
    let extra: [(String, JSONValue)] = picture.jsonMembers + [("weatherWarnings", warnings)]
    if outputs.isEmpty {
      guard arguments.has(.json) else { return }
      try Console.print(JSONValue.object(picture.jsonMembers + [("warnings", warnings)]).text)
    } else if isStill {
      var scene: Scene = picture.scene
      scene.sources.paths += inputs
      let renderer: Renderer = try OutputOptions.renderer(for: scene, arguments)
      for warning in renderer.warnings { Console.report(warning, as: .warning) }
      let report: ExportReport = try renderer.exportStill(to: outputs, cancellation: Interruption.watch())
      try Summary(report, of: renderer, since: start, extraJSON: extra).show(arguments)
    } else {
      try ExportJob.run(
        scene: picture.scene, outputs: outputs, arguments: arguments, since: start, extraInputs: inputs,
        extraJSON: extra)
    }
  }

  /// `still` cannot read a feed, so here a PNG gets the first frame, given only options that `still` has.
  private var isStill: Bool {
    let shared: [Option] = Command.still.options
    return ExportJob.sections.flatMap(\.value).filter(arguments.has).allSatisfy(shared.contains)
      && outputs.allSatisfy { ($0.format ?? (try? OutputFormat.inferred(fromPath: $0.path))) == .png }
  }
}

extension Arguments {
  /// As if the option had been typed too.
  fileprivate func adding(_ option: Option, _ value: String) throws(SnowcastError) -> Arguments {
    let typed: [String] = command.options.flatMap { known in
      all(known).map { known.value == nil ? known.flag : "\(known.flag)=\($0)" }
    }
    return try Arguments((typed + ["\(option.flag)=\(value)", "--"] + operands)[...], for: command)
  }
}
