/// The transfer curve that a video is tagged with. Only the tag changes, never the pixels.
public enum Transfer: String, Sendable, CaseIterable {
  /// For the web and apps. Safari shows video tagged otherwise as washed out.
  case srgb
  /// For editors and social uploads.
  case bt709
}
