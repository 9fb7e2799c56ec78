/// The trade between encoding time and picture.
public enum Quality: String, Sendable, CaseIterable {
  case draft
  case standard
  case best

  func pick<Value>(draft: Value, standard: Value, best: Value) -> Value {
    switch self {
    case .draft: draft
    case .standard: standard
    case .best: best
    }
  }
}
