import Foundation
import SnowcastTestSupport
import Testing

struct FormatTests {
  @Test func everyFormatHasItsFramesAndColourAndTheSameBytesTwice() throws {
    let shop = try Workshop()
    let names = ["a.mp4", "a.webm", "a.mov", "a.gif", "a.webp", "a.apng", "hevc.mp4", "av1.mp4"]
    let outputs = names.prefix(6).map { "-o " + $0 }.joined(separator: " ")
    let line =
      "export brand.yaml \(outputs) -o hevc.mp4@codec=hevc -o av1.mp4@codec=av1 --bit-depth 10 --sequence frames"
    let report = try shop.run(line + " --threads 1")
    let first = try names.map(shop.folder.read)
    try shop.run(line + " --threads 3")
    #expect(try names.map(shop.folder.read) == first)
    for name in names + ["frames/frame-%06d.png"] {
      let frames = try shop.frames(name)
      #expect(frames.count == 10 && distance(frames[8, 8], Workshop.brand) <= 3, "\(name): \(frames[8, 8])")
    }
    for name in ["a.mp4", "a.mov", "hevc.mp4", "av1.mp4"] {
      #expect(try shop.probe(name)["duration"] == "1.000000")
    }
    #expect(
      try ["a.mp4", "hevc.mp4", "av1.mp4"].map { try shop.probe($0)["pix_fmt"] } == [
        "yuv420p", "yuv420p10le", "yuv420p10le",
      ])
    for output in report.outputs.items {
      let edge = try #require(output.edgeColor.text.flatMap { UInt32($0.dropFirst(), radix: 16) })
      #expect(
        distance(SIMD4(truncatingIfNeeded: SIMD4(edge >> 16, edge >> 8, edge, 255)), Workshop.brand) <= 3)
    }
  }

  @Test func transparencySurvives() throws {
    let shop = try Workshop()
    let report = try shop.run(
      "export clear.yaml a.mp4 --stacked-alpha -o a.webm -o a.mov -o a.webp -o a.apng --poster a.png")
    for name in ["a.webm", "a.mov", "a.webp", "a.apng", "a.png"] {
      let frames = try shop.frames(name)
      #expect(frames[32, 40].w <= 1 && distance(frames[48, 16], [255, 255, 255, 128]) <= 3, "\(name)")
    }
    let stacked = try shop.frames("a.mp4", height: 96)
    #expect(
      distance(stacked[16, 16], Workshop.brand) <= 3 && distance(stacked[48, 64], [128, 128, 128, 255]) <= 3)
    #expect(report.outputs.items.allSatisfy { $0.edgeColor.text == "#00000000" })
  }

  @Test func anOutputWithItsOwnSizeIsThatSizesOwnExport() throws {
    let shop = try Workshop()
    try shop.run(
      "export brand.yaml a.mp4 -o b.mp4@32x64,fps=5 -o logo@2x.mp4 --sequence small@16x16 --poster p.jpg")
    try shop.run("export brand.yaml c.mp4 --size 32x64 --fps 5")
    #expect(try shop.folder.read("b.mp4") == shop.folder.read("c.mp4"))
    #expect(try shop.folder.read("a.mp4") == shop.folder.read("logo@2x.mp4"))
    #expect(try shop.probe("small/frame-000009.png")["width"] == "16")
    #expect(try distance(shop.frames("p.jpg")[8, 8], Workshop.brand) <= 2)
  }

  @Test func thePosterIsFrameZeroAndABootAnimationStartsWithTheIntro() throws {
    let shop = try Workshop()
    try shop.run(
      "export brand.yaml --set intro=0.3s boot.zip -o loop.rgba -o all.rgba@with-intro --intro in.rgba --poster p.png"
    )
    let loop = try shop.folder.read("loop.rgba")
    #expect(try shop.frames("p.png").bytes == Array(loop.prefix(64 * 48 * 4)))
    #expect(try shop.folder.read("all.rgba") == shop.folder.read("in.rgba") + loop)
    let zip = try String(decoding: shop.folder.read("boot.zip"), as: UTF8.self)
    #expect(zip.contains("64 48 10\np 1 0 part0\np 0 0 part1\n"))
    #expect(
      zip.contains("part0/frame-000002.png") && zip.contains("part1/frame-000003.png")
        && zip.contains("part1/frame-000012.png"))
  }

  @Test func repeatsAndSoundGoToTheOutputsThatCanHoldThem() throws {
    let shop = try Workshop()
    try shop.ffmpeg("-f lavfi -i sine=d=0.7 music.mp3")
    try shop.run("export brand.yaml a.mp4 -o a.gif --repeat 3 --audio music.mp3")
    let video = try shop.frames("a.mp4")
    #expect(
      video.count == 30
        && video.bytes.prefix(video.bytes.count / 3) == video.bytes.suffix(video.bytes.count / 3))
    #expect(try shop.probe("a.mp4", stream: "a:0")["duration"] == "3.000000")
    #expect(try shop.frames("a.gif").count == 10)
  }

  @Test func eachOutputFillsItsBudget() throws {
    let shop = try Workshop()
    let report = try shop.run(
      "export --preset christmas --size 160x90 --duration 1s --max-size 20kB a.mp4 -o a.webm@max-size=15kB")
    #expect((17_000...20_000).contains(try shop.folder.read("a.mp4").count))
    #expect((12_750...15_000).contains(try shop.folder.read("a.webm").count))
    #expect(report.outputs[0].bytes.number == Double(try shop.folder.read("a.mp4").count))
  }

  @Test(arguments: [
    ("clear.yaml a.mp4", "set --background, or write webm (vp9)"),
    ("clear.yaml a.webm --poster p.jpg", "jpeg has no transparency"),
    ("brand.yaml a.webm --codec prores", "use --codec vp9 or av1, or write mov"),
    ("brand.yaml a.mp4 --bit-depth 10", "use hevc or av1"),
    ("brand.yaml a.gif --repeat 2", "write mp4, webm or mov"),
    ("brand.yaml a.mp4 --max-size 2", "needs a unit, as in 2MB"),
    ("brand.yaml a.mp4 -o b.mp4@max-size=200B", "raise --max-size"),
    ("brand.yaml a.mp4 -o b.mp4@33x33", "try 34x34"),
    ("brand.yaml a.mp4@fsp=5", "did you mean 'fps'?"),
    ("brand.yaml a.mp4 --poster b.mp4", "name a .png"),
    ("brand.yaml a.mp4 -o ./a.mp4@32x32", "two outputs"),
    ("brand.yaml a.mp4 --audio empty.yaml", "not a sound file"),
  ])
  func whatCannotWorkIsRefusedAndNothingIsLeft(line: String, words: String) throws {
    try Workshop().refuses("export " + line, saying: words)
  }
}
