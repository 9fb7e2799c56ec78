/// Chooses a language and fallback fonts from the text itself, where fontconfig would ask the locale.
struct FontFallback {
  let language: String
  /// In order of preference, separated by commas.
  let families: String

  init(for text: String, family: String) {
    let uses: (ClosedRange<UInt32>) -> Bool = { range in
      text.unicodeScalars.contains { range.contains($0.value) }
    }
    // Japanese, Korean and Chinese share characters, and draw them differently.
    let (language, region): (String, String) =
      if uses(0x3041...0x30FA) {
        ("ja", "JP")
      } else if uses(0xAC00...0xD7AF) {
        ("ko", "KR")
      } else {
        (uses(0x3400...0x9FFF) ? "zh-cn" : "en", "SC")
      }
    var names: [String] = [family, "Noto Sans"]
    if uses(0x250...0x10FFFF) {
      names += ["Noto Sans Arabic", "Noto Sans Hebrew", "Noto Sans Devanagari", "Noto Sans CJK \(region)"]
      names += FontCollection.installedFamilies.filter { $0.hasPrefix("Noto Sans ") }
    }
    self.language = language
    families = names.joined(separator: ",")
  }
}
