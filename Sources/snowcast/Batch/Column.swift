import SnowcastKit

/// What a column of the table does.
enum Column: Equatable {
  case option(Option)
  case latitude, longitude
  /// A variable or a key, as `--set` names it.
  case setting(String)

  /// Nil when the heading means nothing to the scene. Letter case, spaces, hyphens and underscores are free.
  init?(_ heading: String, in document: SceneDocument) {
    let name: String = heading.folded
    let synonyms: [String: Column] = [
      "lat": .latitude, "latitude": .latitude, "lon": .longitude, "lng": .longitude, "long": .longitude,
      "longitude": .longitude, "language": .option(WeatherOptions.language),
      "logocolour": .option(SceneOptions.logoColor),
    ]
    // The scene's own word comes first, so that a scene with a variable `wind` is not taken for weather.
    if let variable = Self.variables(of: document).first(where: { $0.folded == name }) {
      self = .setting(variable)
    } else if let known = BatchOptions.forColumns.first(where: { $0.name.folded == name }).map(Column.option)
      ?? synonyms[name]
    {
      self = known
    } else if let path = document.spelling(of: heading) {
      self = .setting(path)
    } else {
      return nil
    }
  }

  /// The usual headings that mean something.
  static func names(in document: SceneDocument) -> [String] {
    variables(of: document) + BatchOptions.forColumns.map(\.name) + ["lat", "lon", "latitude", "longitude"]
  }

  private static func variables(of document: SceneDocument) -> [String] {
    (document.root["variables"]?.entries ?? []).map(\.key)
  }

  /// Whether its cell is a path, which then starts from the table's folder.
  func isPath(_ cell: String) -> Bool {
    guard case .option(let option) = self else { return false }
    switch option {
    case SceneOptions.logo: return !cell.hasPrefix(AssetPath.builtInPrefix)
    case DeliveryOptions.over, OutputOptions.audio, WeatherOptions.phrases: return true
    case SceneOptions.font: return cell.contains(".") || cell.contains("/")
    case WeatherOptions.feed: if case .url = WeatherSource.feed(cell) { return false } else { return true }
    default: return false
    }
  }
}
