internal import CArchive
import SnowcastCore

/// One pass over the entries of a zip file in memory, which must outlive it.
final class ZipReader {
  static let damaged: SnowcastError = .badInput("the workbook is damaged or cut off; save it again")

  private let reader: OpaquePointer? = archive_read_new()

  init(_ bytes: UnsafeRawBufferPointer) throws(SnowcastError) {
    archive_read_support_format_zip_seekable(reader)
    guard archive_read_open_memory(reader, bytes.baseAddress, bytes.count) == ARCHIVE_OK else {
      throw Self.damaged
    }
  }

  deinit { archive_read_free(reader) }

  /// The next entry's name in lower case, and the size that it claims.
  func next() throws(SnowcastError) -> (name: String, size: Int)? {
    var entry: OpaquePointer?
    let status: Int32 = archive_read_next_header(reader, &entry)
    if status == ARCHIVE_EOF { return nil }
    guard status >= ARCHIVE_WARN else { throw Self.damaged }
    let name: String = archive_entry_pathname(entry).map { String(cString: $0) } ?? ""
    return (name.lowercased(), Int(clamping: archive_entry_size(entry)))
  }

  /// Fills the start of `block` from the current entry. Zero at its end.
  func read(into block: inout [UInt8]) throws(SnowcastError) -> Int {
    let count: Int = archive_read_data(reader, &block, block.count)
    guard count >= 0 else { throw Self.damaged }
    return count
  }
}
