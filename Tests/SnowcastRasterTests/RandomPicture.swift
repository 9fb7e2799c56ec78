import SnowcastCore
import SnowcastKernels
import SnowcastRaster

/// Seeded draw commands of every kind, many of them hanging over the frame's edges.
struct RandomPicture {
  let size: PixelSize
  let textures = TextureSet()
  private var handles: [TextureHandle] = []

  init(size: PixelSize) {
    self.size = size
    handles = [true, false].map { textures.add(Self.bitmap(37, 23, Dice(seed: 5)), isMask: $0) }
  }

  static func bitmap(_ width: Int, _ height: Int, _ dice: Dice) -> Bitmap {
    let pixels = (0..<width * height).map { index -> UInt32 in
      // Long clear and opaque stretches, as plates treat those apart.
      let alpha = [0, 255, dice[index].index(below: 256)][dice[-1][index / 40].index(below: 3)]
      return (0..<3).reduce(UInt32(alpha) << 24) {
        $0 | UInt32(dice[index][$1].index(below: alpha + 1)) << (8 * $1)
      }
    }
    return Bitmap(width: width, height: height, pixels: pixels)
  }

  func commands(_ dice: Dice, depth: Int = 0) -> [DrawCommand] {
    (0..<6).map { index in
      let own = dice[index]
      let modes: [Mix.Mode] = [.normal, .normal, .add, .screen, .multiply]
      let mix = Mix(mode: modes[own[0].index(below: 5)], opacity: min(1, own[1].between(0, 2)))
      switch own[2].index(below: depth < 2 ? 5 : 4) {
      case 0:
        let frame = Affine(scale: SIMD2(own[3].between(5, 90), 40), offset: size.vector / 2).then(
          Affine(turns: own[4].between(0, 0.1)))
        return .gradient(
          GradientFill(frame: frame, isRadial: own[5].unit < 0.5) {
            SIMD4($0, 0.3, 1 - $0, 1) * (1 - $0 / 2)
          }, mix)
      case 1:
        let bitmap = Self.bitmap(1 + own[3].index(below: 120), 1 + own[4].index(below: 60), own[5])
        return .plate(Plate(bitmap, x: own[6].index(below: 140) - 60, y: own[7].index(below: 80) - 30), mix)
      case 4: return .group(commands(own[3], depth: depth + 1), mix)
      default:
        let sprites = (own[5].unit < 0.6 ? (0..<40).map { sprite(own[3][$0]) } : snow(own[3]))
          .filter { $0.isVisible(in: SIMD2(size.vector)) }
        return .sprites(SpriteBatch(sprites, textures: textures, isAdditive: own[4].unit < 0.3, in: size))
      }
    }
  }

  /// Many shapes of one colour.
  func snow(_ dice: Dice) -> [Sprite] {
    (0..<200).map { sprite(dice[$0]) }.filter { $0.kind != .texture }.map {
      var sprite = $0
      sprite.color = SIMD4(0xE000, 0xF000, 0x7000, $0.color.w / 4)
      return sprite
    }
  }

  private func sprite(_ dice: Dice) -> Sprite {
    let center = SIMD2(dice[0].unit, dice[1].unit) * (SIMD2<Float>(size.vector) + 40) - 20
    let radius = 0.1 + 60 * dice[2].unit * dice[2].unit * dice[2].unit
    let x = PortableMath.direction(turns: dice[3].unit) * radius
    let y = SIMD2(-x.y, x.x) * (2 * dice[4].unit)
    let color = SIMD4(dice[5].unit, dice[6].unit, dice[7].unit, min(1, 2 * dice[8].unit))
    let (softness, blur) = (dice[9].unit.rounded(), max(0, 8 * dice[10].centered))
    switch dice[11].index(below: 4) {
    case 0: return .round(center: center, radius: radius, softness: softness, blur: blur, color: color)
    case 1:
      return .ellipse(
        center: center, x: x, y: y, softness: softness, blur: blur, travel: x * dice[12].unit, color: color)
    case let kind: return .texture(handles[kind - 2], center: center, x: x, y: y, blur: blur, color: color)
    }
  }
}
