import SnowcastCore

/// A scene that is built in.
public struct Preset: Sendable {
  public let name: String
  private let bytes: [UInt8]

  public static let all: [Preset] = [
    Preset(name: "christmas", bytes: PackageResources.christmas_yaml),
    Preset(name: "snowfall", bytes: PackageResources.snowfall_yaml),
    Preset(name: "snow-overlay", bytes: PackageResources.snow_overlay_yaml),
    Preset(name: "splash", bytes: PackageResources.splash_yaml),
    Preset(name: "blizzard", bytes: PackageResources.blizzard_yaml),
    Preset(name: "rain", bytes: PackageResources.rain_yaml),
    Preset(name: "thunderstorm", bytes: PackageResources.thunderstorm_yaml),
    Preset(name: "weather-card", bytes: PackageResources.weather_card_yaml),
    Preset(name: "loader", bytes: PackageResources.loader_yaml),
    Preset(name: "new-year", bytes: PackageResources.new_year_yaml),
  ]

  /// The scene that `snowcast init` writes.
  package static var starter: String { String(decoding: PackageResources.starter_yaml, as: UTF8.self) }

  /// The files that presets use, by their `builtin:` names.
  package static let assets: [String: [UInt8]] = [
    "builtin:snowcast-mark": PackageResources.snowcast_mark_json
  ]

  /// Its scene file, comments included.
  public var yaml: String { String(decoding: bytes, as: UTF8.self) }

  public var description: String { (try? SceneDocument(preset: name))?.root["description"]?.text ?? "" }

  package static func named(_ name: String, at place: Place?) throws(SnowcastError) -> Preset {
    guard let preset = all.first(where: { $0.name.folded == name.folded }) else {
      throw .badInput(
        "there is no preset \(name.quoted); \(NearMiss.hint(for: name, in: all.map(\.name)))", at: place)
    }
    return preset
  }
}
