import Glibc
import SnowcastKit

/// Results go to standard output, and everything else to standard error.
enum Console {
  enum Severity: String {
    case error, warning
  }

  /// Whether standard error is a terminal that can redraw a line.
  static let isInteractive: Bool = isatty(STDERR_FILENO) == 1 && environment("TERM") != "dumb"
  private static let usesColor: Bool = isInteractive && environment("NO_COLOR").isEmpty

  static func environment(_ name: String) -> String { getenv(name).map { String(cString: $0) } ?? "" }

  static func print(_ line: String) throws(SnowcastError) {
    if let code = write(line + "\n", to: STDOUT_FILENO) {
      throw .failure("cannot write to standard output: \(systemMessage(code))")
    }
  }

  static func note(_ text: String, terminator: String = "\n") {
    _ = write(text + terminator, to: STDERR_FILENO)
  }

  static func report(_ problem: Problem, as severity: Severity) {
    let label: String = styled(severity.rawValue + ":", severity == .error ? "1;31" : "1;33")
    note("\(printable(problem.location?.description ?? "snowcast")): \(label) \(printable(problem.message))")
  }

  /// - Parameter code: The terminal's number for a colour or weight.
  static func styled(_ text: String, _ code: String) -> String {
    usesColor ? "\u{1B}[\(code)m\(text)\u{1B}[0m" : text
  }

  /// A file's name must not be able to send commands to the terminal.
  static func printable(_ text: String) -> String {
    text.unicodeScalars.map {
      $0.properties.generalCategory == .control ? $0.escaped(asASCII: true) : String($0)
    }.joined()
  }

  /// - Returns: The `errno` of a failure.
  static func write(_ text: String, to descriptor: Int32) -> Int32? {
    var rest: ArraySlice<UInt8> = Array(text.utf8)[...]
    while !rest.isEmpty {
      let count: Int = rest.withUnsafeBytes { Glibc.write(descriptor, $0.baseAddress, $0.count) }
      if count < 0, errno != EINTR { return errno }
      rest = rest.dropFirst(max(0, count))
    }
    return nil
  }
}
