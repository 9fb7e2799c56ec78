import Foundation

/// Where tests find their files.
package enum Project {
  package static let root: String = URL(fileURLWithPath: #filePath)
    .deletingLastPathComponent().deletingLastPathComponent().deletingLastPathComponent().path

  /// The built command, which lies beside the test program.
  package static let executable: String =
    URL(fileURLWithPath: "/proc/self/exe").resolvingSymlinksInPath().deletingLastPathComponent().path
    + "/snowcast"

  /// Public test files are not part of the repository. Tests that need them skip where they are absent.
  package static func shared(_ path: String) -> String {
    (ProcessInfo.processInfo.environment["SNOWCAST_TEST_DATA"] ?? root + "/../shared") + "/" + path
  }

  package static var hasSharedData: Bool { FileManager.default.fileExists(atPath: shared("data")) }
}
