import Foundation
import SnowcastCore

private let parser: Parser? = ProcessInfo.processInfo.environment["SNOWCAST_FUZZ"].flatMap(Parser.init)

/// libFuzzer's entry point. Any end will do but a trap, a hang, a broken promise, or an error that does not
/// blame the input.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>?, _ count: Int) -> CInt {
  guard let parser else { fatalError("SNOWCAST_FUZZ must be one of \(Parser.allCases.map(\.rawValue))") }
  do {
    try parser.read(Array(UnsafeBufferPointer(start: start, count: count)))
  } catch {
    require((error as? SnowcastError)?.kind == .badInput, "not reported as bad input: \(error)")
  }
  return 0
}

/// Unlike `precondition`, it keeps its message in an optimised build.
func require(_ promise: Bool, _ message: @autoclosure () -> String) {
  if !promise { fatalError(message()) }
}
