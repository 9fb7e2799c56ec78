import SnowcastKit

extension Command {
  static let batch: Command = Command(
    name: "batch", usage: "TABLE [SCENE] [options] --out PATTERN",
    summary: "Render a file for each row of a spreadsheet",
    sections: [
      "Campaign": BatchOptions.all, "Scene, for every row": BatchOptions.forScenes,
      "Weather, for every row": BatchOptions.forWeather, "Encoding": BatchOptions.forOutputs,
      "Running": OutputOptions.running,
    ],
    examples: [
      "stores.csv --preset weather-card --sizes story,square,1080p --out \"out/{name}-{size}.mp4\"",
      "greetings.xlsx card.yaml --out \"out/{language}/{store}.mp4\" --dry-run",
      "stores.csv --preset splash --out \"out/{name}.mp4\" --shard 2/8",
    ]
  ) { (arguments) throws(SnowcastError) in
    try Campaign(arguments).run()
  }
}
