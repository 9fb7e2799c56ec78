extension SceneDocument {
  /// A `--set` path that was typed in any letter case, as the scene spells it. Nil when it leads to no key.
  package func spelling(of path: String) -> String? {
    let steps: [String] = path.split(separator: ".", omittingEmptySubsequences: false).map(\.folded)
    func layers(in node: Node) -> [Node] { (node["layers"]?.items ?? []).flatMap { [$0] + layers(in: $0) } }
    if steps.count > 1, let layer = layers(in: root).first(where: { $0["id"]?.text?.folded == steps[0] }) {
      let type: LayerType? = layer["type"]?.text.flatMap { try? LayerType(parsing: $0) }
      let rest: [String]? = Self.spell(
        steps.dropFirst(), in: layer, keys: Layer.descriptions + (type?.keys ?? []))
      return rest.map { ([layer["id"]?.text ?? ""] + $0).joined(separator: ".") }
    }
    // A column called "description" or "version" is far likelier to be a note than meant for the scene.
    let keys: [KeyDescription] = Scene.descriptions.filter {
      !["description", "version", "layers"].contains($0.name)
    }
    return Self.spell(steps[...], in: Node(.null), keys: keys)?.joined(separator: ".")
  }

  private static func spell(_ steps: ArraySlice<String>, in node: Node, keys: [KeyDescription]) -> [String]? {
    guard let step = steps.first else { return [] }
    if steps.count > 1, let cell = node["cells"]?.items?.first(where: { $0["id"]?.text?.folded == step }) {
      return spell(steps.dropFirst(), in: cell, keys: Cell.descriptions).map { [cell["id"]?.text ?? ""] + $0 }
    }
    if Int(step) != nil, node.items != nil {
      return spell(steps.dropFirst(), in: Node(.null), keys: keys).map { [step] + $0 }
    }
    guard let key = keys.first(where: { $0.name.folded == step }) else { return nil }
    return spell(steps.dropFirst(), in: node[key.name] ?? Node(.null), keys: key.form.keys).map {
      [key.name] + $0
    }
  }
}

extension Form {
  /// Those that a value of this form can have.
  fileprivate var keys: [KeyDescription] {
    switch self {
    case .record(_, let keys): keys()
    case .either(let forms): forms.flatMap(\.keys)
    case .list(let item): item.keys
    case .animated: Animation<Double>.descriptions
    default: []
    }
  }
}
