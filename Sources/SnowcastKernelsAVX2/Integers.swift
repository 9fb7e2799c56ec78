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

  @inline(__always) private func map(_ transform: (__m256i) -> __m256i) -> Integers {
    Integers(first: transform(first), second: transform(second))
  }
}
