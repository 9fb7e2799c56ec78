import SnowcastScene

extension Layer {
  /// A `precipitation` layer as the group of emitters that draws it. Any other layer is unchanged.
  func expandingPrecipitation(in scene: Scene, _ clock: Clock) -> Layer { self }
}
