/// A lowest and a highest value, written `[low, high]`. One value alone is both.
public struct Interval<Value: Sendable & Equatable>: Sendable, Equatable {
  public var low: Value
  public var high: Value

  public init(_ low: Value, _ high: Value) { (self.low, self.high) = (low, high) }
}

extension Interval: SceneValue where Value: Interpolable {
  package init(reading node: Node, _ reader: Reader) throws(Mistake) {
    let ends: [Node] = node.items ?? [node, node]
    guard ends.count == 2 else { throw .expected("[lowest, highest]", found: node) }
    self.init(try Value(reading: ends[0], reader), try Value(reading: ends[1], reader))
    guard low.vector.sum() <= high.vector.sum() else { throw Mistake("the lowest value comes first") }
  }

  package var node: Node { low == high ? low.node : Node(.list([low.node, high.node])) }
  package static var form: Form { .either([Value.form, .list(Value.form)]) }
}
