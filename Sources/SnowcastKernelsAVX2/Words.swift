internal import _Builtin_intrinsics.intel

/// The portable `Words`, in one AVX2 register.
struct Words {
  var lanes: __m256i

  @inline(__always) init(lanes: __m256i) { self.lanes = lanes }
  @inline(__always) init(_ value: UInt16) { lanes = _mm256_set1_epi16(Int16(bitPattern: value)) }
  @inline(__always) init(load words: UnsafePointer<UInt16>) {
    lanes = UnsafeRawPointer(words).loadUnaligned(as: __m256i.self)
  }

  /// Narrows 32-bit lanes that fit 16 bits. Packing works within halves, so the quarters need reordering.
  @inline(__always) init(packing first: __m256i, _ second: __m256i) {
    lanes = _mm256_permutevar8x32_epi32(
      _mm256_packus_epi32(first, second), _mm256_setr_epi32(0, 1, 4, 5, 2, 3, 6, 7))
  }

  @inline(__always) func store(_ words: UnsafeMutablePointer<UInt16>) {
    _mm256_storeu_si256(UnsafeMutableRawPointer(words).assumingMemoryBound(to: __m256i_u.self), lanes)
  }

  @inline(__always) init(load low: UnsafePointer<UInt16>, _ high: UnsafePointer<UInt16>) {
    lanes = _mm256_set_m128i(
      UnsafeRawPointer(high).loadUnaligned(as: __m128i.self),
      UnsafeRawPointer(low).loadUnaligned(as: __m128i.self))
  }

  @inline(__always) init(spreading pair: UnsafePointer<UInt16>) {
    lanes = _mm256_shuffle_epi8(
      _mm256_set1_epi32(UnsafeRawPointer(pair).loadUnaligned(as: Int32.self)),
      _mm256_set_m128i(_mm_set1_epi16(0x0302), _mm_set1_epi16(0x0100)))
  }

  @inline(__always) func store(_ low: UnsafeMutablePointer<UInt16>, _ high: UnsafeMutablePointer<UInt16>) {
    _mm_storeu_si128(
      UnsafeMutableRawPointer(low).assumingMemoryBound(to: __m128i_u.self), _mm256_castsi256_si128(lanes))
    _mm_storeu_si128(
      UnsafeMutableRawPointer(high).assumingMemoryBound(to: __m128i_u.self), __m128i(lanes[2], lanes[3]))
  }

  @inline(__always) func storeHighBytes(_ bytes: UnsafeMutablePointer<UInt8>) {
    let high: __m256i = shifted(right: 8).lanes
    let packed: __m256i = _mm256_permutevar8x32_epi32(
      _mm256_packus_epi16(high, high), _mm256_setr_epi32(0, 1, 4, 5, 2, 3, 6, 7))
    _mm_storeu_si128(
      UnsafeMutableRawPointer(bytes).assumingMemoryBound(to: __m128i_u.self), _mm256_castsi256_si128(packed))
  }

  @inline(__always) static func + (a: Words, b: Words) -> Words {
    Words(lanes: _mm256_add_epi16(a.lanes, b.lanes))
  }
  @inline(__always) static func - (a: Words, b: Words) -> Words {
    Words(lanes: _mm256_sub_epi16(a.lanes, b.lanes))
  }
  @inline(__always) static func * (a: Words, b: Words) -> Words {
    Words(lanes: _mm256_mullo_epi16(a.lanes, b.lanes))
  }
  @inline(__always) static func & (a: Words, b: Words) -> Words {
    Words(lanes: _mm256_and_si256(a.lanes, b.lanes))
  }
  @inline(__always) func shifted(left bits: Int32) -> Words { Words(lanes: _mm256_slli_epi16(lanes, bits)) }
  @inline(__always) func shifted(right bits: Int32) -> Words { Words(lanes: _mm256_srli_epi16(lanes, bits)) }
  @inline(__always) func minimum(_ other: Words) -> Words {
    Words(lanes: _mm256_min_epu16(lanes, other.lanes))
  }
  @inline(__always) func adding(_ other: Words) -> Words {
    Words(lanes: _mm256_adds_epu16(lanes, other.lanes))
  }
  @inline(__always) func subtracting(_ other: Words) -> Words {
    Words(lanes: _mm256_subs_epu16(lanes, other.lanes))
  }
  @inline(__always) var rise: Words { Words(lanes: _mm256_maddubs_epi16(lanes, _mm256_set1_epi16(0x01FF))) }
  @inline(__always) func mean(_ other: Words) -> Words { Words(lanes: _mm256_avg_epu16(lanes, other.lanes)) }
  @inline(__always) func scaled(by other: Words) -> Words {
    Words(lanes: _mm256_mulhi_epu16(lanes, other.lanes))
  }

  @inline(__always) static func evenLanes(_ first: Words, _ second: Words) -> Words {
    Integers(first: first.lanes, second: second.lanes).low
  }

  @inline(__always) static func interleave(
    _ low: Words, _ high: Words, into bytes: UnsafeMutablePointer<UInt8>
  ) {
    let order: __m256i = _mm256_setr_epi32(0, 1, 4, 5, 2, 3, 6, 7)
    let a: __m256i = _mm256_permutevar8x32_epi32(low.lanes, order)
    let b: __m256i = _mm256_permutevar8x32_epi32(high.lanes, order)
    let words: UnsafeMutablePointer<UInt16> = UnsafeMutableRawPointer(bytes).assumingMemoryBound(
      to: UInt16.self)
    Words(lanes: _mm256_unpacklo_epi16(a, b)).store(words)
    Words(lanes: _mm256_unpackhi_epi16(a, b)).store(words + 16)
  }
}
