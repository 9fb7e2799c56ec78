import SnowcastKit

/// How an option changes one output, whether it is typed as a flag or after that output's name.
struct OutputSetting: Sendable {
  let option: Option
  /// Whether an output that has been given the value can use it.
  let suits: @Sendable (Output) -> Bool
  private let read: @Sendable (Node, inout Output) throws(Mistake) -> Void

  /// In the order that they are applied, as what suits an output depends on its codec.
  static let all: [OutputSetting] = [
    OutputSetting(SceneOptions.size) { $0.size = $1 as PixelSize },
    OutputSetting(SceneOptions.fps) { $0.frameRate = $1 as FrameRate },
    OutputSetting(OutputOptions.quality) { $0.quality = $1 },
    OutputSetting(
      OutputOptions.codec,
      suits: { output in output.knownFormat?.codecs.contains { $0 == output.codec } == true }
    ) {
      $0.codec = $1 as Codec
    },
    OutputSetting(OutputOptions.crf, suits: { $0.knownCodec?.crfRange != nil }) { $0.crf = $1 as Int },
    OutputSetting(OutputOptions.maxSize) { $0.maxBytes = ($1 as FileSize).bytes },
    OutputSetting(
      OutputOptions.bitDepth, suits: { $0.knownCodec?.bitDepths.contains($0.bitDepth ?? 8) == true }
    ) {
      $0.bitDepth = $1 as Int
    },
    OutputSetting(OutputOptions.level, suits: { $0.knownCodec == .h264 }) { $0.level = $1 as H264Level },
    OutputSetting(OutputOptions.transfer, suits: { $0.knownCodec != nil }) { $0.transfer = $1 as Transfer },
    OutputSetting(OutputOptions.stackedAlpha, suits: { $0.knownFormat == .mp4 }) { $0.stacksAlpha = $1 },
    OutputSetting(OutputOptions.repeats, suits: { $0.knownCodec != nil }) { $0.repeats = $1 },
    OutputSetting(OutputOptions.audio, suits: { $0.knownCodec != nil }) { $0.audio = $1 as String },
    OutputSetting(OutputOptions.withIntro) { $0.part = $1 ? .introAndMain : .main },
  ]

  private init<Value: SceneValue>(
    _ option: Option, suits: @escaping @Sendable (Output) -> Bool = { _ in true },
    set: @escaping @Sendable (inout Output, Value) -> Void
  ) {
    (self.option, self.suits) = (option, suits)
    read = { (node, output) throws(Mistake) in set(&output, try Value(reading: node, Reader())) }
  }

  /// - Parameter text: Empty for a switch that is on.
  func apply(_ text: String, to output: inout Output, at place: Place) throws(SnowcastError) {
    do {
      try read(Node(literal: option.value == nil && text.isEmpty ? "true" : text, at: place), &output)
    } catch {
      throw .badInput(error.message, at: place)
    }
  }
}
