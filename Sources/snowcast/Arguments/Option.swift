import SnowcastKit

/// A flag, declared once for the parser and for `--help`.
struct Option: Sendable, Hashable {
  /// Without the dashes.
  let name: String
  /// What its value is called in the help. Nil for a switch.
  let value: String?
  let help: String
  let letter: Character?
  let repeats: Bool

  init(_ name: String, _ value: String?, letter: Character? = nil, repeats: Bool = false, _ help: String) {
    (self.name, self.value, self.letter, self.repeats, self.help) = (name, value, letter, repeats, help)
  }

  /// A switch.
  init(_ name: String, letter: Character? = nil, _ help: String) {
    self.init(name, nil, letter: letter, help)
  }

  var flag: String { "--" + name }

  /// For messages about its value.
  var place: Place { Place(file: flag) }

  static let help: Option = Option("help", letter: "h", "Show this page")
  static let json: Option = Option("json", "Print one JSON result on standard output")
  static let quiet: Option = Option("quiet", letter: "q", "Show no progress")
}
