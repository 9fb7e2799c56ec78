import SnowcastCore
import SnowcastEncode
import SnowcastTestSupport
import Testing

@Suite struct CodecTests {
  static let variants = [
    Variant("a.mp4", .hevc), Variant("a.mp4", .hevc, bits: 10), Variant("a.mp4", .av1),
    Variant("a.webm", .av1, bits: 10), Variant("a.mp4", .vp9), Variant("a.mov"), Variant("a.mov", .h264),
  ]

  let folder: ScratchFolder
  init() throws { folder = try ScratchFolder() }

  @Test(arguments: variants) func keepsFramesTimeColourAndBytes(variant: Variant) throws {
    let colours: [SIMD4<UInt8>] = [
      [0, 0xBD, 0xF2, 255], [200, 16, 46, 255], [255, 255, 255, 255], [4, 10, 30, 255],
    ]
    let job = clip(128, 128, rate: FrameRate(30000, over: 1001))
    for prefix in ["", "again-"] {
      try export(variant.output(in: folder, prefix: prefix), job) { x, y, _ in colours[x / 64 + y / 64 * 2] }
    }
    #expect(try folder.read(variant.name) == folder.read("again-" + variant.name))
    let facts = try probe(folder[variant.name])
    #expect(facts["codec_name"] == (variant.codec ?? .prores).rawValue)
    #expect(facts["nb_read_frames"] == "4")
    #expect(facts["start_time"] == "0.000000")
    #expect(abs(try #require(Double(facts["duration"] ?? "")) - 0.1335) < 0.001)
    #expect(facts["color_space"] == "bt709")
    #expect(facts["color_transfer"] == (variant.name == "a.mov" ? "bt709" : "iec61966-2-1"))
    if variant.codec != nil {
      #expect(facts["pix_fmt"] == (variant.bitDepth == 10 ? "yuv420p10le" : "yuv420p"))
    }
    if variant.codec == .hevc { #expect(facts["codec_tag_string"] == "hvc1") }
    if variant.codec == nil { #expect(facts["codec_tag_string"] == "ap4h") }
    #expect(try folder.read(variant.name).offset(of: "elst") == nil)
    let decoded = try Decoded(folder[variant.name], width: 128, height: 128)
    for (index, colour) in colours.enumerated() {
      let shown = decoded[32 + index % 2 * 64, 32 + index / 2 * 64, 3]
      #expect(distance(shown, colour) <= 2, "\(shown) for \(colour)")
    }
  }

  @Test(arguments: [Variant("a.mp4", .hevc), Variant("a.webm", .av1), Variant("a.mov")])
  func oneFrameIsNotLost(variant: Variant) throws {
    try export(variant.output(in: folder), clip(frames: 1))
    #expect(try Decoded(folder[variant.name]).frameCount == 1)
  }

  @Test(
    arguments: [Variant("a.mp4", .hevc), Variant("a.webm", .av1), Variant("a.mov"), Variant("a.webp")],
    [Quality.draft, .best])
  func everyQualityGivesTheSameBytesTwice(variant: Variant, quality: Quality) throws {
    for prefix in ["1", "2"] {
      var output = variant.output(in: folder, prefix: prefix)
      output.quality = quality
      try export(output, clip(192, 130))
    }
    #expect(try folder.read("1" + variant.name) == folder.read("2" + variant.name))
  }

  @Test func theTransferTagCanBeChosen() throws {
    var output = Output(folder["a.mp4"])
    output.transfer = .bt709
    try export(output)
    #expect(try probe(output.path)["color_transfer"] == "bt709")
  }

  @Test(arguments: [
    Variant("a.mp4"), Variant("a.mp4", .hevc), Variant("a.mp4", .av1), Variant("a.webm"), Variant("a.mov"),
  ])
  func repeatsAreExactCopiesOfTheLoopWithoutTheIntro(variant: Variant) throws {
    var output = variant.output(in: folder)
    output.repeats = 3
    let report = try export(output, clip(frames: 5, rate: 25, intro: 2))
    #expect(report.frames == 11)
    #expect(try probe(output.path)["duration"] == "0.440000")
    let frame = 64 * 48 * 4
    let bytes = try Decoded(output.path).bytes
    try #require(bytes.count == 11 * frame)
    let loop = Array(bytes[2 * frame..<5 * frame])
    #expect(Array(bytes[(5 * frame)...]) == loop + loop)
    #expect(loop[..<frame] != loop[frame..<2 * frame])
  }
}
