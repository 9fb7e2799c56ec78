/// Footage from a video file.
public struct Video: Sendable, Equatable {
  package init() {}
}

extension Video: Record {
  package static let title: String = "video"
  package static let keys: [Key<Video>] = []
}
