import SnowcastCore
import SnowcastTestSupport
import Testing

@testable import SnowcastEncode

@Suite struct RefusalTests {
  @Test func readsTheExtensionInAnyCase() throws {
    #expect(try OutputFormat.inferred(fromPath: "a.b/Snow.Final.MP4") == .mp4)
    #expect(refusal(Output("a.wbem")) == "'a.wbem' has the unknown extension 'wbem'; did you mean 'webm'?")
    #expect(refusal(Output("a.mp4/out"))?.hasPrefix("'a.mp4/out' has no extension") == true)
    #expect(refusal(Output("-"))?.hasPrefix("standard output needs --format") == true)
  }

  @Test func namesTheNearestEvenSize() {
    #expect(
      refusal(Output("a.mp4"), clip(1179, 2556))
        == "cannot write 'a.mp4': h264 needs an even width and height, not 1179x2556; try 1180x2556")
    #expect(refusal(Output("a.y4m"), clip(1, 1))?.hasSuffix("try 2x2") == true)
  }

  @Test func saysWhatWouldWork() {
    #expect(
      refusal(Output("a.mp4"), clip(alpha: true))?.contains("has no transparency; set --background") == true)
    #expect(
      refusal(Output("a.webm", codec: .h264))?.contains("webm cannot hold h264; use --codec vp9") == true)
    #expect(refusal(Output("a.png"))?.contains("png holds one frame, not 4") == true)
    #expect(refusal(Output("a.mp4", crf: 52))?.contains("--crf must be 1 to 51") == true)
    #expect(refusal(Output("a.y4m", crf: 20)) == "cannot write 'a.y4m': --crf does not apply to y4m")
  }

  @Test(arguments: [
    clip(0, 2), clip(8194, 2), clip(frames: 0), clip(frames: .max), clip(rate: 0), clip(rate: 241),
    clip(rate: FrameRate(1, over: 0)), clip(frames: 1, rate: FrameRate(1, over: .max)),
  ])
  func refusesAClipPastTheLimits(clip: Clip) {
    #expect(refusal(Output("a.mp4"), clip) != nil)
  }

  @Test func anEncodersOwnWordsReachTheError() throws {
    func failure(_ name: String, width: Int) -> String? {
      #expect(throws: SnowcastError.self) {
        try Encoder(
          video: EncoderSettings(name: name, pixelFormat: .yuv420p, options: [:]),
          size: PixelSize(width: width, height: 16), frameRate: 30)
      }?.description
    }
    #expect(
      failure("libx264", width: 15) == "cannot start the libx264 encoder: width not divisible by 2 (15x16)")
    #expect(failure("absent", width: 16)?.hasPrefix("this FFmpeg has no absent encoder") == true)
  }
}
