/// The fixed pattern that is added before 8.8 values are cut to 8 bits.
package enum Dither {
  /// Thresholds for a 64 × 64 tile.
  ///
  /// They follow the R2 low-discrepancy sequence, which has no visible grid. They keep clear of 0 and 255,
  /// so that a whole 8-bit value which has drifted by a few 256ths in blending comes out unchanged.
  nonisolated(unsafe) package static let tile: UnsafePointer<UInt16> = {
    let tile: UnsafeMutablePointer<UInt16> = .allocate(capacity: 64 * 64)
    for y in 0..<64 {
      for x in 0..<64 {
        let phase: Int = (x * 49471 + y * 37345) & 0xFFFF
        tile[y * 64 + x] = UInt16(16 + (phase * 224) >> 16)
      }
    }
    return UnsafePointer(tile)
  }()
}
