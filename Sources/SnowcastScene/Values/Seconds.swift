/// A time or duration, written `10s`, `800ms` or `2min`.
public struct Seconds: Sendable, Hashable, ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral {
  public var value: Double

  public init(_ value: Double) { self.value = value }
  public init(floatLiteral value: Double) { self.value = value }
  public init(integerLiteral value: Int) { self.value = Double(value) }
}

extension Seconds: ScalarValue {
  package init(parsing text: String, within bounds: Bounds) throws(Mistake) {
    let units: KeyValuePairs<String, Double> = [
      "": 1, "s": 1, "ms": 0.001, "min": 60, "h": 3600, "m": 60, "sec": 1, "second": 1, "seconds": 1,
    ]
    value = try bounds.check(Quantity(text, as: Self.form).value(in: units), written: text)
  }

  package var text: String { value.text + "s" }
  package static var form: Form { .notation("time", example: "2s") }
}
