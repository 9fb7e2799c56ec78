import Foundation
import SnowcastTestSupport
import Testing

struct FootageTests {
  /// Each frame is a flat grey, four levels above the last.
  static let ramp = "-f lavfi -i nullsrc=64x48:r=25:d=2,geq=lum=16+N*4:cb=128:cr=128"

  private func numbers(_ frames: Frames) -> [Int] {
    (0..<frames.count).map { Int((Double(frames[4, 4, $0].y) * 219 / 255 / 4).rounded()) }
  }

  @Test(arguments: [
    "-c:v libx264 -g 7 -bf 2 -crf 5 a.mp4", "-c:v libx264 -x264-params open-gop=1:keyint=8 -crf 5 a.ts",
    "-c:v libx264 -bf 2 -crf 5 a.avi", "-c:v libvpx-vp9 -lossless 1 -g 9 a.webm", "-c:v prores_ks a.mov",
    "a.apng", "a.y4m",
  ])
  func everyFrameShowsOnceOnAnyNumberOfThreads(encoding: String) throws {
    let shop = try Workshop()
    try shop.ffmpeg("\(Self.ramp) \(encoding)")
    let name = shop.files[0]
    let report = try shop.run("export empty.yaml --over \(name) one.rgba --threads 1")
    try shop.run("export empty.yaml --over \(name) many.rgba --threads 16")
    #expect(report.outputs[0].fps.number == 25)
    #expect(try numbers(shop.frames("one.rgba")) == Array(0..<50))
    #expect(try shop.folder.read("one.rgba") == shop.folder.read("many.rgba"))
  }

  @Test func aVaryingRateHoldsFramesAndAnEditListHidesThem() throws {
    let shop = try Workshop()
    try shop.ffmpeg(
      "\(Self.ramp) -crf 5 a.mp4 -vf select=not(between(n\\,10\\,29)) -fps_mode vfr -crf 5 gap.mkv")
    try shop.ffmpeg("-ss 1.2 -i a.mp4 -c copy trimmed.mp4")
    try shop.run("export empty.yaml --over gap.mkv a.rgba")
    #expect(try numbers(shop.frames("a.rgba")) == (0..<50).map { (10..<30).contains($0) ? 9 : $0 })
    try shop.run("export empty.yaml --over trimmed.mp4 b.rgba")
    #expect(try numbers(shop.frames("b.rgba")) == Array(30..<50))
  }

  @Test func optionsAndKeysChooseTheFrames() throws {
    let shop = try Workshop()
    try shop.ffmpeg("\(Self.ramp) -g 5 -crf 5 a.mp4")
    try shop.run("export empty.yaml --over a.mp4 --fps 5 --duration 3s --size 16x16 a.rgba --threads 5")
    #expect(try numbers(shop.frames("a.rgba", width: 16, height: 16)) == (0..<15).map { $0 * 5 % 50 })
    try shop.folder.write(
      "layer.yaml",
      "{ size: 64x48, fps: 25, duration: 0.4s, layers: [{ id: v, type: video, source: a.mp4, start: 1.6s, speed: 2 }] }"
    )
    try shop.run("export layer.yaml b.rgba --threads 4")
    #expect(try numbers(shop.frames("b.rgba")) == [40, 42, 44, 46, 48, 40, 42, 44, 46, 48])
    try shop.run("export layer.yaml --set v.loop=false c.rgba")
    #expect(try numbers(shop.frames("c.rgba")) == [40, 42, 44, 46, 48, 49, 49, 49, 49, 49])
    try shop.refuses("export layer.yaml --set v.start=3s d.mp4", saying: "lasts only 2 s")
  }

  @Test(arguments: [90, 180, 270])
  func aPhonesClipIsUpright(angle: Int) throws {
    let shop = try Workshop()
    try shop.ffmpeg("-f lavfi -i color=black:64x48:r=30000/1001:d=0.1,drawbox=0:0:32:16:white:fill flat.mp4")
    try shop.ffmpeg("-i flat.mp4 -c copy -metadata:s:v rotate=\(angle) a.mp4")
    let output = try shop.run("export empty.yaml --over a.mp4 a.rgba").outputs[0]
    #expect(output.width.number == (angle == 180 ? 64 : 48) && output.fps.number == 30000.0 / 1001)
    let (ours, theirs) = (try shop.frames("a.rgba").bytes, try shop.frames("a.mp4").bytes)
    #expect(ours.count == theirs.count && zip(ours, theirs).allSatisfy { abs(Int($0) - Int($1)) <= 3 })
  }

  @Test(arguments: [
    ("scale=out_color_matrix=bt709 -pix_fmt yuv420p -colorspace bt709", 3), ("scale -pix_fmt yuv420p", 3),
    ("scale=out_range=pc -pix_fmt yuvj420p", 3),
    ("zscale=tin=iec61966-2-1:pin=709:t=iec61966-2-1:p=smpte432:m=709:r=tv -pix_fmt yuv444p10le", 6),
    ("zscale=tin=iec61966-2-1:pin=709:t=smpte2084:p=2020:m=2020_ncl:r=tv:npl=203 -pix_fmt yuv444p10le", 6),
  ])
  func colourFollowsTheClipsTags(conversion: String, tolerance: Int) throws {
    let shop = try Workshop()
    try shop.ffmpeg("-f lavfi -i color=0x2878B4:64x48:d=0.04,format=gbrp -vf \(conversion) -crf 1 a.mp4")
    try shop.run("export empty.yaml --over a.mp4 a.rgba")
    #expect(try distance(shop.frames("a.rgba")[8, 8], [0x28, 0x78, 0xB4, 255]) <= tolerance)
  }

  @Test(arguments: ["left", "center"])
  func everyPixelIsWhatZimgGives(siting: String) throws {
    let shop = try Workshop()
    try shop.ffmpeg("-f lavfi -i testsrc2=64x48:d=0.08 -chroma_sample_location \(siting) a.mp4")
    try shop.run("export empty.yaml --over a.mp4 a.rgba")
    let reference = try shop.ffmpeg(
      "-i a.mp4 -vf zscale=f=bilinear:min=170m:rin=tv:cin=\(siting),format=gbrp -f rawvideo -pix_fmt rgba -"
    )
    #expect(try zip(shop.folder.read("a.rgba"), reference).map { abs(Int($0) - Int($1)) }.max()! <= 1)
  }

  @Test func aCroppedClipKeepsItsMiddle() throws {
    let shop = try Workshop()
    try shop.ffmpeg("-f lavfi -i color=black:96x32:d=0.04,drawbox=32:0:16:32:white:fill a.mp4")
    try shop.run("export empty.yaml --over a.mp4 --size 16x16 a.rgba")
    let frames = try shop.frames("a.rgba", width: 16, height: 16)
    #expect(frames[2, 8].x > 250 && frames[5, 8].x > 250 && frames[10, 8].x < 5)
  }

  @Test func soundStaysInStepWithThePicture() throws {
    let shop = try Workshop()
    // The sound starts late and ends early, and the clip plays twice.
    try shop.ffmpeg("\(Self.ramp) -itsoffset 0.5 -f lavfi -i sine=d=1 -c:a pcm_s16le a.mkv")
    try shop.run("export empty.yaml --over a.mkv --duration 4s a.mp4 -o a.gif")
    let samples = try shop.ffmpeg("-i a.mp4 -ac 1 -ar 8000 -f u8 -")
    let loud = (0..<16).map { samples[($0 * 2000 + 400)...].prefix(1200).max()! > 133 ? "#" : "." }
    #expect(loud.joined() == "..####....####..")
    #expect(try shop.probe("a.mp4", stream: "a:0")["duration"] == "4.000000")
    #expect(try shop.probe("a.mp4")["color_transfer"] == "bt709")
    try shop.run("export empty.yaml --over a.mkv --mute b.mp4")
    #expect(try shop.probe("b.mp4", stream: "a:0").isEmpty)
  }

  @Test func aPhotoReplacesTheBackdropAndGivesItsShape() throws {
    let shop = try Workshop()
    try shop.ffmpeg("-f lavfi -i color=red:82x122,format=rgb24,crop=81:121 -frames 1 photo.png")
    let output = try shop.run("export --preset christmas --duration 0.1s --over photo.png a.mp4").outputs[0]
    #expect(output.width.number == 80 && output.height.number == 120 && output.frames.number == 3)
    let frames = try shop.frames("a.mp4", width: 80, height: 120)
    #expect((0..<120).count { frames[40, $0].x > 200 && frames[40, $0].z < 80 } > 60)
    try shop.refuses("export empty.yaml --over photo.png a.mp4 --poster photo.png", saying: "reads that file")
  }

  @Test func aClipsAlphaShowsWhatIsBehindIt() throws {
    let shop = try Workshop()
    try shop.run("export clear.yaml a.webm")
    try shop.run("export empty.yaml --over a.webm --background red a.rgba")
    let frames = try shop.frames("a.rgba")
    #expect(
      distance(frames[32, 40], [255, 0, 0, 255]) <= 2 && distance(frames[48, 16], [255, 128, 128, 255]) <= 4)
  }

  @Test func damagedFootageIsRefused() throws {
    let shop = try Workshop()
    try shop.ffmpeg("-f lavfi -i testsrc2=64x48:d=2 -movflags faststart a.mp4 late.mp4 a.mkv a.gif")
    for name in ["a.mp4", "late.mp4", "a.mkv", "a.gif"] {
      let bytes = try shop.folder.read(name)
      try shop.folder.write("cut-" + name, bytes: Array(bytes.prefix(bytes.count * 2 / 3)))
      try shop.refuses(
        "export empty.yaml --over cut-\(name) out.mp4", saying: "cannot read the video 'cut-\(name)'")
    }
    var bytes = try shop.folder.read("a.mp4")
    bytes.replaceSubrange(bytes.count - 1500..<bytes.count - 500, with: repeatElement(0x55, count: 1000))
    try shop.folder.write("hole.mp4", bytes: bytes)
    try shop.refuses(
      "export empty.yaml --over hole.mp4 out.mp4 --sequence frames --poster p.png",
      saying: "damaged near frame")
    try shop.refuses("inspect hole.mp4", saying: "damaged near frame")
    try shop.refuses("export empty.yaml --over a.mp4 a.mp4", saying: "reads that file")
  }

  @Test func aPathIsNeverAProtocolOrAPlaylist() throws {
    let (shop, server) = (try Workshop(), try LoopbackServer(.text(404)))
    try shop.ffmpeg("\(Self.ramp) a.ts")
    try shop.folder.write(
      "list.mp4", "#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:2,\n\(server.url)/a.ts\n#EXT-X-ENDLIST\n")
    try shop.folder.write("join.mp4", "ffconcat version 1.0\nfile a.ts\n")
    for name in ["list.mp4", "join.mp4"] {
      try shop.refuses("export empty.yaml --over \(name) b.mp4", saying: "it is a playlist")
    }
    try shop.refuses("inspect \(server.url)/a.ts", saying: "download it first")
    try shop.refuses("inspect concat:a.ts", saying: "no such file")
    #expect(server.requests.isEmpty)
    try shop.folder.write("pipe:0", bytes: shop.folder.read("a.ts"))
    #expect(try shop.run("export empty.yaml --over pipe:0 b.mp4").outputs[0].frames.number == 50)
  }
}
