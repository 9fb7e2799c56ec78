import SnowcastCore
import SnowcastRaster
import SnowcastScene

/// A blurred copy of a layer's outline: its glow or its shadow. Lengths are points.
struct Halo {
  var color: Color
  var radius: Double
  var strength: Double = 1
  var offset: SIMD2<Double> = .zero

  /// Shadow first, as it lies farthest back.
  static func all(of layer: Layer, _ clock: Clock) -> [Halo] {
    let shadow: Halo? = layer.shadow.map {
      Halo(
        color: clock($0.color), radius: clock($0.radius), offset: clock($0.offset, in: SIMD2(repeating: 100)))
    }
    let glow: Halo? = layer.glow.map {
      Halo(color: clock($0.color), radius: clock($0.radius), strength: clock($0.strength))
    }
    return [shadow, glow].compactMap { $0 }
  }

  /// How far it shows past the outline.
  var reach: Double { 3 * max(0, radius) + offset.length }

  /// `commands` with their halos behind them.
  static func surround(_ commands: [DrawCommand], with halos: [Halo], on canvas: Canvas) -> [DrawCommand] {
    guard !halos.isEmpty, !commands.isEmpty,
      let (outline, origin) = canvas.rasterizer.bitmap(of: commands, size: canvas.size).trimmed()
    else { return commands }
    return halos.flatMap { halo in
      let blur: Blur = Blur(outline, deviation: halo.radius * canvas.scale, gain: halo.strength)
      var pixels: Canvas = canvas
      pixels.map = Affine(offset: SIMD2(origin) + halo.offset * canvas.scale)
      return Texture(blur.mask, over: blur.region, isMask: true).commands(
        on: pixels, color: halo.color.channels)
    } + commands
  }
}
