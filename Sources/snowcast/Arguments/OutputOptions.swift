import SnowcastKit

extension OutputFormat: Choice {}
extension Codec: Choice {}
extension Quality: Choice {}

/// The options that say where and how to write.
enum OutputOptions {
  static let output: Option = Option(
    "output", "FILE", letter: "o", repeats: true, "Another output; - is standard output")
  static let format: Option = Option(
    "format", "FORMAT", "In place of the extension: \(names(OutputFormat.self))")
  static let quality: Option = Option("quality", "LEVEL", "draft, standard (default) or best")
  static let codec: Option = Option("codec", "CODEC", names(Codec.self))
  static let crf: Option = Option("crf", "N", "The codec's own quality number; lower is better")
  static let intro: Option = Option("intro", "FILE", "Also write the scene's lead-in")
  static let threads: Option = Option("threads", "N", "How many draw; never changes the output")

  static let running: [Option] = [threads, .json, .quiet]

  private static func names<Value: Choice>(_ type: Value.Type) -> String {
    type.allCases.map(\.rawValue).joined(separator: ", ")
  }

  /// Splits `[SCENE] [OUTPUT]`, either of which an option can stand in for.
  static func operands(_ arguments: Arguments) throws(SnowcastError) -> (scene: String?, outputs: [Output]) {
    let hasPreset: Bool = arguments.has(SceneOptions.preset)
    try arguments.refuseOperands(beyond: 2)
    var names: ArraySlice<String> = arguments.operands[...]
    let needsOutput: Bool = !arguments.has(output) && arguments[format]?.lowercased() != "null"
    let looksLikeScene: Bool = [".yaml", ".yml", ".json"].contains {
      names.first?.lowercased().hasSuffix($0) == true
    }
    let scene: String? =
      names.count == 2 || looksLikeScene || !(hasPreset || needsOutput) ? names.popFirst() : nil
    var paths: [String] = names + arguments.all(output)
    if paths.isEmpty {
      guard !needsOutput else {
        throw .badInput(
          "name the file to write. Usage: snowcast \(arguments.command.name) \(arguments.command.usage)")
      }
      paths = ["/dev/null"]
    }
    if arguments.has(.json), (paths + arguments.all(intro)).contains("-"),
      needsOutput || arguments.has(output)
    {
      throw .badInput("--json and the output '-' would both write to standard output")
    }
    return (scene, try paths.map { (path) throws(SnowcastError) in try self.output(path, arguments) })
  }

  static func output(_ path: String, _ arguments: Arguments) throws(SnowcastError) -> Output {
    Output(
      path, format: try arguments.value(format), codec: try arguments.value(codec),
      quality: try arguments.value(quality) ?? .standard, crf: try arguments.value(crf))
  }

  static func renderer(for scene: Scene, _ arguments: Arguments) throws(SnowcastError) -> Renderer {
    try Renderer(
      scene, on: SceneOptions.day(arguments), threads: arguments.value(threads, within: Bounds(1...1024)))
  }
}
