import Foundation
import SnowcastTestSupport
import Testing

let executable = Project.executable

func isInstalled(_ program: String) -> Bool { (try? Tool.run(["which", program]))?.status == 0 }

extension ScratchFolder {
  /// Runs the command in this folder.
  /// - Parameters:
  ///   - line: Arguments with spaces between them.
  ///   - more: Further arguments, each as it is.
  ///   - wrapper: A command that runs it.
  func snowcast(_ line: String, _ more: String..., under wrapper: String = "") throws -> Tool {
    func words(_ text: String) -> [String] { text.split(separator: " ").map(String.init) }
    return try Tool.run(words(wrapper) + [executable] + words(line) + more, in: path)
  }

  /// The named entries of a file's video stream.
  func probe(_ name: String, _ entries: String) throws -> [String: String] {
    let arguments = "ffprobe -v error -count_frames -of default=nw=1 -show_entries stream=\(entries) \(name)"
    let lines = try Tool.run(arguments.components(separatedBy: " "), in: path).text.split(separator: "\n")
    return Dictionary(lines.map { $0.components(separatedBy: "=") }.map { ($0[0], $0[1]) }) { $1 }
  }
}

extension Tool {
  @discardableResult
  func succeeded(at place: SourceLocation = #_sourceLocation) throws -> Tool {
    try #require(status == 0, "\(errors)", sourceLocation: place)
    return self
  }

  var json: [String: Any] { (try? JSONSerialization.jsonObject(with: Data(output))) as? [String: Any] ?? [:] }
}
