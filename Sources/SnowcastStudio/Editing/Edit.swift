import SnowcastKit

/// One change that the page asks for. Each operation reads the fields that it needs.
struct Edit: Decodable {
  enum Operation: String, Decodable {
    case set, reset, knob, text, logo, backdrop, move, weather
  }

  let op: Operation
  /// The address of a layer. Nil is the scene.
  let layer: String?
  /// Keys, and indices of cells.
  let path: [String]?
  let value: Node.Sent?
  /// In place of `value`.
  let yaml: String?
  /// Of a knob, and its new value.
  let name: String?
  let number: Double?
  /// Of a backdrop, or of precipitation.
  let kind: String?
  /// A move in percent, and the one shape of frame that it is for.
  let by: [Double]?
  let shape: FrameShape?
  /// Weather by hand: mm/h, km/h to the right, and the sun's height in degrees.
  let rate: Double?
  let wind: Double?
  let sun: Double?
  /// The text of a feed, never its address.
  let feed: String?

  var words: String { value?.node.text ?? "" }
}

/// What is behind a scene.
enum BackdropKind: String, Choice {
  case scene, color, photo, none
}
