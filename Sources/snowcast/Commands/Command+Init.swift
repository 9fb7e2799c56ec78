import Glibc
import SnowcastKit

extension Command {
  static let initialize: Command = Command(
    name: "init", usage: "[FILE] [--preset NAME]", summary: "Write a commented scene to start from",
    sections: ["Options": [SceneOptions.preset]], examples: ["", "card.yaml --preset christmas", "- | less"]
  ) { (arguments) throws(SnowcastError) in
    try arguments.refuseOperands(beyond: 1)
    let path: String = arguments.operands.first ?? "scene.yaml"
    var text: String = Preset.starter
    if let name = arguments[SceneOptions.preset] {
      text = try Preset.named(name, at: SceneOptions.preset.place).yaml
    }
    guard path != "-" else { return try Console.print(String(text.dropLast())) }
    let descriptor: Int32 = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
    guard descriptor >= 0 else {
      let cause: String = errno == EEXIST ? "it exists already; name another file" : systemMessage(errno)
      throw .badInput("cannot write \(path.quoted): \(cause)")
    }
    defer { close(descriptor) }
    if let code = Console.write(text, to: descriptor) {
      unlink(path)
      throw .failure("cannot write \(path.quoted): \(systemMessage(code))")
    }
    Console.note("Wrote \(path.quoted). Edit it, and render it with 'snowcast export'.")
  }
}
