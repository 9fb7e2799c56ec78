import SnowcastKit

/// A layer, with its place among the lists of a scene.
struct AddressedLayer {
  let layer: Layer
  let indices: [Int]

  /// What the page calls it.
  var address: String { layer.id.map { "id:" + $0 } ?? "at:" + indices.map(\.text).joined(separator: ".") }

  var members: [AddressedLayer] { Self.each(of: layer.children, in: indices) }

  fileprivate static func each(of layers: [Layer], in group: [Int]) -> [AddressedLayer] {
    layers.enumerated().map { AddressedLayer(layer: $1, indices: group + [$0]) }
  }
}

extension Scene {
  /// In the order of `allLayers`.
  var addressedLayers: [AddressedLayer] {
    func flatten(_ items: [AddressedLayer]) -> [AddressedLayer] {
      items.flatMap { [$0] + flatten($0.members) }
    }
    return flatten(AddressedLayer.each(of: layers, in: []))
  }

  /// Those of `allLayers` that a new backdrop replaces.
  var backdropIndices: [Int] {
    var bare: Scene = self
    bare.replaceBackdrop(with: .clear)
    return bare.allLayers.enumerated().filter { $1.isBackdrop == true }.map(\.offset)
  }
}

extension Layer {
  var precipitation: Precipitation? { if case .precipitation(let value) = content { value } else { nil } }
}
