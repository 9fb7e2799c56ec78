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
  /// Every file that it was made from.
  package let files: [String]
  /// About the most particles alive at once.
  package let population: Int
  private let stack: LayerStack
  private let view: Affine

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
    files = scene.sources.paths + composer.notes.files
    hasAlpha = !stack.isOpaque
    population = Int(saturating: composer.population)
  }

  /// What is wrong with the files and fonts of a scene that may be too faulty to compose.
  package static func assetProblems(of scene: Scene) -> [Problem] {
    let notes: Notes = Notes()
    let assets: AssetLibrary = AssetLibrary(notes: notes)
    for layer in scene.allLayers where !layer.isHidden {
      _ = assets.artwork(for: layer, dice: Dice(seed: 0))
    }
    return notes.errors
  }

  /// What to draw at `time`, and how many particles are alive then.
  package func commands(at time: Double, workers: Workers) -> (commands: [DrawCommand], particles: Int) {
    let canvas: Canvas = Canvas(size: size, map: view, workers: workers)
    return (stack.commands(on: canvas, Clock(timeline, at: time)), canvas.tally.particles)
  }
}
