internal import CProcessor
internal import _Builtin_intrinsics.intel

/// The portable `Integers`, in two AVX2 registers.
struct Integers {
  var first: __m256i
  var second: __m256i
}

extension Integers {
  @inline(__always) init(load words: UnsafePointer<UInt32>) {
    first = UnsafeRawPointer(words).loadUnaligned(as: __m256i.self)
    second = UnsafeRawPointer(words + 8).loadUnaligned(as: __m256i.self)
  }

  @inline(__always) static func + (a: Integers, b: Integers) -> Integers {
    Integers(first: _mm256_add_epi32(a.first, b.first), second: _mm256_add_epi32(a.second, b.second))
  }

  @inline(__always) static func * (a: Integers, b: Int32) -> Integers {
    a.map { _mm256_mullo_epi32($0, _mm256_set1_epi32(b)) }
  }

  @inline(__always) func shifted(right bits: Int32) -> Integers { map { _mm256_srli_epi32($0, bits) } }
  @inline(__always) var low: Words { map { _mm256_and_si256($0, _mm256_set1_epi32(0xFFFF)) }.narrowed }
  @inline(__always) var high: Words { shifted(right: 16).narrowed }
  @inline(__always) var isZero: Bool {
    let either: __m256i = _mm256_or_si256(first, second)
    return _mm256_testz_si256(either, either) != 0
  }
  @inline(__always) var narrowed: Words { Words(packing: first, second) }

  @inline(__always) func gather(from table: UnsafePointer<UInt32>) -> Integers {
    map { avx2_gather(table, $0) }
  }

  @inline(__always) func gatherPairs(from table: UnsafePointer<UInt32>) -> (Integers, Integers) {
    let order: Integers = map { _mm256_permutevar8x32_epi32($0, _mm256_setr_epi32(0, 1, 4, 5, 2, 3, 6, 7)) }
    let a: Integers = order.map { avx2_gather_pairs(table, _mm256_castsi256_si128($0)) }
    let b: Integers = order.map { avx2_gather_pairs(table, __m128i($0[2], $0[3])) }
    return (
      Integers(first: avx2_firsts(a.first, b.first), second: avx2_firsts(a.second, b.second)),
      Integers(first: avx2_seconds(a.first, b.first), second: avx2_seconds(a.second, b.second))
    )
  }

  @inline(__always) private func map(_ transform: (__m256i) -> __m256i) -> Integers {
    Integers(first: transform(first), second: transform(second))
  }
}
