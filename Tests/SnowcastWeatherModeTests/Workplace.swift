import Foundation
import SnowcastTestSupport
import Testing

/// A folder in which to run `snowcast weather`, with a cache of its own and a scene that is quick to draw.
final class Workplace: Sendable {
  static let executable = Project.executable

  let folder: ScratchFolder

  init() throws {
    folder = try ScratchFolder()
    try folder.write(
      "scene.yaml",
      """
      size: 96x54
      duration: 0.2s
      layers:
        - { type: gradient, colors: ["${weather.skyTop}"] }
        - { type: text, text: "${weather.temperature}", fontSize: 400 }
      """)
  }

  static func feed(celsius: Double = -4, rate: Double = 1.2, more: String = "") -> String {
    #"{"precipitation": "snow", "rateMmPerHour": \#(rate), "temperatureCelsius": \#(celsius)\#(more)}"#
  }

  private func command(_ arguments: [String]) -> [String] {
    ["XDG_CACHE_HOME=\(folder["cache"])", "no_proxy=127.0.0.1", Self.executable, "weather"] + arguments
  }

  func run(_ arguments: String..., input: String = "") throws -> Tool {
    try Tool.run(command(arguments), in: folder.path, input: Array(input.utf8))
  }

  /// Runs a watch for as long as `body` takes, and returns its exit status.
  func watching(_ arguments: String..., body: (Process) throws -> Void) throws -> Int32 {
    let (process, done) = (Process(), DispatchSemaphore(value: 0))
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    // A test's thread may have signals blocked, which a child would inherit.
    process.arguments = ["--default-signal"] + command(arguments)
    process.currentDirectoryURL = URL(fileURLWithPath: folder.path)
    process.standardError = FileHandle(forWritingAtPath: try folder.write("log", ""))
    process.terminationHandler = { _ in done.signal() }
    try process.run()
    let outcome = Result { try body(process) }
    process.terminate()
    done.wait()
    try outcome.get()
    return process.terminationStatus
  }

  var log: String { String(decoding: (try? folder.read("log")) ?? [], as: UTF8.self) }
  var renders: Int { log.components(separatedBy: "Wrote ").count - 1 }

  func wait(for condition: () -> Bool, sourceLocation: SourceLocation = #_sourceLocation) throws {
    for _ in 0..<3000 where !condition() { usleep(20_000) }
    try #require(condition(), "\(log)", sourceLocation: sourceLocation)
  }
}

extension Tool {
  func json(_ key: String) throws -> [String: Any] {
    let root = try JSONSerialization.jsonObject(with: Data(output)) as? [String: Any]
    return try #require(root?[key] as? [String: Any], "\(errors)")
  }
}
