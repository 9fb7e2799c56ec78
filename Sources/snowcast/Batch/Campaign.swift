import Foundation
import SnowcastCompose
import SnowcastKit
import Synchronization

/// One run of `snowcast batch`: every row is checked, then those that have changed are rendered.
final class Campaign: Sendable {
  private let start: ContinuousClock.Instant = .now
  private let plan: Plan
  private let shard: Shard
  private let meeting: Meeting?
  private let time: Date
  private let workers: Workers
  private let stamps: Stamps
  private let feeds: Feeds
  private let gate: MemoryGate
  private let pictures: PictureCache = PictureCache()
  private let cancellation: Cancellation
  private let log: CampaignLog

  private var isForced: Bool { plan.arguments.has(BatchOptions.force) }
  private var reportPath: String { plan.pattern.folder + "report.jsonl" }
  private var galleryPath: String { plan.pattern.folder + "gallery.html" }

  init(_ arguments: Arguments) throws(SnowcastError) {
    shard = try Shard(arguments[BatchOptions.shard])
    workers = try arguments.value(OutputOptions.threads, within: Bounds(1...1024)).map(Workers.init) ?? .all
    let rate: Double = try arguments.value(BatchOptions.rateLimit, within: Bounds(0.001...1e6)) ?? 8
    let memory: FileSize? = try arguments.value(BatchOptions.memory)
    gate = MemoryGate(limit: memory?.bytes)
    var moment: Meeting.Moment = Meeting.Moment(try Self.time(arguments))
    var plan: Plan = try Plan(arguments, shard: shard)
    let folder: String = plan.pattern.folder
    try OutputGuard.check(
      ["report.jsonl", "gallery.html"].map { Output(folder + $0) }, inputs: arguments.operands)
    if shard.count > 1, !arguments.has(BatchOptions.dryRun) {
      let identity: [String] = [BatchOptions.out, BatchOptions.sizes, BatchOptions.now, SceneOptions.preset]
        .map { arguments[$0] ?? "" }
      let meeting: Meeting = try Meeting(in: folder, shard: shard, identity: identity, proposing: moment)
      (self.meeting, moment) = (meeting, meeting.moment)
    } else {
      meeting = nil
    }
    if !arguments.has(SceneOptions.date) {
      plan.arguments = arguments.setting(SceneOptions.date, to: moment.day)
    }
    (self.plan, time, stamps) = (plan, Date(timeIntervalSince1970: moment.time), Stamps(outputFolder: folder))
    cancellation = Interruption.watch()
    feeds = Feeds(
      now: time, rate: rate, shard: shard, cacheFolder: meeting.map { _ in folder + ".snowcast/feeds" },
      cancellation: cancellation)
    log = CampaignLog(showsProgress: !arguments.has(.quiet))
  }

  private static func time(_ arguments: Arguments) throws(SnowcastError) -> Date {
    guard let text = arguments[BatchOptions.now] else { return Date() }
    guard let time = Date(withOffset: text) else {
      throw .badInput(
        "\(text.quoted) is not a time with its zone; write 2026-12-24T18:00Z or 2026-12-24T19:00+01:00",
        at: BatchOptions.now.place)
    }
    return time
  }

  func run() throws(SnowcastError) {
    log.report(plan.warnings, as: .warning)
    let checks: [Result<ReportEntry, SnowcastError>] = each(plan.items) { (item) throws(SnowcastError) in
      try check(item)
    }
    var entries: [ReportEntry] = zip(plan.items, checks).map { settle($1, of: $0) }
    if plan.arguments.has(BatchOptions.dryRun) {
      try printPlan(entries)
    } else {
      let open: [Int] = entries.indices.filter { entries[$0].status == .planned }
      log.begin(remaining: open.count)
      // With fewer outputs than cores, the spare cores help to draw each.
      let threads: Int = max(1, workers.count / max(1, open.count))
      let outcomes: [Result<ReportEntry, SnowcastError>] = each(open.map { plan.items[$0] }) {
        (item) throws(SnowcastError) in
        defer { log.advance() }
        return settle(Result { () throws(SnowcastError) in try make(item, threads: threads) }, of: item)
      }
      log.end()
      guard !cancellation.isCancelled else { throw .cancelled }
      for (index, outcome) in zip(open, outcomes) { entries[index] = try outcome.get() }
      try publish(entries)
    }
    guard !cancellation.isCancelled else { throw .cancelled }
    let failed: Int = entries.count { $0.status == .failed }
    guard failed == 0 else {
      throw SnowcastError(
        log.sawFailure ? .failure : .badInput,
        problems: [Problem("\(failed) of \(entries.count) outputs cannot be made")])
    }
  }

  private func each(
    _ items: [Item], _ step: @Sendable (Item) throws(SnowcastError) -> ReportEntry
  ) -> [Result<ReportEntry, SnowcastError>] {
    workers.map(items.count) { index in
      guard !cancellation.isCancelled else { return .failure(.cancelled) }
      return PictureCache.$current.withValue(pictures) {
        Result { () throws(SnowcastError) in try step(items[index]) }
      }
    }
  }

  private func entry(for item: Item, _ status: ReportEntry.Status, stamp: Stamp? = nil) -> ReportEntry {
    ReportEntry(
      row: plan.table.rows[item.row].number, size: item.size,
      path: item.name.map { plan.pattern.folder + $0 },
      status: status, files: stamp?.outputs.keys.sorted() ?? [], bytes: stamp?.outputs.values.reduce(0, +),
      warnings: stamp?.warnings ?? [])
  }

  /// Reports a failure, and makes an entry of it.
  private func settle(_ outcome: Result<ReportEntry, SnowcastError>, of item: Item) -> ReportEntry {
    do { return try outcome.get() } catch {
      if error.kind != .cancelled { log.report(error) }
      var failed: ReportEntry = entry(for: item, .failed)
      failed.errors = error.problems.map(\.description)
      return failed
    }
  }

  /// An output is `planned` when it may need rendering. For a row with weather, only the feed can tell.
  private func check(_ item: Item) throws(SnowcastError) -> ReportEntry {
    guard item.problems.isEmpty, let name = item.name else {
      throw SnowcastError(.badInput, problems: item.problems)
    }
    let job: Job = try plan.job(for: item)
    let stamp: Stamp? = isForced ? nil : stamps.intactStamp(for: name)
    let isFetched: Bool = job.weather?.source?.isFetched == true
    return try job.locating { () throws(SnowcastError) in
      if stamp?.request != job.request { try job.check() }
      guard !isFetched else { return entry(for: item, .planned) }
      let sky: WeatherSettings.Sky? = try sky(for: job)
      guard let stamp else { return entry(for: item, .planned) }
      return try isCurrent(stamp, job, sky, name: name)
        ? entry(for: item, .unchanged, stamp: stamp) : entry(for: item, .planned)
    }
  }

  private func sky(for job: Job) throws(SnowcastError) -> WeatherSettings.Sky? {
    guard let weather = job.weather else { return nil }
    let reading: DatedReading = try weather.reading(
      over: feeds.reading(for: weather), at: time, willDraw: true)
    return weather.sky(of: reading, at: time, isRounded: true)
  }

  private func circumstances(_ job: Job, _ sky: WeatherSettings.Sky?) -> String {
    let phrases: [String] = job.arguments.all(WeatherOptions.phrases).compactMap(stamps.digest(of:))
    let weather: [String] =
      sky.map { [StateFile.json($0.outlook.conditions), "\($0.outlook.sun) \($0.isStale)"] } ?? []
    return Digest.of(weather + phrases)
  }

  /// Resolves the scene only if something that leads to it has changed, and then spares the next run that work.
  private func isCurrent(_ stamp: Stamp, _ job: Job, _ sky: WeatherSettings.Sky?, name: String)
    throws(SnowcastError) -> Bool
  {
    var renewed: Stamp = stamp
    (renewed.request, renewed.circumstances) = (job.request, circumstances(job, sky))
    guard renewed != stamp else { return true }
    guard try job.fingerprint(of: job.scene(under: sky)) == stamp.picture else { return false }
    if !plan.arguments.has(BatchOptions.dryRun) { try stamps.store(renewed, for: name) }
    return true
  }

  private func make(_ item: Item, threads: Int) throws(SnowcastError) -> ReportEntry {
    let (job, name): (Job, String) = (try plan.job(for: item), item.name ?? "")
    return try job.locating { () throws(SnowcastError) in
      let sky: WeatherSettings.Sky? = try sky(for: job)
      if !isForced, job.weather?.source?.isFetched == true, let stamp = stamps.intactStamp(for: name),
        try isCurrent(stamp, job, sky, name: name)
      {
        return entry(for: item, .unchanged, stamp: stamp)
      }
      let (scene, begun): (Scene, ContinuousClock.Instant) = (try job.scene(under: sky), .now)
      stamps.remove(for: name)
      let (report, assets): (ExportReport, [String]) = try gate.admit(scene.size) {
        () throws(SnowcastError) in
        try job.render(scene, threads: threads, protecting: [plan.tablePath], cancellation: cancellation)
      }
      let written: [String] = (report.outputs.map(\.path) + report.pages).map {
        String($0.dropFirst(plan.pattern.folder.count))
      }
      let warnings: [Problem] = (sky?.warnings ?? []) + report.warnings
      log.report(warnings, as: .warning, about: plan.place(of: item))
      let stamp: Stamp = Stamp(
        request: job.request, circumstances: circumstances(job, sky), picture: try job.fingerprint(of: scene),
        assets: Dictionary(assets.map { ($0, stamps.digest(of: $0) ?? "") }) { first, _ in first },
        outputs: Dictionary(written.map { ($0, stamps.size(of: $0) ?? -1) }) { first, _ in first },
        warnings: warnings.map(\.description))
      try stamps.store(stamp, for: name)
      var done: ReportEntry = entry(for: item, .rendered, stamp: stamp)
      done.seconds = ((ContinuousClock.now - begun) / .milliseconds(1)).rounded() / 1000
      return done
    }
  }

  private func printPlan(_ entries: [ReportEntry]) throws(SnowcastError) {
    guard !plan.arguments.has(.json) else { return try Console.print(StateFile.json(["outputs": entries])) }
    let rows: [(String, String)] = entries.map {
      ("row \($0.row)  \($0.status.rawValue)", Console.printable($0.path ?? ""))
    }
    if !rows.isEmpty { try Console.print(Help.table(rows, indent: "")) }
  }

  private func publish(_ entries: [ReportEntry]) throws(SnowcastError) {
    func write(_ entries: [ReportEntry], shards: Int) throws(SnowcastError) {
      try StateFile.write(ReportEntry.lines(entries), to: reportPath)
      let title: String = URL(fileURLWithPath: plan.tablePath).lastPathComponent
      try StateFile.write(
        Gallery(title: title, time: time, entries: entries, shards: (shards, shard.count)).html,
        to: galleryPath)
    }
    if let meeting { try meeting.submit(entries, publish: write) } else { try write(entries, shards: 1) }
    let statuses: [ReportEntry.Status] = [.rendered, .unchanged, .failed]
    let counts: [(String, Int)] = statuses.map { status in
      (status.rawValue, entries.count { $0.status == status })
    }
    let seconds: Double = ((ContinuousClock.now - start) / .milliseconds(1)).rounded() / 1000
    if plan.arguments.has(.json) {
      let rest: [(String, JSONValue)] = [
        ("seconds", .number(seconds)), ("time", .string(time.formatted(.iso8601))),
        ("report", .string(reportPath)),
        ("gallery", .string(galleryPath)),
        ("warnings", .array(plan.warnings.map { .string($0.description) })),
      ]
      try Console.print(JSONValue.object(counts.map { ($0, JSONValue($1)) } + rest).text)
    }
    guard !plan.arguments.has(.quiet) else { return }
    Console.note(
      "\(counts.map { "\($1) \($0)" }.joined(separator: ", ")), in \(((seconds * 10).rounded() / 10).brief) s. See \(Console.printable(galleryPath))"
    )
  }
}
