import SnowcastCore

/// Rewrites an animation into the part of Lottie that rlottie draws, and notes what is lost.
///
/// rlottie depends on the order and exact types of keys, trusts counts and indices, and draws only whole
/// frames. So it never sees the user's JSON: each value is copied by name, bounded, and retimed into ticks.
final class RlottieRewriter {
  /// A list of layers, and what it comes to with every precomposition and repeater expanded.
  struct Composition {
    var layers: [JSON] = []
    var cost: Double = 0
    var depth: Int = 0
    /// How far from the origin it may draw.
    var reach: Double = 0
    /// The most that each image is enlarged, by asset id.
    var imageScales: [String: Double] = [:]
  }

  static let nestingLimit: Int = 24
  static let parentLimit: Int = 256
  static let costLimit: Double = 200_000
  /// Floats count whole ticks exactly up to here.
  static let lastTick: Double = 16_000_000

  let document: LottieDocument
  /// A whole number, so that the author's frames fall on ticks.
  let ticksPerFrame: Double
  let slots: [String: JSON]
  /// The layer being rewritten, for notes.
  var layerName: String = ""
  var assets: [JSON] = []
  private let sources: [String: JSON]
  private var finished: [String: Composition] = [:]
  private var open: Set<String> = []
  private var notes: [String: Set<String>] = [:]

  init(_ document: LottieDocument) {
    self.document = document
    ticksPerFrame = (1200 / document.frameRate).rounded(.up)
    slots = Dictionary(document.root["slots"].members.map { ($0.key, $0.value["p"]) }) { first, _ in first }
    sources = Dictionary(
      document.root["assets"].elements.map { ($0["id"].identifier ?? "", $0["layers"]) }
    ) { first, _ in first }
  }

  var shortcomings: [String] {
    notes.sorted { $0.key < $1.key }.map { feature, layers in
      let names: String = layers.sorted().prefix(3).map { "'\($0)'" }.joined(separator: ", ")
      let more: String = layers.count > 3 ? " and \(layers.count - 3) more" : ""
      return
        "uses \(feature), which cannot be drawn (\(layers.count > 1 ? "layers" : "layer") \(names)\(more))"
    }
  }

  func note(_ feature: String) { notes[feature, default: []].insert(layerName) }

  func ticks(_ frames: Double) -> Double {
    (frames * ticksPerFrame).clamped(-Self.lastTick, Self.lastTick)
  }

  /// Nil for an id that names no list of layers.
  func precomposition(_ id: String) throws(SnowcastError) -> Composition? {
    if let known = finished[id] { return known }
    guard case .array(let layers) = sources[id] else { return nil }
    guard open.insert(id).inserted else {
      throw document.source.error("has a precomposition '\(id)' that contains itself")
    }
    try check(depth: open.count, cost: 0)
    let result: Composition = try composition(of: layers)
    open.remove(id)
    finished[id] = result
    assets.append(["id": .string("layers " + id), "layers": .array(result.layers)])
    return result
  }

  func check(depth: Int, cost: Double) throws(SnowcastError) {
    guard depth <= Self.nestingLimit else {
      throw document.source.error(
        "nests precompositions or groups deeper than the limit of \(Self.nestingLimit)")
    }
    guard cost <= Self.costLimit else {
      throw document.source.error(
        "expands to more than the limit of \(Int(Self.costLimit)) layers, shapes, copies and dashes")
    }
  }
}
