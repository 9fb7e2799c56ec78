import SnowcastCore
import SnowcastKernels
import SnowcastRaster
import SnowcastScene

/// A scene with its units, defaults, assets and timing settled for one size and one day.
///
/// Everything that can go wrong does so here. After that, drawing a frame cannot fail, and can be done for
/// any time, in any order, on any thread.
package struct Composition: Sendable {
  package let size: PixelSize
  package let timeline: Timeline
  package let hasAlpha: Bool
  package let warnings: [Problem]
  /// Every file that it was made from, and those that its hidden layers name.
  package let files: [String]
  /// About the most particles alive at once.
  package let population: Int
  private let stack: LayerStack
  private let view: Affine
  private let layout: Layout
  private let shown: [Int]

  /// - Parameter scene: One that was read or has been checked.
  package init(_ scene: Scene, on day: Day, part: Timeline.Part = .main, workers: Workers = .all)
    throws(SnowcastError)
  {
    size = scene.size
    timeline = Timeline(scene, part: part)
    let composer: Composer = Composer(scene, on: day, timeline: timeline, workers: workers)
    view = composer.canvas.map
    stack = try composer.compose()
    warnings = Problem.inReadingOrder(composer.notes.warnings)
    files = scene.sources.paths + composer.notes.files + scene.allLayers.flatMap(\.files)
    hasAlpha = !stack.isOpaque
    population = Int(saturating: composer.population)
    (layout, shown) = (composer.layout, composer.layout.items.indices.filter(composer.isShown))
  }

  /// What is wrong with the files, fonts and ids of a scene that may be too faulty to compose.
  package static func assetProblems(of scene: Scene) -> [Problem] {
    let notes: Notes = Notes()
    let assets: AssetLibrary = AssetLibrary(notes: notes)
    let layers: [Layer] = scene.allLayers
    var ids: Set<String> = []
    for layer in layers {
      if let id = layer.id, !ids.insert(id).inserted {
        notes.refuse("two layers have the id \(id.quoted)", at: layer.origin.place)
      }
    }
    for layer in layers where !layer.isHidden {
      _ = assets.artwork(for: layer, dice: Dice(seed: 0))
      let ground: String? =
        if case .emitter(let emitter) = layer.content { emitter.landing?.target } else { nil }
      for case (let key, let id?) in [("pin", layer.pin), ("land", ground)]
      where !id.isEmpty && !ids.contains(id) {
        notes.refuse(unknown: id, among: ids, key: key, of: layer)
      }
    }
    return notes.errors
  }

  /// Where each layer that shows is in the first frame, back to front.
  package var boxes: [LayerBox] { shown.map { LayerBox(of: $0, in: layout, Clock(timeline, at: 0)) } }

  /// What to draw at `time`, and how many particles are alive then.
  package func commands(at time: Double, workers: Workers) -> (commands: [DrawCommand], particles: Int) {
    let canvas: Canvas = Canvas(size: size, map: view, workers: workers)
    return (stack.commands(on: canvas, Clock(timeline, at: time)), canvas.tally.particles)
  }
}

extension Layer {
  fileprivate var files: [String] {
    switch content {
    case .image(let image): [image.source.path]
    case .lottie(let lottie): [lottie.source.path]
    default: []
    }
  }
}
