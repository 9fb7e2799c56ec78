import Foundation

/// A run of another program, such as ffprobe, with its output captured.
package struct Tool {
  package let status: Int32
  package let output: [UInt8]
  package let errors: String

  package var text: String { String(decoding: output, as: UTF8.self) }

  /// Runs `arguments[0]` from the PATH and waits for it.
  @discardableResult
  package static func run(
    _ arguments: [String], in folder: String? = nil, input: [UInt8] = []
  ) throws -> Tool {
    // Files in place of pipes: nothing to drain, so nothing to deadlock.
    let scratch = try ScratchFolder()
    let process = Process()
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    process.arguments = arguments
    if let folder { process.currentDirectoryURL = URL(fileURLWithPath: folder) }
    process.standardInput = FileHandle(forReadingAtPath: try scratch.write("in", bytes: input))
    process.standardOutput = FileHandle(forWritingAtPath: try scratch.write("out", ""))
    process.standardError = FileHandle(forWritingAtPath: try scratch.write("err", ""))
    let done = DispatchSemaphore(value: 0)
    process.terminationHandler = { _ in done.signal() }
    try process.run()
    done.wait()
    let signalled = process.terminationReason == .uncaughtSignal
    return Tool(
      status: process.terminationStatus + (signalled ? 128 : 0), output: try scratch.read("out"),
      errors: String(decoding: try scratch.read("err"), as: UTF8.self))
  }
}
