import SnowcastTestSupport
import Testing

/// What ffprobe says of one stream and its container. Where both have a field, the container's is kept.
func probe(_ path: String, stream: String = "v:0") throws -> [String: String] {
  let run = try Tool.run([
    "ffprobe", "-v", "error", "-count_frames", "-select_streams", stream, "-show_streams", "-show_format",
    "-of", "default=nw=1", path,
  ])
  try #require(run.status == 0 && run.errors.isEmpty, "\(run.errors)")
  let pairs = run.text.split(separator: "\n").map { $0.split(separator: "=", maxSplits: 1) }
  return Dictionary(pairs.map { (String($0[0]), String($0.last!)) }) { $1 == "N/A" ? $0 : $1 }
}

/// A file's frames in straight RGBA, as a player that obeys its colour tags shows them.
struct Decoded {
  let width: Int
  let height: Int
  let bytes: [UInt8]

  var frameCount: Int { bytes.count / (width * height * 4) }

  subscript(x: Int, y: Int, frame: Int = 0) -> SIMD4<UInt8> {
    let start = ((frame * height + y) * width + x) * 4
    return SIMD4(bytes[start..<start + 4])
  }
}

extension Decoded {
  init(_ path: String, width: Int = 64, height: Int = 48, options: [String] = []) throws {
    // FFmpeg 5 cannot read animated WebP.
    let run = try Tool.run(
      path.hasSuffix(".webp")
        ? ["convert", path, "-coalesce", "-depth", "8", "rgba:-"]
        : ["ffmpeg", "-v", "error"] + options + [
          "-i", path, "-fps_mode", "passthrough", "-vf", "scale=flags=bilinear+accurate_rnd+full_chroma_int",
          "-f", "rawvideo", "-pix_fmt", "rgba", "-",
        ])
    try #require(run.status == 0 && run.errors.isEmpty, "\(run.errors)")
    self.init(width: width, height: height, bytes: run.output)
  }
}
