internal import CArchive
import Glibc
import SnowcastCore

/// Unpacks gzip and zip files in memory, up to the limit for vector files.
final class Archive {
  private let reader: OpaquePointer? = archive_read_new()
  private let label: String
  private var unpacked: Int = 0

  private init(label: String) { self.label = label }

  deinit { archive_read_free(reader) }

  static func gunzip(_ bytes: [UInt8], label: String) throws(SnowcastError) -> [UInt8] {
    let archive: Archive = Archive(label: label)
    archive_read_support_filter_gzip(archive.reader)
    archive_read_support_format_raw(archive.reader)
    return try archive.entries(in: bytes).first?.value ?? []
  }

  /// The contents of each entry, by name.
  static func unzip(_ bytes: [UInt8], label: String) throws(SnowcastError) -> [String: [UInt8]] {
    let archive: Archive = Archive(label: label)
    archive_read_support_format_zip_seekable(archive.reader)
    return try archive.entries(in: bytes)
  }

  private var damaged: SnowcastError { .badInput("the picture \(label) is a damaged or cut-off archive") }

  private func entries(in bytes: [UInt8]) throws(SnowcastError) -> [String: [UInt8]] {
    // libarchive converts names to the thread's locale, and drops those that it cannot.
    let utf8: locale_t? = newlocale(1 << LC_CTYPE, "C.UTF-8", nil)
    let previous: locale_t? = uselocale(utf8)
    let copy: UnsafeMutableBufferPointer<UInt8> = .allocate(capacity: bytes.count)
    defer {
      copy.deallocate()
      uselocale(previous)
      if let utf8 { freelocale(utf8) }
    }
    _ = copy.initialize(from: bytes)
    guard archive_read_open_memory(reader, copy.baseAddress, copy.count) == ARCHIVE_OK else { throw damaged }
    var entries: [String: [UInt8]] = [:]
    var block: [UInt8] = [UInt8](repeating: 0, count: 1 << 16)
    while true {
      var entry: OpaquePointer?
      let status: Int32 = archive_read_next_header(reader, &entry)
      if status == ARCHIVE_EOF { return entries }
      guard status >= ARCHIVE_WARN else { throw damaged }
      let name: String = archive_entry_pathname(entry).map { String(cString: $0) } ?? ""
      entries[name] = try contents(through: &block)
    }
  }

  private func contents(through block: inout [UInt8]) throws(SnowcastError) -> [UInt8] {
    var contents: [UInt8] = []
    while true {
      let count: Int = archive_read_data(reader, &block, block.count)
      guard count >= 0 else { throw damaged }
      if count == 0 { return contents }
      unpacked += count
      guard unpacked <= Limits.vectorBytes else {
        throw .badInput(
          "the picture \(label) unpacks to more than the limit of \(Limits.vectorBytes / 1_000_000) MB")
      }
      contents.append(contentsOf: block[..<count])
    }
  }
}
