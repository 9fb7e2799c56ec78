/// A value that is either fixed or changes with time. Literals are fixed values.
public enum Animated<Value: Sendable & Equatable>: Sendable, Equatable {
  case constant(Value)
  indirect case animation(Animation<Value>)
}

extension Animated: ExpressibleByIntegerLiteral where Value: ExpressibleByIntegerLiteral {
  public init(integerLiteral value: Value.IntegerLiteralType) {
    self = .constant(Value(integerLiteral: value))
  }
}

extension Animated: ExpressibleByFloatLiteral where Value: ExpressibleByFloatLiteral {
  public init(floatLiteral value: Value.FloatLiteralType) { self = .constant(Value(floatLiteral: value)) }
}

extension Animated<Length> {
  public static func percent(_ percent: Double) -> Self { .constant(Length(percent: percent)) }
}

extension Animated<Angle> {
  public static func degrees(_ degrees: Double) -> Self { .constant(.degrees(degrees)) }
}

extension Animated<Color> {
  public static var white: Self { .constant(.white) }
  public static func hex(_ hex: UInt32, alpha: Double = 1) -> Self {
    .constant(Color(hex: hex, alpha: alpha))
  }
}

extension Animated: SceneValue where Value: Interpolable {
  package init(reading node: Node, _ reader: Reader) throws(Mistake) {
    self =
      node.entries == nil
      ? .constant(try Value(reading: node, reader)) : .animation(try Animation(reading: node, reader))
  }

  package var node: Node {
    switch self {
    case .constant(let value): value.node
    case .animation(let animation): animation.node
    }
  }

  package static var form: Form { .animated(Value.form) }
}
