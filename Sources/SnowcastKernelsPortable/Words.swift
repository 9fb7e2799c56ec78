/// Sixteen unsigned 16-bit lanes. Operators wrap; `adding` and `subtracting` saturate.
struct Words {
  var lanes: SIMD16<UInt16>

  @inline(__always) init(lanes: SIMD16<UInt16>) { self.lanes = lanes }
  @inline(__always) init(_ value: UInt16) { lanes = SIMD16(repeating: value) }
  @inline(__always) init(load words: UnsafePointer<UInt16>) {
    lanes = UnsafeRawPointer(words).loadUnaligned(as: SIMD16<UInt16>.self)
  }

  @inline(__always) func store(_ words: UnsafeMutablePointer<UInt16>) {
    UnsafeMutableRawPointer(words).storeBytes(of: lanes, as: SIMD16<UInt16>.self)
  }

  /// Eight words from each place.
  @inline(__always) init(load low: UnsafePointer<UInt16>, _ high: UnsafePointer<UInt16>) {
    lanes = SIMD16(
      lowHalf: UnsafeRawPointer(low).loadUnaligned(as: SIMD8<UInt16>.self),
      highHalf: UnsafeRawPointer(high).loadUnaligned(as: SIMD8<UInt16>.self))
  }

  /// Each of two words, eight times.
  @inline(__always) init(spreading pair: UnsafePointer<UInt16>) {
    lanes = SIMD16(lowHalf: SIMD8(repeating: pair[0]), highHalf: SIMD8(repeating: pair[1]))
  }

  @inline(__always) func store(_ low: UnsafeMutablePointer<UInt16>, _ high: UnsafeMutablePointer<UInt16>) {
    UnsafeMutableRawPointer(low).storeBytes(of: lanes.lowHalf, as: SIMD8<UInt16>.self)
    UnsafeMutableRawPointer(high).storeBytes(of: lanes.highHalf, as: SIMD8<UInt16>.self)
  }

  @inline(__always) func storeHighBytes(_ bytes: UnsafeMutablePointer<UInt8>) {
    let high: SIMD16<UInt8> = SIMD16(truncatingIfNeeded: lanes &>> 8)
    UnsafeMutableRawPointer(bytes).storeBytes(of: high, as: SIMD16<UInt8>.self)
  }

  @inline(__always) static func + (a: Words, b: Words) -> Words { Words(lanes: a.lanes &+ b.lanes) }
  @inline(__always) static func - (a: Words, b: Words) -> Words { Words(lanes: a.lanes &- b.lanes) }
  @inline(__always) static func * (a: Words, b: Words) -> Words { Words(lanes: a.lanes &* b.lanes) }
  @inline(__always) static func & (a: Words, b: Words) -> Words { Words(lanes: a.lanes & b.lanes) }
  @inline(__always) func shifted(left bits: UInt16) -> Words { Words(lanes: lanes &<< bits) }
  @inline(__always) func shifted(right bits: UInt16) -> Words { Words(lanes: lanes &>> bits) }

  @inline(__always) func minimum(_ other: Words) -> Words {
    Words(lanes: lanes.replacing(with: other.lanes, where: other.lanes .< lanes))
  }

  @inline(__always) func adding(_ other: Words) -> Words { minimum(Words(.max) - other) + other }
  @inline(__always) func subtracting(_ other: Words) -> Words { self - minimum(other) }

  /// The high byte less the low byte.
  @inline(__always) var rise: Words { shifted(right: 8) - (self & Words(0xFF)) }

  /// Rounds halves up.
  @inline(__always) func mean(_ other: Words) -> Words {
    Words(lanes: (lanes | other.lanes) &- (lanes ^ other.lanes) &>> 1)
  }

  /// The high half of the product.
  @inline(__always) func scaled(by other: Words) -> Words {
    let product: SIMD16<UInt32> = SIMD16(truncatingIfNeeded: lanes) &* SIMD16(truncatingIfNeeded: other.lanes)
    return Words(lanes: SIMD16(truncatingIfNeeded: product &>> 16))
  }

  @inline(__always) static func evenLanes(_ first: Words, _ second: Words) -> Words {
    Words(lanes: SIMD16(lowHalf: first.lanes.evenHalf, highHalf: second.lanes.evenHalf))
  }

  /// Stores lane 0 of each, then lane 1 of each, and so on.
  @inline(__always) static func interleave(
    _ low: Words, _ high: Words, into bytes: UnsafeMutablePointer<UInt8>
  ) {
    let both: SIMD16<UInt32> =
      SIMD16(truncatingIfNeeded: low.lanes) | SIMD16(truncatingIfNeeded: high.lanes) &<< 16
    UnsafeMutableRawPointer(bytes).storeBytes(of: both, as: SIMD16<UInt32>.self)
  }
}
