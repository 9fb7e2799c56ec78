import Synchronization

/// Keeps what a later stage has worked out from a value. It is not part of the value, so all are equal.
package final class Memo: Sendable, Equatable {
  private let kept: Mutex<(any Sendable)?> = Mutex(nil)

  /// - Parameter isCurrent: Copies of a value share their memo, and one of them may have changed since.
  package func result<Result: Sendable>(if isCurrent: (Result) -> Bool, else make: () -> Result) -> Result {
    if let known = kept.withLock({ $0 }) as? Result, isCurrent(known) { return known }
    let made: Result = make()
    kept.withLock { $0 = made }
    return made
  }

  package static func == (a: Memo, b: Memo) -> Bool { true }
}
