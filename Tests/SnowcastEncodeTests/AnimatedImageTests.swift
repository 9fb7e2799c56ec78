import SnowcastCore
import SnowcastEncode
import SnowcastTestSupport
import Testing

@Suite struct AnimatedImageTests {
  static let names = ["a.gif", "a.webp", "a.apng"]

  let folder: ScratchFolder
  init() throws { folder = try ScratchFolder() }

  /// Each frame's delay in seconds, and the count of plays where 0 is endless, as the file states them.
  func timing(_ name: String) throws -> (delays: [Double], plays: Int) {
    let bytes = try folder.read(name)
    func after(_ mark: [UInt8]) -> [Int] { bytes.ranges(of: mark).map(\.upperBound) }
    func little(_ start: Int, _ count: Int) -> Int {
      bytes[start..<start + count].reversed().reduce(0) { $0 << 8 | Int($1) }
    }
    func big(_ start: Int, _ count: Int) -> Int {
      bytes[start..<start + count].reduce(0) { $0 << 8 | Int($1) }
    }
    switch name {
    case "a.gif":
      let loop = after(Array("NETSCAPE2.0".utf8)).first.map { little($0 + 2, 2) }
      return (
        after([0x21, 0xF9, 4]).map { Double(little($0 + 1, 2)) / 100 }, loop.map { $0 == 0 ? 0 : $0 + 1 } ?? 1
      )
    case "a.webp":
      let header = try #require(after(Array("ANIM".utf8)).first)
      return (after(Array("ANMF".utf8)).map { Double(little($0 + 16, 3)) / 1000 }, little(header + 8, 2))
    default:
      let header = try #require(after(Array("acTL".utf8)).first)
      return (
        after(Array("fcTL".utf8)).map { Double(big($0 + 20, 2)) / Double(big($0 + 22, 2)) },
        big(header + 4, 4)
      )
    }
  }

  @Test(arguments: names, [true, false]) func keepsFramesDurationAndLoopFlag(name: String, loops: Bool) throws
  {
    try export(Output(folder[name]), clip(33, 17, frames: 9, loops: loops), steps)
    let (delays, plays) = try timing(name)
    #expect(delays.count == 9)
    #expect(abs(delays.reduce(0, +) - 0.3) < 1e-6)
    #expect(plays == (loops ? 0 : 1))
    let decoded = try Decoded(folder[name], width: 33, height: 17)
    try #require(decoded.frameCount == 9)
    for frame in 0..<9 { #expect(distance(decoded[32, 16, frame], steps(x: 0, y: 0, frame: frame)) <= 2) }
  }

  @Test(arguments: names, [1, 3]) func aStillClipKeepsItsFramesAndColour(name: String, frames: Int) throws {
    try export(Output(folder[name]), clip(frames: frames)) { _, _, _ in [0, 0xBD, 0xF2, 255] }
    let decoded = try Decoded(folder[name])
    try #require(decoded.frameCount == frames)
    #expect(distance(decoded[20, 20, frames - 1], [0, 0xBD, 0xF2, 255]) <= 2)
  }

  @Test(arguments: names) func givesTheSameBytesTwice(name: String) throws {
    for copy in ["1", "2"] { try export(Output(folder[copy + name])) }
    #expect(try folder.read("1" + name) == folder.read("2" + name))
  }

  @Test(arguments: [("a.gif", 60), ("a.webp", 120), ("a.apng", 120)])
  func aClipTooFastForBrowsersKeepsItsDuration(name: String, rate: Int) throws {
    let job = clip(frames: 9, rate: FrameRate(rate))
    let (report, warnings) = try Output(folder[name]).write(job) { (writer) throws(SnowcastError) in
      try feed(writer, job, steps)
    }
    let delays = try timing(name).delays
    #expect(report.frames == 4 && delays.count == 4)
    #expect(delays.allSatisfy { $0 > 0.0105 })
    #expect(abs(delays.reduce(0, +) - 9 / Double(rate)) < 0.001)
    #expect(warnings.map { $0.message.contains("keeps 4 of the 9 frames") } == [true])
  }

  @Test func theGIFPaletteCoversColoursThatComeLate() throws {
    let painter: Painter = { x, y, frame in
      frame == 3 && x < 8
        ? [255, 190, 40, 255] : [UInt8(4 + x / 2), UInt8(10 + y), UInt8(30 + y + x / 2), 255]
    }
    try export(Output(folder["a.gif"]), clip(), painter)
    let decoded = try Decoded(folder["a.gif"])
    #expect(
      (0..<64 * 48).map { distance(decoded[$0 % 64, $0 / 64, 3], painter($0 % 64, $0 / 64, 3)) }.max()! <= 6)
  }
}
