/// Rain, snow or hail, given as a weather report gives it.
public struct Precipitation: Sendable, Equatable {
  package init() {}
}

extension Precipitation: Record {
  package static let title: String = "precipitation"
  package static let keys: [Key<Precipitation>] = []
}
