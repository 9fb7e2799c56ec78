import SnowcastScene

enum VideoArtwork {
  static func open(_ video: Video, of layer: Layer, notes: Notes) -> (any Artwork)? { nil }
}
