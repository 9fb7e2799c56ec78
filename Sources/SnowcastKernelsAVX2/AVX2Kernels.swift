import SnowcastKernels

/// The kernels for x86-64-v3. On an older CPU, even this call is an illegal instruction.
package func avx2Kernels() -> any Kernels { VectorKernels() }
