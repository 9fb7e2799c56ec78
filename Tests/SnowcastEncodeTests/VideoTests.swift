import SnowcastCore
import SnowcastEncode
import SnowcastTestSupport
import Testing

@Suite struct VideoTests {
  let folder: ScratchFolder
  init() throws { folder = try ScratchFolder() }

  @Test(
    arguments: ["a.mp4", "a.webm"],
    [(1, 30), (2, 24), (4, FrameRate(30000, over: 1001))] as [(Int, FrameRate)])
  func keepsEveryFrameWithItsTimeAndTags(name: String, timing: (frames: Int, rate: FrameRate)) throws {
    let report = try export(Output(folder[name]), clip(frames: timing.frames, rate: timing.rate))
    let facts = try probe(folder[name])
    #expect(facts["nb_read_frames"] == "\(timing.frames)")
    #expect(facts["r_frame_rate"] == "\(timing.rate.numerator)/\(timing.rate.denominator)")
    #expect(facts["start_time"] == "0.000000")
    let seconds = try #require(Double(facts["duration"] ?? ""))
    #expect(abs(seconds - timing.rate.seconds(frames: timing.frames)) < (name == "a.mp4" ? 0.000_01 : 0.001))
    #expect(facts["nb_streams"] == "1")
    #expect(facts["pix_fmt"] == "yuv420p")
    #expect(facts["color_space"] == "bt709")
    #expect(facts["color_primaries"] == "bt709")
    #expect(facts["color_transfer"] == "iec61966-2-1")
    #expect(facts["color_range"] == "tv")
    #expect(report.frames == timing.frames)
    #expect(report.bytes == (try folder.read(name).count))
  }

  @Test func mp4HasItsIndexFirstAndNoEditList() throws {
    // Larger than FFmpeg's buffer, so that the data really moves.
    let report = try export(Output(folder["a.mp4"], crf: 1), clip(320, 240, frames: 8), noise)
    let bytes = try folder.read("a.mp4")
    let header = Array(bytes[..<(try #require(bytes.offset(of: "mdat")))])
    #expect(report.bytes > 600_000)
    #expect(header.offset(of: "moov") != nil)
    #expect(header.offset(of: "colrnclx") != nil)
    #expect(header.offset(of: "elst") == nil)
    let decoded = try Decoded(folder["a.mp4"], width: 320, height: 240)
    #expect(distance(decoded[300, 200, 7], noise(x: 300, y: 200, frame: 7)) <= 4)
  }

  @Test(arguments: ["a.mp4", "a.webm"], [Quality.standard, .best])
  func flatColoursDecodeWithinTwoLevels(name: String, quality: Quality) throws {
    let colours: [SIMD4<UInt8>] = [
      [0, 0xBD, 0xF2, 255], [0x1A, 0x40, 0x80, 255], [200, 16, 46, 255], [255, 255, 255, 255],
      [0, 0, 0, 255],
    ]
    for colour in colours {
      try export(Output(folder[name], quality: quality), clip(frames: 2)) { _, _, _ in colour }
      let decoded = try Decoded(folder[name])
      #expect(distance(decoded[30, 20, 0], colour) <= 2, "\(decoded[30, 20, 0]) for \(colour)")
      #expect(distance(decoded[5, 40, 1], colour) <= 2)
    }
  }

  @Test(arguments: ["a.mp4", "a.webm"], Quality.allCases)
  func givesTheSameBytesTwice(name: String, quality: Quality) throws {
    for copy in ["1", "2"] {
      try export(Output(folder[copy + name], quality: quality), clip(320, 96, frames: 8))
    }
    #expect(try folder.read("1" + name) == folder.read("2" + name))
  }

  @Test(arguments: ["a.mp4", "a.webm"]) func framesKeepTheirOrderThoughTheBufferIsReused(name: String) throws
  {
    try export(Output(folder[name]), clip(frames: 10)) { _, _, frame in
      SIMD4(SIMD3(repeating: UInt8(frame * 25)), 255)
    }
    let decoded = try Decoded(folder[name])
    for frame in 0..<10 { #expect(abs(Int(decoded[9, 9, frame].y) - frame * 25) <= 4) }
  }

  @Test(arguments: ["a.mp4", "a.webm"]) func theKeyframeIsNoSharperThanTheLastFrame(name: String) throws {
    try export(Output(folder[name]), clip(frames: 20), noise)
    let decoded = try Decoded(folder[name])
    let errors = [0, 19].map { frame in
      (0..<64 * 48).reduce(0.0) {
        $0 + Double(distance(decoded[$1 % 64, $1 / 64, frame], noise(x: $1 % 64, y: $1 / 64, frame: frame)))
      }
    }
    #expect(abs(errors[1] / errors[0] - 1) < 0.25, "\(errors)")
  }

  @Test func warnsPastTheLevelThatPhonesPlay() throws {
    func warnings(_ clip: Clip) throws -> [String] {
      try Output(folder["a.mp4"]).open(for: clip).warnings.map(\.message)
    }
    #expect(try warnings(clip(1080, 1920, rate: 60)) == [])
    let past = "is past H.264 level 4.2, so some phones will not play it"
    #expect(try warnings(clip(1170, 2532)) == ["1170x2532 at 30 fps \(past); 1920x1080 and 1080x1920 fit"])
    #expect(
      try warnings(clip(1920, 1080, rate: 120)) == ["1920x1080 at 120 fps \(past); at this size, 64 fps fits"]
    )
  }
}
