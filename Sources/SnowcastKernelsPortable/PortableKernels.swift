import SnowcastKernels

/// The kernels that run on any CPU.
package func portableKernels() -> any Kernels { VectorKernels() }
