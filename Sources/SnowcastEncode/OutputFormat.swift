import SnowcastCore

/// The kind of file to write.
public enum OutputFormat: String, Sendable, CaseIterable {
  case mp4
  case webm
  case mov
  case gif
  case webp
  case apng
  /// One frame.
  case png
  /// One frame, far smaller and with no transparency.
  case jpeg
  /// A folder with one PNG for each frame.
  case sequence
  /// Android's `bootanimation.zip`.
  case bootanimation
  /// The uncompressed frames that the H.264 encoder gets.
  case y4m
  /// Raw frames with straight alpha and no header.
  case rgba
  /// Discards the frames and writes no file.
  case null

  /// The format that a file's extension stands for, in any letter case.
  package static func inferred(fromPath path: String) throws(SnowcastError) -> OutputFormat {
    let choices: [String] = allCases.compactMap(\.fileExtension)
    guard path != "-" else {
      let names: [String] = allCases.filter { $0 != .sequence }.map(\.rawValue)
      throw .badInput("standard output needs --format; choose from \(names.joined(separator: ", "))")
    }
    guard let ending = PathParts(path).fileExtension else {
      let list: String = choices.joined(separator: ", ")
      throw .badInput("'\(path)' has no extension to tell its format; use --format, or add one of \(list)")
    }
    guard
      let format = allCases.first(where: {
        [$0.fileExtension, $0 == .jpeg ? "jpeg" : nil].contains(ending.lowercased())
      })
    else {
      throw .badInput(
        "'\(path)' has the unknown extension '\(ending)'; \(NearMiss.hint(for: ending, in: choices))")
    }
    return format
  }

  package var fileExtension: String? {
    switch self {
    case .sequence, .null: nil
    case .bootanimation: "zip"
    case .jpeg: "jpg"
    default: rawValue
    }
  }

  /// The codecs that a user may choose from. The first is the default.
  package var codecs: [Codec] {
    switch self {
    case .mp4: [.h264, .hevc, .av1, .vp9]
    case .webm: [.vp9, .av1]
    case .mov: [.prores, .h264, .hevc]
    default: []
    }
  }
}
