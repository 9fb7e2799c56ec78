import SnowcastCore
import SnowcastKernels
import SnowcastRaster
import SnowcastScene

/// Does the work of making a `Composition`.
final class Composer {
  let scene: Scene
  let notes: Notes = Notes()
  let canvas: Canvas
  /// At the first frame of the loop.
  let clock: Clock
  let assets: AssetLibrary
  let stills: StillCache? = StillCache.current
  private(set) var layout: Layout
  private(set) var dice: [Dice] = []
  /// By id.
  private(set) var indices: [String: Int] = [:]
  /// About how many particles the emitters so far keep alive.
  var population: Double = 0
  /// Whether a group that is drawn as one picture hides all that is behind it.
  var hasOpaqueGroup: Bool = false
  private var performers: [Int: [Performer]] = [:]
  private var members: [Int?: [Int]] = [:]
  private var underWay: Set<Int> = []
  private var hidden: Set<Int> = []
  private let day: Day

  init(_ scene: Scene, on day: Day, timeline: Timeline, workers: Workers) {
    (self.scene, self.day) = (scene, day)
    let scale: Double = scene.size.vector.min() / scene.design.vector.min()
    canvas = Canvas(size: scene.size, map: Affine(scale: SIMD2(repeating: scale)), workers: workers)
    clock = Clock(timeline, at: 0, notes: notes)
    assets = AssetLibrary(notes: notes)
    layout = Layout(frame: scene.size.vector / scale, safeArea: scene.safeArea)
  }

  func compose() throws(SnowcastError) -> LayerStack {
    add(scene.layers, to: nil, dice: Dice(seed: UInt64(truncatingIfNeeded: scene.seed)), isShown: true)
    resolvePins()
    checkLandings()
    try stopOnErrors()
    checkArea()
    stills?.age()
    prepareEmitters()
    try stopOnErrors()
    prepareArtwork()
    let background: Animated<Color> = scene.background
    let ground: Performer = Performer(on: canvas, clock) { _, clock in [.fill(clock(background).channels)] }
    var stack: LayerStack = LayerStack([ground] + performers(in: nil), on: canvas)
    try stopOnErrors()
    stack.isOpaque = stack.isOpaque || hasOpaqueGroup || isAlwaysCovered
    return stack
  }

  private func stopOnErrors() throws(SnowcastError) {
    guard notes.errors.isEmpty else {
      throw SnowcastError(.badInput, problems: Problem.inReadingOrder(notes.errors))
    }
  }

  private func add(_ layers: [Layer], to group: Int?, dice parent: Dice, isShown: Bool) {
    var unnamed: [LayerType: Int] = [:]
    for written in layers {
      var layer: Layer = written.adapted(to: scene.size).expandingPrecipitation(in: scene, clock)
      let children: [Layer] = layer.children
      layer.children = []
      // An id picks the same numbers wherever the layer is moved to.
      unnamed[layer.content.type, default: 0] += layer.id == nil ? 1 : 0
      let own: Dice =
        layer.id.map { Dice(seed: UInt64(truncatingIfNeeded: scene.seed))[$0] }
        ?? parent[layer.content.type.rawValue][unnamed[layer.content.type] ?? 0]
      // A layer that is out of season is loaded all the same, so that a missing file shows before its day.
      let artwork: (any Artwork)? = isShown && !layer.isHidden ? assets.artwork(for: layer, dice: own) : nil
      let index: Int = layout.items.count
      layout.items.append(Layout.Item(layer: layer, artwork: artwork, group: group))
      dice.append(own)
      members[group, default: []].append(index)
      if !isShown || layer.isHidden || layer.when?.contains(day) == false || layer.isEmpty {
        hidden.insert(index)
      }
      if let id = layer.id, indices.updateValue(index, forKey: id) != nil {
        notes.refuse("two layers have the id \(id.quoted)", at: layer.origin.place)
      }
      add(children, to: index, dice: own, isShown: isShown && !layer.isHidden)
    }
  }

  /// The layer with an id that `key` of `layer` names.
  func index(of id: String, key: String, of layer: Layer) -> Int? {
    if indices[id] == nil { notes.refuse(unknown: id, among: indices.keys, key: key, of: layer) }
    return indices[id]
  }

  private func resolvePins() {
    for (index, item) in layout.items.enumerated() {
      layout.items[index].pin = item.layer.pin.flatMap { self.index(of: $0, key: "pin", of: item.layer) }
    }
    for (index, item) in layout.items.enumerated() {
      let chain: [Int] = Array(
        sequence(first: index) { self.layout.items[$0].pin ?? self.layout.items[$0].group }.prefix(
          Limits.sceneNesting + 1))
      if chain.count > Limits.sceneNesting, item.pin != nil {
        let cause: String =
          Set(chain).count < chain.count ? "in a circle" : "deeper than the limit of \(Limits.sceneNesting)"
        notes.refuse(
          "pin: \(item.layer.name) is among layers that are pinned to each other \(cause)",
          at: item.layer.origin.place)
      }
    }
  }

  private func checkLandings() {
    for item in layout.items where !item.layer.isHidden {
      guard case .emitter(let emitter) = item.layer.content, let landing = emitter.landing else { continue }
      _ = index(of: landing.target, key: "land", of: item.layer)
    }
  }

  func isShown(_ index: Int) -> Bool {
    sequence(first: index) { self.layout.items[$0].pin ?? self.layout.items[$0].group }
      .allSatisfy { sequence(first: $0) { self.layout.items[$0].group }.allSatisfy { !hidden.contains($0) } }
  }

  /// Emitters come first, so that too many particles are refused before anything is drawn.
  private func prepareEmitters() {
    for index in layout.items.indices
    where [.emitter, .clouds].contains(layout.items[index].layer.content.type) {
      if notes.errors.isEmpty { _ = performers(for: index) }
    }
  }

  /// Most artwork is drawn by one thread, so the layers are shared out. Mountains share out their own columns.
  private func prepareArtwork() {
    var wanted: [Int] = []
    for (index, item) in layout.items.enumerated()
    where item.artwork != nil && !(item.artwork is MountainsArtwork) && isShown(index)
      && performers[index] == nil
    {
      performers[index] = stills?.performers(for: index, of: self)
      if performers[index] == nil { wanted.append(index) }
    }
    for (index, made) in zip(wanted, rehearse(wanted)) { performers[index] = made }
  }

  func performers(in group: Int?) -> [Performer] { (members[group] ?? []).flatMap(performers(for:)) }

  func performers(for index: Int) -> [Performer] {
    if let known = performers[index] { return known }
    guard isShown(index) else { return [] }
    guard underWay.insert(index).inserted, underWay.count <= 2 * Limits.sceneNesting else {
      let layer: Layer = layout.items[index].layer
      notes.refuse("land: \(layer.name) would have to land on itself", at: layer.origin.place)
      return []
    }
    defer { underWay.remove(index) }
    let made: [Performer] = makePerformers(for: index)
    performers[index] = made
    return made
  }
}

extension Layer {
  /// A place for a logo or a text that nobody has filled.
  fileprivate var isEmpty: Bool {
    switch content {
    case .image(let image): image.source.path.isEmpty
    case .lottie(let lottie): lottie.source.path.isEmpty
    case .text(let text): text.text.trimmed.isEmpty
    default: false
    }
  }
}
