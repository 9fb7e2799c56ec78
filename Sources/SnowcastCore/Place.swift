/// A place in a file, or the name of the option that a value came from.
public struct Place: Sendable, Hashable, CustomStringConvertible {
  public var file: String
  /// Counted from 1. Zero where the source has no lines.
  public var line: Int
  /// Counted from 1, in characters.
  public var column: Int

  package init(file: String, line: Int = 0, column: Int = 0) {
    self.file = file
    self.line = line
    self.column = column
  }

  public var description: String { line > 0 ? "\(file):\(line):\(column)" : file }
}
