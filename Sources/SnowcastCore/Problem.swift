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

extension Problem {
  /// Without repeats, file by file and top to bottom.
  package static func inReadingOrder(_ problems: [Problem]) -> [Problem] {
    var seen: Set<Problem> = []
    func rank(_ problem: Problem) -> (String, Int, Int) {
      (problem.location?.file ?? "", problem.location?.line ?? 0, problem.location?.column ?? 0)
    }
    return problems.filter { seen.insert($0).inserted }.sorted { rank($0) < rank($1) }
  }
}

extension SnowcastError {
  /// With `place` on every problem that has none.
  package func located(at place: Place?) -> SnowcastError {
    SnowcastError(kind, problems: problems.map { Problem($0.message, at: $0.location ?? place) })
  }
}
