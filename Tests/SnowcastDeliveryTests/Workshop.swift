import Foundation
import SnowcastTestSupport
import Testing

/// A folder with a few small scenes, in which the built command and FFmpeg's tools are run.
final class Workshop: Sendable {
  static let executable = Bundle.main.bundleURL.appendingPathComponent("snowcast").path
  static let brand: SIMD4<UInt8> = [0x00, 0xBD, 0xF2, 255]

  let folder: ScratchFolder

  /// `brand.yaml` is a brand colour with snow below its top half, and `clear.yaml` is an opaque and a
  /// half-transparent white square on nothing. `empty.yaml` shows only what it is put over.
  init() throws {
    folder = try ScratchFolder()
    try folder.write(
      "brand.yaml",
      """
      { size: 64x48, design: 64x48, fps: 10, duration: 1s, background: "#00BDF2", layers: [
        { type: emitter, shape: line, position: [50%, 75%], width: 100%, cells: [
          { contents: disc, size: 4, birthRate: 20, lifetime: 1, direction: down, velocity: 20 }] }] }
      """)
    try folder.write(
      "clear.yaml",
      """
      { size: 64x48, design: 64x48, fps: 10, duration: 1s, background: transparent, layers: [
        { type: shape, position: [16, 16], width: 16, height: 16, fill: "#00BDF2" },
        { type: shape, position: [48, 16], width: 16, height: 16, fill: white, opacity: 0.5 }] }
      """)
    try folder.write("empty.yaml", "{ size: 64x48, fps: 10, duration: 1s, layers: [] }")
  }

  /// What is there besides the scenes.
  var files: [String] { folder.names.filter { !$0.hasSuffix(".yaml") } }

  /// - Parameter line: Split at spaces. `words` follow as they are.
  func attempt(_ line: String, _ words: String...) throws -> Tool {
    try Tool.run([Self.executable] + split(line) + words, in: folder.path)
  }

  /// Runs a command that must succeed, and returns its `--json`.
  @discardableResult
  func run(_ line: String, _ words: String...) throws -> JSON {
    let run = try Tool.run([Self.executable] + split(line) + words + ["--json"], in: folder.path)
    try #require(run.status == 0, "\(line): \(run.errors)")
    return try JSON(run.output)
  }

  /// Checks that a command is refused as bad input, in the given words, and changes nothing in the folder.
  func refuses(_ line: String, saying words: String, sourceLocation: SourceLocation = #_sourceLocation) throws
  {
    let before = folder.names
    let run = try attempt(line)
    #expect(
      run.status == 2 && run.errors.contains(words), "\(line): \(run.errors)", sourceLocation: sourceLocation)
    #expect(folder.names == before, sourceLocation: sourceLocation)
  }

  @discardableResult
  func ffmpeg(_ line: String) throws -> [UInt8] {
    let run = try Tool.run(["ffmpeg", "-v", "error", "-y"] + split(line), in: folder.path)
    try #require(run.status == 0, "\(run.errors)")
    return run.output
  }

  /// What ffprobe says of one stream. Empty if there is none.
  func probe(_ name: String, stream: String = "v:0") throws -> [String: String] {
    let line =
      "ffprobe -v error -count_frames -select_streams \(stream) -show_streams -of default=nw=1 \(name)"
    let pairs = try Tool.run(split(line), in: folder.path).text.split(separator: "\n").map {
      $0.split(separator: "=")
    }
    return Dictionary(pairs.map { (String($0[0]), String($0.last!)) }) { $1 }
  }

  /// In straight RGBA, by a decoder that obeys the colour tags.
  func frames(_ name: String, width: Int = 64, height: Int = 48) throws -> Frames {
    let decoder = name.hasSuffix(".webm") ? "-c:v libvpx-vp9" : ""
    let bytes =
      name.hasSuffix(".rgba")
      ? try folder.read(name)
      : name.hasSuffix(".webp")
        ? try Tool.run(["convert", folder[name], "-coalesce", "-depth", "8", "rgba:-"]).output
        : try ffmpeg(
          "\(decoder) -i \(name) -fps_mode passthrough -vf scale=flags=bilinear+accurate_rnd+full_chroma_int -f rawvideo -pix_fmt rgba -"
        )
    return Frames(width: width, height: height, bytes: bytes)
  }

  private func split(_ line: String) -> [String] { line.split(separator: " ").map(String.init) }
}

struct Frames {
  let width: Int
  let height: Int
  let bytes: [UInt8]

  var count: Int { bytes.count / (width * height * 4) }

  subscript(x: Int, y: Int, frame: Int = 0) -> SIMD4<UInt8> {
    SIMD4(bytes[(((frame * height + y) * width + x) * 4)...].prefix(4))
  }
}

/// The largest difference in any channel.
func distance(_ a: SIMD4<UInt8>, _ b: SIMD4<UInt8>) -> Int {
  Int((pointwiseMax(a, b) &- pointwiseMin(a, b)).max())
}
