import SnowcastCore

/// What composing a scene has to report.
final class Notes {
  private(set) var errors: [Problem] = []
  private(set) var warnings: [Problem] = []
  /// Every file that was read.
  var files: [String] = []

  func warn(_ message: String, at place: Place?) { warnings.append(Problem(message, at: place)) }

  func refuse(_ message: String, at place: Place?) { errors.append(Problem(message, at: place)) }

  /// The result of `body`, or nil with its error noted.
  func attempt<Value>(at place: Place?, _ body: () throws -> Value) -> Value? {
    do { return try body() } catch {
      errors += (error as? SnowcastError)?.located(at: place).problems ?? [Problem("\(error)", at: place)]
      return nil
    }
  }
}
