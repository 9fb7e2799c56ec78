internal import CProcessor
import SnowcastCore
import SnowcastKernels

extension VectorKernels {
  func draw(
    _ sprites: UnsafePointer<Sprite>, order: UnsafeBufferPointer<UInt32>,
    levels: UnsafeBufferPointer<TextureLevel>, additive: Bool, into band: Band
  ) {
    var next: Int = 0
    while next < order.count {
      let sprite: Sprite = sprites[Int(order[next])]
      // A band's sprites are scattered through the batch, so the hardware cannot guess the next ones.
      if next &+ 4 < order.count { processor_prefetch(sprites + Int(order[next &+ 4])) }
      next &+= 1
      var color: Pixels = Pixels(repeating: sprite.color)
      let opacity: Words = color.alpha
      color.alpha = Words(Band.one)
      switch sprite.kind {
      case .round: drawRound(sprite, color, opacity, additive: additive, into: band)
      case .ellipse: drawEllipse(sprite, color, opacity, additive: additive, into: band)
      case .texture:
        let level: TextureLevel = levels[Int(sprite.level)]
        if level.isMask {
          drawMask(sprite, level, color, opacity, additive: additive, into: band)
        } else {
          drawPicture(sprite, level, tint: color.map { $0.weight.scaled(by: opacity) }, additive, into: band)
        }
      }
    }
  }

  /// Goes down one 16-pixel column at a time, so that the horizontal term is computed once for all rows.
  @inline(__always)
  private func drawRound(_ sprite: Sprite, _ color: Pixels, _ opacity: Words, additive: Bool, into band: Band)
  {
    let (top, bottom): (Int, Int) = sprite.rows(from: band.top, to: band.bottom)
    let columns: (first: Int, end: Int) = sprite.columns(width: band.width)
    let edge: Edge = Edge(sprite)
    var x: Int = columns.first
    while x < columns.end {
      let across: Words = edge.across(
        (Floats(countingFrom: x) + Floats(0.5 - sprite.center.x)) * Floats(sprite.u.x))
      var (y, target): (Int, UnsafeMutablePointer<UInt16>) = (top, band.pixel(x, top))
      while y < bottom {
        let depth: Words = edge.depth((Float(y) + (0.5 - sprite.center.y)) * sprite.v.y)
        color.paint(edge.coverage(depth, across, opacity), additive: additive, into: target, band)
        target += band.planeStride &* 4
        y &+= 1
      }
      x &+= 16
    }
  }

  @inline(__always)
  private func drawEllipse(
    _ sprite: Sprite, _ color: Pixels, _ opacity: Words, additive: Bool, into band: Band
  ) {
    let rows: (first: Int, end: Int) = sprite.rows(from: band.top, to: band.bottom)
    let (edge, halfWidth): (Edge, Float) = (Edge(sprite), 1 / sprite.u.x)
    var y: Int = rows.first
    while y < rows.end {
      let dy: Float = Float(y) + (0.5 - sprite.center.y)
      let depth: Words = edge.depth(dy * sprite.v.y)
      let columns: (first: Int, end: Int) = sprite.columns(width: band.width, dy: dy, halfWidth: halfWidth)
      var x: Int = columns.first
      while x < columns.end {
        let dx: Floats = Floats(countingFrom: x) + Floats(0.5 - sprite.center.x)
        let across: Words = edge.across(dx * Floats(sprite.u.x) + Floats(dy * sprite.u.y))
        color.paint(edge.coverage(depth, across, opacity), additive: additive, into: band.pixel(x, y), band)
        x &+= 16
      }
      y &+= 1
    }
  }

  @inline(__always)
  private func drawMask(
    _ sprite: Sprite, _ level: TextureLevel, _ color: Pixels, _ opacity: Words, additive: Bool,
    into band: Band
  ) {
    forEachSample(of: sprite, level, in: band) { target, sample in
      let texels: Integers = sample.index.gather(from: level.texels)
      guard !texels.isZero else { return }
      let corners: Pixels = Pixels(bytes: texels)
      let cover: Words = sample.between(
        sample.along(corners.red, corners.green), sample.along(corners.blue, corners.alpha))
      color.paint(cover.weight.scaled(by: opacity), additive: additive, into: target, band)
    }
  }

  @inline(__always)
  private func drawPicture(
    _ sprite: Sprite, _ level: TextureLevel, tint: Pixels, _ additive: Bool, into band: Band
  ) {
    let mix: Mix = Mix(mode: additive ? .add : .normal, fixedOpacity: .max)
    forEachSample(of: sprite, level, in: band) { target, sample in
      @inline(__always) func row(_ texels: UnsafePointer<UInt32>) -> Pixels {
        Pixels(bytes: sample.index.gather(from: texels))
          .map(Pixels(bytes: sample.index.gather(from: texels + 1)), sample.along)
      }
      row(level.texels).map(row(level.texels + Int(level.pitch)), sample.between)
        .map(tint) { $0.scaled(by: $1) }.blend(into: target, band, mix)
    }
  }

  @inline(__always)
  private func forEachSample(
    of sprite: Sprite, _ level: TextureLevel, in band: Band,
    _ body: (UnsafeMutablePointer<UInt16>, Sample) -> Void
  ) {
    let rows: (first: Int, end: Int) = sprite.rows(from: band.top, to: band.bottom)
    let columns: (first: Int, end: Int) = sprite.columns(width: band.width)
    var y: Int = rows.first
    while y < rows.end {
      let dy: Float = Float(y) + (0.5 - sprite.center.y)
      var x: Int = columns.first
      while x < columns.end {
        let dx: Floats = Floats(countingFrom: x) + Floats(0.5 - sprite.center.x)
        let u: Floats = dx * Floats(sprite.u.x) + Floats(dy * sprite.u.y + level.middle.x)
        let v: Floats = dx * Floats(sprite.v.x) + Floats(dy * sprite.v.y + level.middle.y)
        body(band.pixel(x, y), Sample(u: u, v: v, in: level))
        x &+= 16
      }
      y &+= 1
    }
  }
}
