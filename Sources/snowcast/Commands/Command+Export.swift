import SnowcastKit

extension Command {
  static let export: Command = Command(
    name: "export", usage: "[SCENE] [options] OUTPUT", summary: "Render a scene to a video loop",
    sections: ExportJob.sections,
    examples: [
      "--preset christmas out.mp4",
      "--preset splash --logo logo.svg --text \"Happy holidays\" --size phone out.mp4",
      "scene.yaml --duration 6s --set snow.near.birthRate=40 out.webm",
    ]
  ) { (arguments) throws(SnowcastError) in
    let start: ContinuousClock.Instant = .now
    let (file, outputs): (String?, [Output]) = try OutputOptions.operands(arguments)
    let scene: Scene = try SceneOptions.scene(SceneOptions.document(arguments, file: file), arguments)
    try ExportJob.run(scene: scene, outputs: outputs, arguments: arguments, since: start)
  }
}
