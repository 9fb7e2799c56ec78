import SnowcastCore
import SnowcastRaster
import SnowcastScene

/// Makes each layer ready to draw.
extension Composer {
  /// For the unfinished pictures of layers that are rehearsed at once. Each takes about four frames.
  private static let memoryForRehearsals: Int = 512_000_000

  /// The performers of layers that have artwork, in the order of `indices`.
  func rehearse(_ indices: [Int]) -> [[Performer]] {
    let (layout, timeline, size, map): (Layout, Timeline, PixelSize, Affine) = (
      layout, clock.timeline, canvas.size, canvas.map
    )
    let threads: Int = canvas.workers.count
    let lanes: Workers = Workers(
      count: min(threads, indices.count, Self.memoryForRehearsals / (size.area * 16)))
    let results: [(performers: [Performer], errors: [Problem], warnings: [Problem])] = lanes.map(
      indices.count
    ) {
      let notes: Notes = Notes()
      let canvas: Canvas = Canvas(size: size, map: map, workers: Workers(count: threads / lanes.count))
      let rehearsal: Rehearsal = Rehearsal(
        layout: layout, canvas: canvas, clock: Clock(timeline, at: 0, notes: notes))
      return (rehearsal.performers(for: indices[$0]), notes.errors, notes.warnings)
    }
    return zip(indices, results).map { index, result in
      notes.add(errors: result.errors, warnings: result.warnings)
      // What has something to report is drawn each time, so that it is reported at its present line.
      if result.errors.isEmpty, result.warnings.isEmpty {
        stills?.keep(result.performers, for: index, of: self)
      }
      return result.performers
    }
  }

  func makePerformers(for index: Int) -> [Performer] {
    let layer: Layer = layout.items[index].layer
    let whole: Performer
    switch layer.content {
    case .group:
      let parts: [Performer] = performers(in: index)
      guard !isPlain(index) else { return parts }
      let stack: LayerStack = LayerStack(parts, on: canvas)
      if stack.isOpaque, isSolid(index) { hasOpaqueGroup = true }
      whole = stack.isStill ? .still(stack.commands(on: canvas, clock)) : .moving(stack.commands)
    case .emitter(let emitter): whole = particles(emitter, at: index)
    case .clouds(let clouds): whole = particles(clouds, at: index)
    default: return stills?.performers(for: index, of: self) ?? rehearse([index])[0]
    }
    return [surrounding(whole, layer).blended(as: index, in: layout, on: canvas, clock)]
  }

  /// A plain group only places its members, which can then be flattened with their neighbours outside it.
  private func isPlain(_ index: Int) -> Bool {
    let (layer, trial): (Layer, Clock) = (layout.items[index].layer, clock.fresh)
    return layout.opacity(of: index, trial) == 1 && !trial.wasNeeded && layer.blend == .normal
      && layer.glow == nil
      && layer.shadow == nil
  }

  private func surrounding(_ performer: Performer, _ layer: Layer) -> Performer {
    performer.then(on: canvas, clock) {
      Halo.all(of: layer, $0)
    } step: {
      Halo.surround($0, with: $1, on: $2)
    }
  }
}
