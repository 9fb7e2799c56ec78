/// A place or an offset: x from the left and y from the top.
public struct Point: Sendable, Equatable {
  public var x: Animated<Length>
  public var y: Animated<Length>

  public init(x: Animated<Length>, y: Animated<Length>) { (self.x, self.y) = (x, y) }

  public static let zero: Point = Point(x: 0, y: 0)
  public static func percent(_ x: Double, _ y: Double) -> Point { Point(x: .percent(x), y: .percent(y)) }
}

extension Point: SceneValue {
  /// Reads `[x, y]`, where either may be animated, an animation between such pairs, or an anchor's name.
  package init(reading node: Node, _ reader: Reader) throws(Mistake) {
    if let name = node.text, name.first?.isLetter == true {
      let unit: SIMD2<Double> = try Anchor(parsing: name.trimmed).unit
      self = .percent(unit.x * 100, unit.y * 100)
      return
    }
    let isPair: Bool =
      node.items?.count == 2 || (node["x"] != nil && node["y"] != nil && node.entries?.count == 2)
    guard isPair || (node.entries != nil && node["x"] == nil && node["y"] == nil) else {
      throw .expected("a pair such as [50%, 40%]", found: node)
    }
    func axis(_ index: Int) throws(Mistake) -> Animated<Length> {
      let part: Node =
        isPair ? node.items?[index] ?? node[["x", "y"][index]] ?? node : try Self.split(node, index)
      return try Animated(reading: part, reader)
    }
    self.init(x: try axis(0), y: try axis(1))
  }

  /// One axis of an animation between pairs.
  private static func split(_ animation: Node, _ axis: Int) throws(Mistake) -> Node {
    guard animation.entries != nil else {
      guard let pair = animation.items, pair.count == 2 else {
        throw .expected("a pair such as [50%, 40%]", found: animation)
      }
      return pair[axis]
    }
    var result: Node = animation
    for key in ["from", "to", "value"] {
      if let pair = animation[key] { result[key] = try split(pair, axis) }
    }
    for key in ["keyframes", "targets"] {
      guard let steps = animation[key]?.items else { continue }
      result[key]?.content = .list(try steps.map { (step) throws(Mistake) in try split(step, axis) })
    }
    return result
  }

  package var node: Node { Node(.list([x.node, y.node])) }
  package static var form: Form { .either([.animated(.list(.animated(Length.form))), Anchor.form]) }
}
