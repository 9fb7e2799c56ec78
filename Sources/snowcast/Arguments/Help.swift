/// The text of `--help`.
enum Help {
  static var overview: String {
    """
    snowcast turns a scene into a seamless video loop, with no display, GPU or browser.

    Usage: snowcast COMMAND [options]

    Commands:
    \(table(Program.commands.map { ($0.name, $0.summary) }))

    Examples:
      snowcast export --preset christmas out.mp4
      snowcast export --preset splash --logo logo.svg --text "Happy holidays" --size phone out.mp4
      snowcast still scene.yaml --time 2s frame.png

    'snowcast COMMAND --help' lists a command's options, and 'snowcast --version' prints the version.
    Exit status: 0 for success, 2 for bad usage or input, 1 for a failure while running.
    """
  }

  static func page(for command: Command) -> String {
    let sections: [String] = command.sections.map { title, options in
      let rows: [(String, String)] = options.map { option in
        (
          (option.letter.map { "-\($0), " } ?? "") + option.flag + (option.value.map { " " + $0 } ?? ""),
          option.help
        )
      }
      return "\(title):\n\(table(rows, width: 20))"
    }
    let examples: String =
      "Examples:\n"
      + command.examples.map { "  snowcast \(command.name) \($0)".trimmingTrailingSpace }.joined(
        separator: "\n")
    let head: [String] = [command.summary + ".", "Usage: snowcast \(command.name) \(command.usage)"]
    return (head + sections + [examples]).joined(separator: "\n\n")
  }

  static func table(_ rows: [(String, String)], width: Int = 0, indent: String = "  ") -> String {
    let width: Int = rows.reduce(width) { max($0, $1.0.count) }
    return rows.map { indent + $0 + String(repeating: " ", count: width - $0.count + 2) + $1 }.joined(
      separator: "\n")
  }
}

extension String {
  fileprivate var trimmingTrailingSpace: String { last == " " ? String(dropLast()) : self }
}
