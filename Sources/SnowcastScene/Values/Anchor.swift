/// One of nine points on a box.
public enum Anchor: String, Sendable, CaseIterable {
  case topLeft = "top-left"
  case top
  case topRight = "top-right"
  case left, center, right
  case bottomLeft = "bottom-left"
  case bottom
  case bottomRight = "bottom-right"

  /// Where it is on a box of size one.
  package var unit: SIMD2<Double> {
    let index: Int = Self.allCases.firstIndex(of: self) ?? 4
    return SIMD2(Double(index % 3), Double(index / 3)) / 2
  }
}

extension Anchor: Choice {}
