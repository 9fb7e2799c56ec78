import SnowcastKit

/// What a shell offers for a value. Words are worked out on demand, so that other commands do not pay for them.
enum Candidates: Sendable {
  case nothing
  case files
  case folders
  /// One of them.
  case words(@Sendable () -> [String])
  /// Any number of them, with commas between.
  case list(@Sendable () -> [String])

  static func cases<Value: Choice & SendableMetatype>(of type: Value.Type) -> Candidates {
    .words { Value.allCases.map(\.rawValue) }
  }
}
