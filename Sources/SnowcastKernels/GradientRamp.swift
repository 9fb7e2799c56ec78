/// A gradient as the kernels see it: a table of colours, and a map from pixels to the table.
@usableFromInline
package struct GradientRamp {
  @inlinable package static var steps: Int { 4096 }

  /// Premultiplied 8.8 colours, two words each: red and green, then blue and alpha.
  package let table: UnsafePointer<UInt32>
  package let origin: SIMD2<Float>
  /// A pixel's place in 0...1 is `u`·offset, or the length of (`u`·offset, `v`·offset) when radial.
  package let u: SIMD2<Float>
  package let v: SIMD2<Float>
  package let isRadial: Bool

  package init(
    table: UnsafePointer<UInt32>, origin: SIMD2<Float>, u: SIMD2<Float>, v: SIMD2<Float>, isRadial: Bool
  ) {
    self.table = table
    self.origin = origin
    self.u = u
    self.v = v
    self.isRadial = isRadial
  }
}
