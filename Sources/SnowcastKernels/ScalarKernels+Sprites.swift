import SnowcastCore

extension ScalarKernels {
  package func draw(
    _ sprites: UnsafePointer<Sprite>, order: UnsafeBufferPointer<UInt32>,
    levels: UnsafeBufferPointer<TextureLevel>, additive: Bool, into band: Band
  ) {
    for index in order {
      let sprite: Sprite = sprites[Int(index)]
      let rows: (first: Int, end: Int) = sprite.rows(from: band.top, to: band.bottom)
      for y in stride(from: rows.first, to: rows.end, by: 1) {
        let dy: Float = Float(y) + (0.5 - sprite.center.y)
        let columns: (first: Int, end: Int) =
          sprite.kind == .ellipse
          ? sprite.columns(width: band.width, dy: dy, halfWidth: 1 / sprite.u.x)
          : sprite.columns(width: band.width)
        // Whole vectors, as the other kernels draw: rounding can leave a trace just outside the outline.
        let end: Int = columns.first + (columns.end - columns.first + 15) & ~15
        for x in stride(from: columns.first, to: end, by: 1) {
          let offset: SIMD2<Float> = SIMD2(Float(x) + (0.5 - sprite.center.x), dy)
          draw(sprite, at: offset, levels: levels, additive: additive, into: &band[x, y])
        }
      }
    }
  }

  private func draw(
    _ sprite: Sprite, at offset: SIMD2<Float>, levels: UnsafeBufferPointer<TextureLevel>, additive: Bool,
    into pixel: inout Pixel
  ) {
    var color: Pixel = Pixel(truncatingIfNeeded: sprite.color)
    let opacity: Int = color.w
    color.w = Int(Band.one)
    let alpha: Int
    if sprite.kind == .texture {
      let level: TextureLevel = levels[Int(sprite.level)]
      let texel: Pixel = sample(level, sprite, at: offset)
      guard level.isMask else {
        let tinted: Pixel = texel.scaled(by: color.weights.scaled(by: opacity))
        return blend(tinted, Mix(mode: additive ? .add : .normal), into: &pixel)
      }
      alpha = (texel.weights.w * opacity) >> 16
    } else {
      alpha = coverage(of: sprite, at: offset, opacity: opacity)
    }
    pixel = (pixel &- (additive ? .zero : pixel.scaled(by: alpha)) &+ color.scaled(by: alpha)).saturated
  }

  private func coverage(of sprite: Sprite, at offset: SIMD2<Float>, opacity: Int) -> Int {
    let (peak, full, gain): (Float, UInt16, UInt16) = sprite.edge
    let u: Float = offset.x * sprite.u.x + offset.y * sprite.u.y
    let v: Float = offset.y * sprite.v.y
    let depth: Int = Int((peak - v * v * peak).clamped(0, 65535)) - Int((u * u * peak).clamped(0, 65535))
    let t: Int = depth.clamped(0, Int(full)) * Int(gain)
    let quarter: Int = max(0, opacity >> 2 - 1)
    let rest: Int = 3 * quarter - (t * 2 * quarter) >> 16
    return ((t * t) >> 16 * rest) >> 16 * 4
  }

  private func sample(_ level: TextureLevel, _ sprite: Sprite, at offset: SIMD2<Float>) -> Pixel {
    let u: Float = offset.x * sprite.u.x + (offset.y * sprite.u.y + level.middle.x)
    let v: Float = offset.x * sprite.v.x + (offset.y * sprite.v.y + level.middle.y)
    let (x, y): (Int, Int) = (Int(u.clamped(0, level.limit.x) * 256), Int(v.clamped(0, level.limit.y) * 256))
    let texel: UnsafePointer<UInt32> = level.texels + (y >> 8) * Int(level.pitch) + x >> 8
    func corner(_ dx: Int, _ dy: Int) -> Pixel {
      level.isMask
        ? Pixel(repeating: Pixel(bytes: texel[0])[dx + 2 * dy])
        : Pixel(bytes: texel[dx + dy * Int(level.pitch)])
    }
    func row(_ dy: Int) -> Pixel { corner(0, dy) &* (256 - x & 255) &+ corner(1, dy) &* (x & 255) }
    let down: Int = (y & 255) << 8
    return row(0) &- row(0).scaled(by: down) &+ row(1).scaled(by: down)
  }
}
