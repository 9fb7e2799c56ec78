import SnowcastKit

extension Command {
  static let weather: Command = Command(name: "weather", usage: "", summary: "", sections: [:], examples: [])
  { _ in }
}
