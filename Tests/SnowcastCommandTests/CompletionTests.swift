import SnowcastTestSupport
import Testing

struct CompletionTests {
  /// What is typed before Tab, and what it becomes. Nothing is added where nothing fits.
  static let lines: KeyValuePairs<String, String> = [
    "exp": "export", "--vers": "--version", "help insp": "help inspect", "completions fi": "completions fish",
    "export --pre": "export --preset", "export --preset chr": "export --preset christmas",
    "export --preset=chr": "export --preset=christmas", "still --size pho": "still --size phone",
    "export --format boo": "export --format bootanimation", "weather --codec he": "weather --codec hevc",
    "inspect --for sig": "inspect --for signage", "weather --provider op": "weather --provider open-meteo",
    "batch --sizes story,sq": "batch --sizes story,square", "check sce": "check scene.yaml",
    "export --logo log": "export --logo logo.svg", "export --logo=log": "export --logo=logo.svg",
    "export -o mov": "export -o move.json", "export --quiet sce": "export --quiet scene.yaml",
    "export --text sce": "export --text sce", "export --preset sce": "export --preset sce",
    "export --sequence sce": "export --sequence sce", "presets sce": "presets sce",
    "still --cod": "still --cod", "export --place still --cod": "export --place still --codec",
  ]

  private func folder(for shell: String) throws -> ScratchFolder {
    let folder = try SampleScene.folder(with: smallScene)
    try folder.write("_snowcast", folder.snowcast("completions \(shell)").succeeded().text)
    return folder
  }

  /// Presses Tab and Return in a real terminal, where `snowcast` only notes its arguments.
  @Test(
    .enabled(if: isInstalled("zsh") && isInstalled("script")),
    arguments: [
      ("bash", "--norc", "source ./_snowcast"),
      ("zsh", "-f", "autoload compinit; compinit -u -D; source ./_snowcast"),
      ("zsh", "-f", "fpath+=($PWD); autoload compinit; compinit -u -D"),
    ])
  func tabCompletes(shell: String, flag: String, setup: String) throws {
    let folder = try folder(for: shell)
    let keys =
      [setup, "snowcast() { echo \"$*\" >> typed; }"] + Self.lines.map { "snowcast \($0.key)\t" } + ["exit\n"]
    try Tool.run(
      ["HOME=" + folder.path, "TERM=vt100", "script", "-qec", "\(shell) \(flag) -i", "/dev/null"],
      in: folder.path, input: Array(keys.joined(separator: "\n").utf8)
    ).succeeded()
    let typed = String(decoding: try folder.read("typed"), as: UTF8.self).split(separator: "\n")
    #expect(typed.map(String.init) == Self.lines.map(\.value))
  }

  @Test(.enabled(if: isInstalled("fish"))) func fishCompletes() throws {
    let folder = try folder(for: "fish")
    let script = """
      source ./_snowcast
      for line in $argv
        set -l words (string split ' ' -- $line)
        set -l offered (complete -C "snowcast $line" | string split -f 1 \\t)
        set -q offered[1]; and set words[-1] $offered[1]
        echo "$words"
      end
      """
    let run = try Tool.run(
      ["HOME=" + folder.path, "fish", "--no-config", "-c", script, "--"] + Self.lines.map(\.key),
      in: folder.path)
    #expect(run.text.split(separator: "\n").map(String.init) == Self.lines.map(\.value))
    #expect(run.errors == "")
  }

  @Test(arguments: [
    ("completions", "name the shell. Usage: snowcast completions bash|zsh|fish"),
    ("completions fishh", "there are no completions for 'fishh'; did you mean 'fish'?"),
  ])
  func aShellMustBeNamed(line: String, message: String) throws {
    let run = try ScratchFolder().snowcast(line)
    #expect(run.errors == "snowcast: error: \(message)\n")
    #expect(run.status == 2 && run.output.isEmpty)
  }

  @Test(.enabled(if: isInstalled("man"))) func theManualPageHoldsEveryLineOfHelp() throws {
    let folder = try ScratchFolder()
    try folder.write("snowcast.1", folder.snowcast("manual").succeeded().text)
    let page = try Tool.run(
      ["MANWIDTH=80", "LC_ALL=C.UTF-8", "man", "--warnings=w", "-l", "./snowcast.1"], in: folder.path
    ).succeeded()
    #expect(page.errors == "")
    func squeezed(_ text: some StringProtocol) -> String { String(text.filter { !$0.isWhitespace }) }
    let text = squeezed(page.text)
    let commands = try folder.snowcast("--help").text.split(separator: "\n").drop { $0 != "Commands:" }
      .dropFirst().prefix { $0.hasPrefix(" ") }.map { $0.split(separator: " ")[0] }
    #expect(commands.contains("export") && commands.contains("manual"))
    for command in commands {
      for line in try folder.snowcast("\(command) --help").succeeded().text.split(separator: "\n") {
        let words = line.hasPrefix("Usage:") ? line.dropFirst(6) : line.last == ":" ? line.dropLast() : line
        #expect(text.contains(squeezed(words)), "\(command): \(line)")
      }
    }
  }
}
