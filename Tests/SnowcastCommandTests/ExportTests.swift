import Foundation
import SnowcastTestSupport
import Testing

struct ExportTests {
  @Test func bytesDoNotDependOnThreadsOrCores() throws {
    let folder = try SampleScene.folder(with: smallScene)
    let runs = [
      ("--threads 1", ""), ("--threads 2", ""), ("--threads 19", ""), ("", "taskset -c \(Self.core)"),
    ]
    let results = try runs.map { flag, wrapper in
      try folder.snowcast("export scene.yaml --size 320x180 a.mp4 -o a.webm \(flag)", under: wrapper)
        .succeeded()
      return [try folder.read("a.mp4"), try folder.read("a.webm")]
    }
    #expect(Set(results).count == 1)
  }

  /// One that this process may use.
  private static var core: Substring {
    let status = (try? String(contentsOfFile: "/proc/self/status", encoding: .utf8)) ?? ""
    return status.components(separatedBy: "Cpus_allowed_list:\t").last?.prefix(while: \.isNumber) ?? "0"
  }

  @Test func everyLayerIsTheSameOnAnyNumberOfThreads() throws {
    let folder = try SampleScene.folder()
    let frames = try [1, 32].map {
      try folder.snowcast("export scene.yaml --format rgba - --threads \($0)").succeeded()
    }
    #expect(frames[0].output.count == 96 * 64 * 4 * 10)
    #expect(Set(frames.map(\.output)).count == 1)
  }

  #if arch(x86_64)
    @Test(.enabled(if: isInstalled("qemu-x86_64"), "needs qemu-user"))
    func framesAreTheSameOnAProcessorWithoutAVX() throws {
      let folder = try SampleScene.folder()
      let results = try ["", "qemu-x86_64 -cpu Nehalem"].map {
        let run = try folder.snowcast("export scene.yaml --fps 2 -o a.y4m -o a.rgba", under: $0)
        try run.succeeded()
        return [try folder.read("a.y4m"), try folder.read("a.rgba")]
      }
      #expect(Set(results).count == 1)
    }
  #endif

  @Test(arguments: [[26, 64, 128], [215, 38, 61], [255, 255, 255]])
  func aFlatColourDecodesWithinTwoLevels(color: [Int]) throws {
    let folder = try SampleScene.folder(with: "{ size: 64x48, duration: 0.1s }")
    try folder.snowcast(
      "export scene.yaml a.mp4 -o a.webm --background rgb(\(color[0]),\(color[1]),\(color[2]))"
    )
    .succeeded()
    for name in ["a.mp4", "a.webm"] {
      let decode =
        "ffmpeg -i \(name) -frames:v 1 -sws_flags accurate_rnd+full_chroma_int -f rawvideo -pix_fmt rgb24 -"
      let bytes = try Tool.run(decode.components(separatedBy: " "), in: folder.path).output
      #expect(bytes.enumerated().map { abs(Int($1) - color[$0 % 3]) }.max() ?? 255 <= 2, "\(name)")
    }
  }

  @Test(arguments: [("a.mp4", "h264"), ("a.webm", "vp9")])
  func ffprobeConfirmsTheStream(name: String, codec: String) throws {
    let folder = try SampleScene.folder(with: smallScene)
    try folder.snowcast("export scene.yaml --fps 29.97 --duration 1s \(name)").succeeded()
    let wanted = [
      "codec_name": codec, "nb_read_frames": "30", "r_frame_rate": "30000/1001", "start_time": "0.000000",
      "pix_fmt": "yuv420p", "color_range": "tv", "color_space": "bt709", "color_primaries": "bt709",
      "color_transfer": "iec61966-2-1", "width": "64", "height": "48",
    ]
    #expect(try folder.probe(name, wanted.keys.joined(separator: ",")) == wanted)
  }

  @Test func jsonDescribesTheExport() throws {
    let folder = try SampleScene.folder(with: smallScene)
    let run = try folder.snowcast("export scene.yaml a.mp4 --json --quiet --date 2031-12-24").succeeded()
    let output = try #require((run.json["outputs"] as? [[String: Any]])?.first)
    let size = try folder.read("a.mp4").count
    #expect(
      ["width", "height", "fps", "frames", "bytes"].map { output[$0] as? Int } == [64, 48, 30, 15, size])
    #expect(output["path"] as? String == "a.mp4")
    #expect((output["encoder"] as? [String: Any])?["name"] as? String == "libx264")
    #expect(run.json["peakParticles"] as? Int == 40)
    #expect(run.json["date"] as? String == "2031-12-24")
    #expect(run.json["warnings"] as? [String] == [])
    #expect(run.errors == "")
  }

  @Test func aStillIsAFrameOfTheClip() throws {
    let folder = try SampleScene.folder(with: smallScene)
    let clip = try folder.snowcast("export scene.yaml --format rgba -").succeeded().output
    for moment in ["--frame 6", "--time 200ms"] {
      let still = try folder.snowcast("still scene.yaml \(moment) --format rgba -").succeeded().output
      #expect(still.count == 64 * 48 * 4)
      #expect(still.elementsEqual(clip[6 * still.count..<7 * still.count]))
    }
  }

  @Test func anIntroIsWrittenBesideTheLoop() throws {
    let folder = try SampleScene.folder(with: smallScene)
    try folder.snowcast("export scene.yaml loop.rgba --set intro=200ms --intro intro.rgba").succeeded()
    let (loop, intro) = (try folder.read("loop.rgba"), try folder.read("intro.rgba"))
    #expect(intro.count == 6 * 64 * 48 * 4)
    // With nothing that plays once, the lead-in is the end of the loop.
    #expect(Seam.step(intro, Array(loop.suffix(intro.count))) < 0.01)
  }

  @Test(.enabled(if: Project.hasSharedData, "needs the public test files"))
  func theBrandSceneLoadsUnchanged() throws {
    let run = try ScratchFolder().snowcast(
      "still --size 108x192 --format rgba", Project.shared("scenes/brand.yaml"), "-")
    try run.succeeded()
    let logo = (73 * 108 + 38) * 4
    #expect(Array(run.output[logo..<logo + 4]) == [0xD7, 0x26, 0x3D, 255])
  }

  @Test(.enabled(if: isInstalled("script"), "needs a terminal from script"), arguments: ["", "1"])
  func aTerminalGetsAProgressBar(noColor: String) throws {
    let folder = try SampleScene.folder(with: smallScene)
    let screen = try Tool.run(
      [
        "TERM=xterm", "NO_COLOR=\(noColor)", "script", "-qec", "'\(executable)' export scene.yaml a.mp4",
        "/dev/null",
      ],
      in: folder.path
    ).succeeded().text
    #expect(
      ["░", "frame 1/15", " fps ", " left", "Wrote a.mp4"].allSatisfy { screen.contains($0) }, "\(screen)")
    #expect(screen.contains("\u{1B}[36m") == noColor.isEmpty)
  }

  @Test func aLogGetsPlainLines() throws {
    let log = try SampleScene.folder(with: smallScene).snowcast("export scene.yaml a.mp4").succeeded()
    #expect(log.errors.contains("Wrote a.mp4: 64x48, 15 frames, "))
    #expect(!log.errors.utf8.contains { $0 < 32 && $0 != 10 })
    #expect(log.output == [])
  }
}
