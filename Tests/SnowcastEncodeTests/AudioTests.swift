import Foundation
import SnowcastCore
import SnowcastEncode
import SnowcastTestSupport
import Testing

@Suite struct AudioTests {
  let folder: ScratchFolder
  init() throws { folder = try ScratchFolder() }

  /// A 1 kHz tone, in mono at 44.1 kHz.
  func tone(_ name: String, seconds: Double) throws -> String {
    let run = try Tool.run(["ffmpeg", "-f", "lavfi", "-i", "sine=f=1000:d=\(seconds)", folder[name]])
    try #require(run.status == 0)
    return folder[name]
  }

  func output(_ name: String, audio: String) -> Output {
    var output = Output(folder[name])
    output.audio = audio
    return output
  }

  @Test(arguments: [("a.mp4", "long.mp3", 2), ("a.webm", "short.wav", 0.1), ("a.mov", "short.flac", 0.1)])
  func theSoundIsCutOrRepeatedToTheVideo(name: String, source: String, seconds: Double) throws {
    var output = output(name, audio: try tone(source, seconds: seconds))
    output.repeats = 2
    try export(output, clip(frames: 5, rate: 25))
    let first = try folder.read(name)
    try export(output, clip(frames: 5, rate: 25))
    #expect(try folder.read(name) == first)
    let video = try probe(output.path)
    #expect(video["nb_read_frames"] == "10")
    let times = try Tool.run([
      "ffprobe", "-v", "error", "-select_streams", "v", "-show_entries", "packet=pts_time", "-of", "csv=p=0",
      output.path,
    ])
    #expect(times.text.hasPrefix("0.000000"))
    let samples = try Tool.run(["ffmpeg", "-i", output.path, "-ac", "1", "-f", "s16le", "-"]).output
      .withUnsafeBytes { Array($0.bindMemory(to: Int16.self)) }
    if name == "a.mp4" {
      // FFmpeg 5 decodes the padding of AAC's last packet, which the container tells players to skip.
      #expect(video["duration"] == "0.400000")
      #expect((19200..<19200 + 1024).contains(samples.count))
    } else {
      #expect(samples.count == 19200)
    }
    // The tone is in phase from the first sample to near the last, so nothing was shifted or dropped.
    for start in [480, 16800] {
      let window = start..<start + 960
      let match = window.map { Double(samples[$0]) * sin(Double($0) * 2 * .pi / 48) }.reduce(0, +)
      let power = window.map { pow(Double(samples[$0]), 2) }.reduce(0, +)
      #expect(match / (power * 480).squareRoot() > 0.97)
    }
    #expect(samples[19180..<19200].allSatisfy { abs($0) < 300 })
  }

  @Test func refusesWhatIsNotSoundBeforeAnyFrame() throws {
    func cause(_ audio: String) -> String { refusal(output("a.mp4", audio: audio)) ?? "accepted" }
    try export(Output(folder["silent.mp4"]))
    _ = try tone("real.wav", seconds: 0.1)
    #expect(
      cause(folder["no.mp3"]) == "cannot read the audio '\(folder["no.mp3"])': no such file or directory")
    #expect(cause(folder["silent.mp4"]).hasSuffix("it has no sound"))
    #expect(cause(folder.path).hasSuffix("it is not a file"))
    #expect(cause(try folder.write("empty.mp3", "")).contains("not a sound file"))
    #expect(
      cause(try folder.write("list.mp3", "ffconcat version 1.0\nfile real.wav\n")).contains(
        "not a sound file"))
    #expect(cause(try tone("a.mp4", seconds: 0.1)).contains("it would replace the audio"))
  }
}
