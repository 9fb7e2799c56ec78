/// Layers that are placed, faded and blended as one.
public struct Group: Sendable, Equatable {
  public var layers: [Layer] = []

  public init(_ layers: [Layer], configure: (inout Group) -> Void = { _ in }) {
    self.layers = layers
    configure(&self)
  }
}

extension Group: Record {
  package init() {}

  package static let title: String = "group"
  package static let keys: [Key<Group>] = [
    Key(
      "layers", \.layers, required: true,
      "Back to front. Their positions and percentages refer to the group, which by default is the whole frame."
    )
  ]
}
