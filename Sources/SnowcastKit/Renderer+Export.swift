import Dispatch
import SnowcastCompose
import SnowcastCore
import SnowcastEncode
import SnowcastScene

extension Renderer {
  /// Writes the clip to each output, drawing it only once. A file appears only when it is whole.
  /// - Parameters:
  ///   - intro: Receives the lead-in of a scene that has an `intro`.
  ///   - progress: Called on this thread after each frame.
  @discardableResult
  public func export(
    to outputs: [Output], intro: Output? = nil, cancellation: Cancellation = Cancellation(),
    progress: (ExportProgress) -> Void = { _ in }
  ) throws(SnowcastError) -> ExportReport {
    var takes: [Take] = [Take(composition, outputs: outputs)]
    if let intro {
      guard scene.intro.value > 0 else {
        throw .badInput("the scene has no intro to write; give it one with 'intro: 2s' or --set intro=2s")
      }
      takes.append(Take(try Composition(scene, on: day, part: .intro, workers: workers), outputs: [intro]))
    }
    return try record(takes, cancellation: cancellation, progress: progress)
  }

  /// Exports on a thread of its own, and stops when the task is cancelled.
  @discardableResult
  public func export(
    to outputs: [Output], intro: Output? = nil,
    progress: @escaping @Sendable (ExportProgress) -> Void = { _ in }
  ) async throws(SnowcastError) -> ExportReport {
    let cancellation: Cancellation = Cancellation()
    let result: Result<ExportReport, SnowcastError> = await withTaskCancellationHandler {
      await withCheckedContinuation { continuation in
        DispatchQueue.global().async {
          continuation.resume(
            returning: Result { () throws(SnowcastError) in
              try export(to: outputs, intro: intro, cancellation: cancellation, progress: progress)
            })
        }
      }
    } onCancel: {
      cancellation.cancel()
    }
    return try result.get()
  }

  /// Writes one frame to each output.
  @discardableResult
  public func exportStill(
    at time: Seconds = 0, to outputs: [Output], cancellation: Cancellation = Cancellation()
  ) throws(SnowcastError) -> ExportReport {
    try record(
      [Take(composition, outputs: outputs, stillAt: time.value.clamped(-1e7, 1e7))],
      cancellation: cancellation
    ) { _ in }
  }

  private func record(
    _ takes: [Take], cancellation: Cancellation, progress: (ExportProgress) -> Void
  ) throws(SnowcastError) -> ExportReport {
    let start: ContinuousClock.Instant = .now
    try OutputGuard.check(takes.flatMap(\.outputs), inputs: composition.files)
    // Every output is checked before the first frame is drawn, and none is kept unless all were drawn.
    var writers: [[any FrameWriter]] = []
    for take in takes {
      writers.append(
        try take.outputs.map { (output) throws(SnowcastError) in try output.open(for: take.clip) })
    }
    var (report, completed): (ExportReport, Int) = (ExportReport(), 0)
    let total: Int = takes.reduce(0) { $0 + $1.clip.frameCount }
    for (take, writers) in zip(takes, writers) {
      let pipeline: FramePipeline = FramePipeline(
        take, layouts: Set(writers.map(\.layout)), workers: workers, instructions: instructions)
      try pipeline.run { (slot) throws(SnowcastError) in
        guard !cancellation.isCancelled else { throw .cancelled }
        for writer in writers {
          if let frame = slot.frames[writer.layout] { try writer.write(frame) }
        }
        report.peakParticles = max(report.peakParticles, slot.particles)
        completed += 1
        progress(ExportProgress(completedFrames: completed, totalFrames: total))
      }
    }
    guard !cancellation.isCancelled else { throw .cancelled }
    for writer in writers.joined() { report.outputs.append(try writer.finish()) }
    report.warnings = Problem.inReadingOrder(
      takes.flatMap(\.composition.warnings) + writers.joined().flatMap(\.warnings))
    report.seconds = (ContinuousClock.now - start) / .seconds(1)
    return report
  }
}
