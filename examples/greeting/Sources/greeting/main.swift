import Glibc
import SnowcastKit

guard CommandLine.arguments.count == 3 else {
  print("Usage: greeting TEXT OUTPUT")
  exit(2)
}

do {
  var scene: Scene = try Scene(preset: "splash", settings: ["size": "640x360", "duration": "2s"])
  scene.setText(CommandLine.arguments[1])
  let renderer: Renderer = try Renderer(scene)
  try await renderer.export(to: [Output(CommandLine.arguments[2])])
  print("Wrote \(renderer.frameCount) frames.")
} catch {
  print(error)
  exit(1)
}
