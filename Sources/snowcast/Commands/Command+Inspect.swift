import SnowcastKit

extension Command {
  static let inspect: Command = Command(name: "inspect", usage: "", summary: "", sections: [:], examples: [])
  { _ in }
}
