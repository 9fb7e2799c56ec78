import Foundation
import SnowcastCore
import SnowcastEncode
import SnowcastTestSupport
import Testing

@Suite struct CancellationTests {
  let folder: ScratchFolder
  init() throws { folder = try ScratchFolder() }

  @Test func aPipeWithNoReaderOrAFullOneIsGivenUp() throws {
    try #require(mkfifo(folder["a.rgba"], 0o600) == 0)
    var output = Output(folder["a.rgba"])
    output.isCancelled = { true }
    #expect(throws: SnowcastError.cancelled) { try export(output) }
    let reader = open(folder["a.rgba"], O_RDONLY | O_NONBLOCK)
    defer { close(reader) }
    #expect(throws: SnowcastError.cancelled) { try export(output, clip(640, 480)) }
  }

  @Test(arguments: ["a.gif", "a.mp4"]) func aSecondPassStops(name: String) throws {
    var output = Output(folder[name])
    output.repeats = name == "a.mp4" ? 2 : 1
    output.isCancelled = { true }
    #expect(throws: SnowcastError.cancelled) { try export(output) }
    #expect(folder.names.isEmpty)
  }
}
