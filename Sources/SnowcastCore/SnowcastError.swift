/// Why a job stopped. Every error that snowcast throws has this type.
public struct SnowcastError: Error, Sendable, Equatable, CustomStringConvertible {
  /// Whose fault it is, which decides the command's exit status.
  public enum Kind: Sendable {
    /// A scene, asset, feed or option is wrong. Running again will not help.
    case badInput
    /// Something failed while running, such as a full disk or an encoder.
    case failure
    /// The job was cancelled.
    case cancelled
  }

  public var kind: Kind
  /// Everything that is wrong, in reading order.
  public var problems: [Problem]

  package init(_ kind: Kind, problems: [Problem]) {
    self.kind = kind
    self.problems = problems
  }

  package static func badInput(_ message: String, at location: Place? = nil) -> SnowcastError {
    SnowcastError(.badInput, problems: [Problem(message, at: location)])
  }

  package static func failure(_ message: String) -> SnowcastError {
    SnowcastError(.failure, problems: [Problem(message)])
  }

  package static let cancelled: SnowcastError = SnowcastError(.cancelled, problems: [Problem("cancelled")])

  public var description: String { problems.map(\.description).joined(separator: "\n") }
}
