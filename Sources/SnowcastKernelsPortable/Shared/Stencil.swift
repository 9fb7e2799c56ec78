import SnowcastCore
import SnowcastKernels

/// A round or an ellipse, set up for one band in the band's scratch memory.
///
/// Setting up is a long chain of arithmetic, and drawing is a short loop whose end cannot be predicted. Done in
/// turn, each waits for the other. So several sprites are set up first, and those chains overlap.
struct Stencil {
  /// How many fit the scratch memory.
  static var mostAtOnce: Int { Band.scratchCount / 80 }

  /// For each row, how far inside the outline its middle is.
  private let depths: UnsafeMutablePointer<UInt16>
  /// For each lane: what a round's first column loses of that depth, or a narrow ellipse's step from lane 0.
  private var lanes: UnsafeMutablePointer<UInt16> { depths + 16 }
  /// For each row of a narrow ellipse, its first pixel, and where that lies in the ellipse.
  private var firsts: UnsafeMutablePointer<UInt16> { depths + 32 }
  private var starts: UnsafeMutablePointer<UInt16> { depths + 48 }
  /// The first and end rows, the first and end columns, and the edge's `full` and `gain`.
  private var numbers: UnsafeMutablePointer<UInt16> { depths + 64 }

  @inline(__always)
  init(_ slot: Int, in band: Band) { depths = band.scratch + slot &* 80 }

  @inline(__always)
  func setUp(_ sprite: Sprite, in band: Band) {
    let rows: (first: Int, end: Int) = sprite.rows(from: band.top, to: band.bottom)
    let columns: (first: Int, end: Int) = sprite.columns(width: band.width)
    let (peak, full, gain): (Float, UInt16, UInt16) = sprite.edge
    (numbers[0], numbers[1]) = (UInt16(truncatingIfNeeded: rows.first), UInt16(truncatingIfNeeded: rows.end))
    (numbers[2], numbers[3]) = (
      UInt16(truncatingIfNeeded: columns.first), UInt16(truncatingIfNeeded: columns.end)
    )
    (numbers[4], numbers[5]) = (full, gain)
    let dy: Floats = Floats(countingFrom: rows.first) + Floats(0.5 - sprite.center.y)
    Edge.depth(dy * Floats(sprite.v.y), peak: peak).store(depths)
    if sprite.kind == .round {
      across(sprite, from: columns.first, peak: peak).store(lanes)
    } else if sprite.isNarrow {
      let (halfWidth, step): (Float, Floats) = (1 / sprite.u.x, Floats(sprite.u.x * 32768))
      let middle: Floats = Floats(sprite.center.x) + dy * Floats(-sprite.u.y * halfWidth)
      let first: Integers = (middle + Floats(0.5 - halfWidth)).clamped(upTo: Float(band.width)).truncated
      first.narrowed.store(firsts)
      ((Floats(first) + Floats(0.5) + middle * Floats(-1)) * step + Floats(32768)).words.store(starts)
      (Floats(countingFrom: 0) * step).words.store(lanes)
    }
  }

  /// `paint` gets the x and y of sixteen pixels, and their cover.
  @inline(__always)
  func draw(_ sprite: UnsafePointer<Sprite>, in band: Band, paint: (Int, Int, Words) -> Void) {
    let (top, bottom): (Int, Int) = (Int(numbers[0]), Int(numbers[1]))
    let edge: Edge = Edge(full: numbers[4], gain: numbers[5], opacity: sprite.pointee.color.w)
    @inline(__always) func forEachRow(_ body: (_ y: Int, _ depth: Words) -> Void) {
      var y: Int = top
      while y < bottom {
        body(y, Words(depths[y &- top]))
        y &+= 1
      }
    }
    if sprite.pointee.kind == .round {
      // One 16-pixel column at a time, so that the horizontal term is computed once for all rows.
      var (x, lost): (Int, Words) = (Int(numbers[2]), Words(load: lanes))
      while x < Int(numbers[3]) {
        forEachRow { paint(x, $0, edge.coverage($1, lost)) }
        x &+= 16
        guard x < Int(numbers[3]) else { return }
        lost = across(sprite.pointee, from: x, peak: sprite.pointee.edge.peak)
      }
    } else if sprite.pointee.isNarrow {
      let (steps, peak): (Words, Words) = (
        Words(load: lanes), Words(UInt16(sprite.pointee.edge.peak.clamped(0, 65535)))
      )
      forEachRow { y, depth in
        let lost: Words = Edge.across(fixed: Words(starts[y &- top]).adding(steps), peak: peak)
        paint(Int(firsts[y &- top]), y, edge.coverage(depth, lost))
      }
    } else {
      let sprite: Sprite = sprite.pointee
      let (halfWidth, peak): (Float, Float) = (1 / sprite.u.x, sprite.edge.peak)
      forEachRow { y, depth in
        let dy: Float = Float(y) + (0.5 - sprite.center.y)
        var (x, end): (Int, Int) = sprite.columns(width: band.width, dy: dy, halfWidth: halfWidth)
        while x < end {
          let dx: Floats = Floats(countingFrom: x) + Floats(0.5 - sprite.center.x)
          paint(
            x, y,
            edge.coverage(depth, Edge.across(dx * Floats(sprite.u.x) + Floats(dy * sprite.u.y), peak: peak)))
          x &+= 16
        }
      }
    }
  }

  @inline(__always)
  private func across(_ round: Sprite, from x: Int, peak: Float) -> Words {
    Edge.across((Floats(countingFrom: x) + Floats(0.5 - round.center.x)) * Floats(round.u.x), peak: peak)
  }
}
