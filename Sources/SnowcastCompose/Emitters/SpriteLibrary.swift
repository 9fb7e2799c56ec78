import SnowcastAssets
import SnowcastCore
import SnowcastParticles
import SnowcastRaster
import SnowcastScene

/// The textures of one emitter's cells, each made about as large as it is drawn.
final class SpriteLibrary {
  let textures: TextureSet = TextureSet()
  /// Masks to use in place of the contents of the cell at a position.
  var substitute: ((Int) -> [Bitmap])?
  private let assets: AssetLibrary
  private let notes: Notes
  private var made: [String: [TextureHandle]] = [:]
  private var count: Int = 0

  init(assets: AssetLibrary, notes: Notes) { (self.assets, self.notes) = (assets, notes) }

  /// - Parameter pixels: The width of its largest particle.
  /// - Returns: Also its height over its width.
  func look(of cell: Cell, position: Int, pixels: Double, dice: Dice) -> (
    look: CellModel.Look, aspect: Double
  ) {
    if let masks = substitute?(position) {
      return (
        .textures(masks.map { textures.add($0, isMask: true) }),
        Double(masks[0].height) / Double(masks[0].width)
      )
    }
    var side: Int = 32
    while Double(side) < pixels * 1.3, side < 2048 { side *= 2 }
    switch cell.contents {
    case .sprite(.disc): return (.round(softness: 0), 1)
    case .sprite(.softDisc): return (.round(softness: 1), 1)
    case .sprite(.streak): return (.round(softness: 0.6), 12)
    case .sprite(let sprite):
      // A puff has no detail that more texels would show.
      let side: Int = min(side, sprite == .puff ? 128 : 512)
      let key: String = "\(sprite) \(side) \(dice)"
      let look: CellModel.Look = look(key, cell, isMask: true) {
        StillCache.masks(key) { sprite.masks(side: side, dice: dice["sprites"]) }
      }
      return (look, 1)
    case .image(let file):
      guard let picture = assets.picture(file, for: cell.origin.place) else {
        return (.round(softness: 0), 1)
      }
      let aspect: Double = picture.naturalSize.y / picture.naturalSize.x
      let size: PixelSize = Texture.size(for: SIMD2(1, aspect) * min(Double(side), 2048 / aspect))
      let look: CellModel.Look = look("\(side) \(file.path)", cell, isMask: false) {
        [picture.draw(region: Rect(size: .one), size: size, time: picture.duration ?? 0)]
      }
      return (look, aspect)
    }
  }

  private func look(_ key: String, _ cell: Cell, isMask: Bool, make: () -> [Bitmap]) -> CellModel.Look {
    if let known = made[key] { return .textures(known) }
    guard count < TextureSet.capacity - 100 else {
      notes.refuse(
        "this emitter has more than the limit of \(TextureSet.capacity - 100) sprite pictures",
        at: cell.origin.place)
      return .round(softness: 0)
    }
    // A white picture is all in its alpha, and draws faster as a mask.
    let handles: [TextureHandle] = make().map { bitmap in
      textures.add(bitmap, isMask: isMask || bitmap.pixels.allSatisfy { $0 == ($0 >> 24) &* 0x0101_0101 })
    }
    count += handles.count
    made[key] = handles
    return .textures(handles)
  }
}
