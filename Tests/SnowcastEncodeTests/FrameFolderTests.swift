import Foundation
import SnowcastCore
import SnowcastEncode
import SnowcastTestSupport
import Testing

@Suite struct FrameFolderTests {
  let folder: ScratchFolder
  init() throws { folder = try ScratchFolder() }

  func frames() throws -> [String] {
    try FileManager.default.contentsOfDirectory(atPath: folder["out"]).sorted()
  }

  @Test func aSequenceReplacesALongerOneWhole() throws {
    let output = Output(folder["out/"], format: .sequence)
    try export(output, clip(frames: 5, alpha: true), disc([255, 255, 255]))
    let earlier = try folder.read("out/frame-000001.png")
    let report = try export(output, clip(frames: 2, alpha: true), disc([255, 255, 255]))
    #expect(try frames() == ["frame-000000.png", "frame-000001.png"])
    #expect(folder.names == ["out"])
    #expect(try folder.read("out/frame-000001.png") == earlier)
    #expect(report.bytes == (try frames().map { try folder.read("out/" + $0).count }.reduce(0, +)))
    #expect(try Decoded(folder["out/frame-000001.png"])[33, 23] == [255, 255, 255, 128])
  }

  @Test func anAbandonedSequenceLeavesTheEarlierOne() throws {
    let output = Output(folder["out"], format: .sequence)
    try export(output, clip(frames: 1))
    try feed(output.open(for: clip()), clip())
    #expect(try frames() == ["frame-000000.png"])
    #expect(folder.names == ["out"])
  }

  @Test func aSequenceNeverRemovesOtherFiles() throws {
    let output = Output(folder["out"], format: .sequence)
    let writer = try output.open(for: clip())
    try feed(writer, clip())
    try folder.write("out/notes.txt", "mine")
    #expect(throws: SnowcastError.self) { try writer.finish() }
    #expect(refusal(output)?.contains("this one holds 'notes.txt'") == true)
    #expect(refusal(Output(folder["out/notes.txt"], format: .sequence))?.contains("it is a file") == true)
    #expect(refusal(Output("-", format: .sequence))?.hasSuffix("a sequence needs a folder") == true)
    #expect(try frames() == ["notes.txt"])
    #expect(folder.names == ["out"])
  }

  @Test func aBootAnimationIsStoredWithAnIntroAndALoop() throws {
    for name in ["a.zip", "b.zip"] { try export(Output(folder[name]), clip(intro: 1), steps) }
    #expect(try folder.read("a.zip") == folder.read("b.zip"))
    let listing = try Tool.run(["unzip", "-Z", folder["a.zip"]]).text.split(separator: "\n")
    #expect(
      listing.filter { $0.contains(" stor 80-Jan-01 ") }.map { $0.split(separator: " ").last! } == [
        "desc.txt", "part0/frame-000000.png", "part1/frame-000001.png", "part1/frame-000002.png",
        "part1/frame-000003.png",
      ])
    #expect(try Tool.run(["unzip", "a.zip"], in: folder.path).status == 0)
    #expect(try folder.read("desc.txt") == Array("64 48 30\np 1 0 part0\np 0 0 part1\n".utf8))
    #expect(try Decoded(folder["part1/frame-000003.png"])[0, 0] == [75, 75, 75, 255])
  }

  @Test(arguments: [true, false]) func aBootAnimationWithNoIntroHasOnePart(loops: Bool) throws {
    try export(Output(folder["a.zip"]), clip(loops: loops))
    #expect(
      try Tool.run(["unzip", "-p", folder["a.zip"], "desc.txt"]).text
        == "64 48 30\np \(loops ? 0 : 1) 0 part0\n")
  }
}
