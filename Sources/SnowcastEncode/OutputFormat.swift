import SnowcastCore

/// The kind of file to write.
public enum OutputFormat: String, Sendable, CaseIterable {
  case mp4
  case webm
  /// One frame.
  case png
  /// The uncompressed frames that the H.264 encoder gets.
  case y4m
  /// Raw frames with straight alpha and no header.
  case rgba
  /// Discards the frames and writes no file.
  case null

  /// The format that a file's extension stands for, in any letter case.
  package static func inferred(fromPath path: String) throws(SnowcastError) -> OutputFormat {
    let choices: [String] = allCases.filter { $0 != .null }.map(\.rawValue)
    let list: String = choices.joined(separator: ", ")
    guard path != "-" else { throw .badInput("standard output needs --format; choose from \(list)") }
    guard let ending = FilePath(path).fileExtension else {
      throw .badInput("'\(path)' has no extension to tell its format; use --format, or add one of \(list)")
    }
    guard let format = OutputFormat(rawValue: ending.lowercased()), format != .null else {
      throw .badInput(
        "'\(path)' has the unknown extension '\(ending)'; \(NearMiss.hint(for: ending, in: choices))")
    }
    return format
  }

  /// The codecs that a user may choose from. The first is the default.
  var codecs: [Codec] {
    switch self {
    case .mp4: [.h264, .vp9]
    case .webm: [.vp9]
    case .png, .y4m, .rgba, .null: []
    }
  }
}
