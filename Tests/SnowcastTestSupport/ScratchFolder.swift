import Foundation

/// A temporary folder that is removed with its last reference.
package final class ScratchFolder: Sendable {
  package let path: String

  package init() throws {
    path = NSTemporaryDirectory() + "snowcast-test-" + UUID().uuidString
    try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
  }

  deinit { try? FileManager.default.removeItem(atPath: path) }

  package subscript(name: String) -> String { path + "/" + name }

  @discardableResult
  package func write(_ name: String, bytes: [UInt8]) throws -> String {
    let url = URL(fileURLWithPath: self[name])
    try FileManager.default.createDirectory(
      at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
    try Data(bytes).write(to: url)
    return self[name]
  }

  @discardableResult
  package func write(_ name: String, _ text: String) throws -> String {
    try write(name, bytes: Array(text.utf8))
  }

  package func read(_ name: String) throws -> [UInt8] {
    // Data(contentsOf:) leaks 4 kB for each empty file, which the address sanitizer would report.
    let file = try FileHandle(forReadingFrom: URL(fileURLWithPath: self[name]))
    defer { try? file.close() }
    return Array(try file.readToEnd() ?? Data())
  }

  /// Every entry, hidden ones included, in name order.
  package var names: [String] {
    ((try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []).sorted()
  }
}
