internal import CProcessor
import SnowcastKernels
import SnowcastKernelsPortable

#if arch(x86_64)
  import SnowcastKernelsAVX2
#endif

/// Which kernels draw. All give the same bytes.
package enum InstructionSet: String, Sendable, CaseIterable {
  case scalar, portable, avx2

  /// Those that this CPU can run, slowest first.
  package static let available: [InstructionSet] = processor_has_avx2() ? allCases : [.scalar, .portable]

  package static var fastest: InstructionSet { available.last ?? .portable }

  var kernels: any Kernels {
    #if arch(x86_64)
      if self == .avx2, Self.available.contains(self) { return avx2Kernels() }
    #endif
    return self == .scalar ? ScalarKernels() : portableKernels()
  }
}
