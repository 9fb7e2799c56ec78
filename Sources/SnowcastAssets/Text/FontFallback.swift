/// Chooses fallback fonts from the text itself, where fontconfig would ask the locale.
struct FontFallback {
  /// In order of preference, separated by commas.
  let families: String

  init(for text: String, family: String) {
    let uses: (ClosedRange<UInt32>) -> Bool = { range in
      text.unicodeScalars.contains { range.contains($0.value) }
    }
    var names: [String] = [family, "Noto Sans"]
    if uses(0x250...0x10FFFF) {
      // Japanese, Korean and Chinese share characters, and draw them differently.
      let region: String = uses(0x3041...0x30FA) ? "JP" : uses(0xAC00...0xD7AF) ? "KR" : "SC"
      names += ["Noto Sans Arabic", "Noto Sans Hebrew", "Noto Sans Devanagari", "Noto Sans CJK \(region)"]
      names += FontCollection.installedFamilies.filter { $0.hasPrefix("Noto Sans ") }
    }
    families = names.joined(separator: ",")
  }
}
