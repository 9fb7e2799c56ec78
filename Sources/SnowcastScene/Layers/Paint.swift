/// What a shape is filled or stroked with.
public enum Paint: Sendable, Equatable {
  case color(Animated<Color>)
  case gradient(Gradient)
}

extension Paint: SceneValue {
  package init(reading node: Node, _ reader: Reader) throws(Mistake) {
    if node.items != nil {
      self = .gradient(
        try Gradient(reading: Node(.map([Node.Entry("colors", node)]), at: node.place), reader))
    } else if node.entries?.contains(where: { entry in Gradient.keys.contains { $0.name == entry.key } })
      == true
    {
      self = .gradient(try Gradient(reading: node, reader))
    } else {
      self = .color(try Animated(reading: node, reader))
    }
  }

  package var node: Node {
    switch self {
    case .color(let color): color.node
    case .gradient(let gradient): gradient.node
    }
  }

  package static var form: Form { .either([Animated<Color>.form, .list(Color.form), Gradient.form]) }
}
