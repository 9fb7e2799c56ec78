/// One error or warning, with the place that caused it where there is one.
public struct Problem: Sendable, Hashable, CustomStringConvertible {
  public var message: String
  public var location: Place?

  package init(_ message: String, at location: Place? = nil) {
    self.message = message
    self.location = location
  }

  public var description: String { location.map { "\($0): \(message)" } ?? message }
}
