import SnowcastCore

/// Meets a size budget by encoding, measuring and encoding again.
///
/// An encoder's own rate control would take one pass, but its quality drifts over the clip, which shows at
/// the seam, and its bytes depend on the timing of threads.
enum BudgetSearch {
  /// A writer that has every frame: the best that fits or, if none does, the lowest in quality.
  static func bestWriter(
    for plan: OutputPlan, render: (any FrameWriter) throws(SnowcastError) -> Void
  ) throws(SnowcastError) -> OutputWriter {
    func attempt(_ rung: String?) throws(SnowcastError) -> (writer: OutputWriter, bytes: Int) {
      var trial: OutputPlan = plan
      trial.rung = rung
      let writer: OutputWriter = try OutputWriter(trial)
      try render(writer)
      return (writer, try writer.complete())
    }
    guard let budget = plan.output.maxBytes, let ladder = QualityLadder(plan) else {
      return try attempt(nil).writer
    }
    var search: RungSearch = RungSearch(count: ladder.rungs.count, budget: budget)
    let first: Int = search.next ?? 0
    // One attempt is always held, which also keeps a named pipe open between them.
    var best: (writer: OutputWriter, bytes: Int) = try attempt(ladder.rungs[first])
    search.record(rung: first, bytes: best.bytes)
    while let rung = search.next {
      let latest: (writer: OutputWriter, bytes: Int) = try attempt(ladder.rungs[rung])
      search.record(rung: rung, bytes: latest.bytes)
      if latest.bytes <= budget || best.bytes > budget { best = latest }
    }
    return best.writer
  }
}
