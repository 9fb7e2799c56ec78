/// A value that may depend on an emitter's own time.
package struct Varying<Value: Sendable>: Sendable {
  /// Enough of the values that it takes to find their extremes. Never empty.
  let samples: [Value]
  private let function: (@Sendable (Double) -> Value)?

  package init(_ constant: Value) { (samples, function) = ([constant], nil) }

  package init(during times: ClosedRange<Double>, _ function: @escaping @Sendable (Double) -> Value) {
    // An odd count, so that the samples do not all fall on the same phase of a fast animation.
    samples = (0...251).map {
      function(times.lowerBound + (times.upperBound - times.lowerBound) * Double($0) / 251)
    }
    self.function = function
  }

  @inline(__always)
  subscript(time: Double) -> Value { function?(time) ?? samples[0] }

  var isConstant: Bool { function == nil }

  func highest(_ measure: (Value) -> Float) -> Float { samples.reduce(0) { max($0, measure($1)) } }
}
