import SnowcastKit

/// The options of `snowcast batch`.
enum BatchOptions {
  static let out: Option = Option("out", "PATTERN", "Each file's path, with {column}, {size} and {row} in it")
    .offering(.files)
  static let sizes: Option = Option("sizes", "LIST", "Render each row in these sizes: story,square,1280x720")
    .offering(.list { PixelSize.named.map(\.key) })
  static let dryRun: Option = Option("dry-run", "Check every row and print the plan; fetch and write nothing")
  static let force: Option = Option("force", "Render outputs whose inputs are unchanged too")
  static let shard: Option = Option(
    "shard", "I/N|auto", "Take share I of N, or ask Slurm, Kubernetes or AWS Batch"
  ).offering(.words { ["auto"] })
  static let now: Option = Option(
    "now", "TIME", "The campaign's time, such as 2026-12-24T18:00Z (default: its start)")
  static let memory: Option = Option(
    "memory", "SIZE", "Run no more at once than fits (default: half of the memory)")
  static let rateLimit: Option = Option("rate-limit", "N", "Requests a second over all shards (default: 8)")

  static let all: [Option] = [out, sizes, dryRun, force, shard, now, memory, rateLimit]
  static let forScenes: [Option] =
    SceneOptions.scene + SceneOptions.brand + [DeliveryOptions.over, DeliveryOptions.mute]
  static let forWeather: [Option] =
    WeatherOptions.sources + WeatherOptions.byHand + WeatherOptions.fetching
    + WeatherOptions.showing.filter { ![WeatherOptions.explain, WeatherOptions.watch].contains($0) }
  static let forOutputs: [Option] =
    [
      OutputOptions.format, OutputOptions.withIntro, DeliveryOptions.destination,
      DeliveryOptions.destinations,
    ]
    + OutputOptions.encoding

  /// Those that a column can set. Where and with what keys a request is sent stays with the command line.
  static let forColumns: [Option] = (forScenes + forWeather + forOutputs).filter {
    !(WeatherOptions.fetching + [SceneOptions.set, DeliveryOptions.destinations]).contains($0)
  }
}
