import SnowcastKit

/// How an option changes one output, whether it is typed as a flag or after that output's name.
struct OutputSetting: Sendable {
  let option: Option
  /// Whether an output that has been given the value can use it.
  private(set) var suits: @Sendable (Output) -> Bool = { _ in true }
  private let read: @Sendable (Node, inout Output) throws(Mistake) -> Void

  /// In the order that they are applied, as what suits an output depends on its codec.
  static let all: [OutputSetting] = [
    OutputSetting(SceneOptions.size) { $0.size = $1 as PixelSize },
    OutputSetting(SceneOptions.fps) { $0.frameRate = $1 as FrameRate },
    OutputSetting(OutputOptions.quality) { $0.quality = $1 },
    OutputSetting(OutputOptions.codec) { $0.codec = $1 as Codec }
      .only { output in output.knownFormat?.codecs.contains { $0 == output.codec } == true },
    OutputSetting(OutputOptions.crf) { $0.crf = $1 as Int }.only { $0.knownCodec?.crfRange != nil },
    OutputSetting(OutputOptions.maxSize) { $0.maxBytes = ($1 as FileSize).bytes },
    OutputSetting(OutputOptions.bitDepth) { $0.bitDepth = $1 as Int }
      .only { $0.knownCodec?.bitDepths.contains($0.bitDepth ?? 8) == true },
    OutputSetting(OutputOptions.level) { $0.level = $1 as H264Level }.only { $0.knownCodec == .h264 },
    OutputSetting(OutputOptions.transfer) { $0.transfer = $1 as Transfer }.only { $0.knownCodec != nil },
    OutputSetting(OutputOptions.stackedAlpha) { $0.stacksAlpha = $1 }.only { $0.knownFormat == .mp4 },
    OutputSetting(OutputOptions.repeats) { $0.repeats = $1 }.only { $0.knownCodec != nil },
    OutputSetting(OutputOptions.audio) { $0.audio = $1 as String }.only { $0.knownCodec != nil },
    OutputSetting(OutputOptions.withIntro) { $0.part = $1 ? .introAndMain : .main },
  ]

  private init<Value: SceneValue>(
    _ option: Option, set: @escaping @Sendable (inout Output, Value) -> Void
  ) {
    self.option = option
    read = { (node, output) throws(Mistake) in set(&output, try Value(reading: node, Reader())) }
  }

  private func only(where suits: @escaping @Sendable (Output) -> Bool) -> OutputSetting {
    var setting: OutputSetting = self
    setting.suits = suits
    return setting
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
