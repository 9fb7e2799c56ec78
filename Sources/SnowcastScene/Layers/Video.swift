/// Footage from a video file.
public struct Video: Sendable, Equatable {}

extension Video: Record {
  package static let title: String = "video"
  package static let keys: [Key<Video>] = []
}
