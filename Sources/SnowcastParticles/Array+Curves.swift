extension Array {
  /// The two items about a place in 0...1 of an evenly spaced curve, and how far it is between them.
  @inline(__always)
  func step(at place: Float) -> (Int, Int, Float) {
    let position: Float = place.clamped(0, 1) * Float(count - 1)
    return (Int(position), Swift.min(count - 1, Int(position) + 1), position - Float(Int(position)))
  }
}

extension [Float] {
  @inline(__always)
  func value(at place: Float) -> Float {
    let (index, next, share): (Int, Int, Float) = step(at: place)
    return self[index] + (self[next] - self[index]) * share
  }
}
