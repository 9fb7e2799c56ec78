import SnowcastCore

/// Text that waits for its name, as the videos beside it do. Dropping it removes it.
package struct TextFile {
  private let staged: StagedFile

  package init(_ text: String, for output: Output) throws(SnowcastError) {
    staged = try StagedFile(output, access: .random)
    try staged.file.append(Array(text.utf8))
  }

  package func publish() throws(SnowcastError) { try staged.publish() }
}
