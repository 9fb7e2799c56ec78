import SnowcastKit

extension Command {
  static let presets: Command = Command(
    name: "presets", usage: "[--json]", summary: "List the built-in scenes", sections: ["Options": [.json]],
    examples: ["", "--json"], operands: .nothing
  ) { (arguments) throws(SnowcastError) in
    try arguments.refuseOperands(beyond: 0)
    guard !arguments.has(.json) else {
      let list: [JSONValue] = Preset.all.map {
        ["name": .string($0.name), "description": .string($0.description)]
      }
      return try Console.print(JSONValue.array(list).text)
    }
    try Console.print(Help.table(Preset.all.map { ($0.name, $0.description) }, indent: ""))
  }
}
