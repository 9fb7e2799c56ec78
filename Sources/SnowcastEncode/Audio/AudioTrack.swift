import SnowcastCore

/// Encodes sound alongside the video, to exactly the video's length.
final class AudioTrack {
  /// Sound that is cut off would click, so its last 20 ms fade out.
  private static let fadeSamples: Int = AudioSettings.sampleRate / 50

  let encoder: Encoder
  private let source: SoundFile
  private let settings: AudioSettings
  private let frameRate: FrameRate
  private let total: Int
  private let shift: Int
  private var position: Int = 0

  init(path: String, plan: OutputPlan) throws(SnowcastError) {
    settings = AudioSettings(plan)
    encoder = try Encoder(audio: settings)
    source = try SoundFile(path: path, output: plan.output.path)
    frameRate = plan.clip.frameRate
    total = Self.samples(inFrames: plan.stored.frameCount, at: frameRate)
    // Sound that starts before 0 would make the muxer delay the video.
    shift = plan.format == .webm && !Muxer.addsWebMDelay ? encoder.delay : 0
  }

  var warnings: [Problem] { source.warnings }

  /// Writes the sound up to the start of a frame, as the muxer's second stream.
  func write(upToFrame frame: Int, to muxer: Muxer) throws(SnowcastError) {
    while position < min(total, Self.samples(inFrames: frame, at: frameRate)) {
      let count: Int = min(encoder.samplesPerFrame, total - position)
      var samples: [Int16] = try source.take(count)
      for index in samples.indices {
        let left: Int = total - position - index / 2
        if left < Self.fadeSamples { samples[index] = Int16(Int(samples[index]) * left / Self.fadeSamples) }
      }
      let sound: MediaFrame = try MediaFrame(samples: samples, asFloats: settings.takesFloats)
      try write(encoder.encode(sound, at: position), to: muxer)
      position += count
      if position == total { try write(encoder.drain(), to: muxer) }
    }
  }

  private func write(_ packets: [Packet], to muxer: Muxer) throws(SnowcastError) {
    for packet in packets {
      packet.time += shift
      try muxer.write(packet, stream: 1)
    }
  }

  private static func samples(inFrames frames: Int, at rate: FrameRate) -> Int {
    Int((rate.seconds(frames: frames) * Double(AudioSettings.sampleRate)).rounded())
  }
}
