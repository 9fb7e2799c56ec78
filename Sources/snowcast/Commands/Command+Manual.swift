import SnowcastKit

extension Command {
  static let manual: Command = Command(
    name: "manual", usage: "", summary: "Print the manual page, for man", sections: [:],
    examples: ["| man -l -"], operands: .nothing
  ) { (arguments) throws(SnowcastError) in
    try arguments.refuseOperands(beyond: 0)
    try Console.print(ManualPage.text(for: Program.commands))
  }
}
