/// Left or right.
public enum Side: String, Sendable, CaseIterable {
  case left, right
}

extension Side: Choice {}
