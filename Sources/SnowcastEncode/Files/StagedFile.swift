import SnowcastCore

/// Where an output's bytes go until they are published.
struct StagedFile {
  enum Access {
    /// Written from start to end, so a pipe can have the bytes at once.
    case sequential
    /// Needs to seek, so a pipe gets a copy of a temporary file.
    case random
  }

  let file: OpenFile
  private var pending: PendingFile?
  private var copyTarget: OpenFile?

  init(path: String, access: Access) throws(SnowcastError) {
    switch try Destination(path: path) {
    case .file(let target, let existing):
      let made: PendingFile = try PendingFile(target, replacing: existing, name: FilePath(path).quoted)
      (file, pending) = (made.file, made)
    case .stream(let stream) where access == .random:
      (file, copyTarget) = (try OpenFile.scratch(), stream)
    case .stream(let stream):
      file = stream
    }
  }

  func publish() throws(SnowcastError) {
    try pending?.publish()
    if let copyTarget { try file.copy(to: copyTarget) }
  }
}
