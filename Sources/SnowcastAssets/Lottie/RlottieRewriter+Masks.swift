import SnowcastCore

extension RlottieRewriter {
  /// rlottie ignores a mask's inversion and opacity, so both are said another way where there is one.
  /// Returns how many masks were added.
  func addMasks(of layer: JSON, to result: inout JSON) -> Int {
    let sources: [JSON] = layer["masksProperties"].elements.filter { $0["mode"].string != "n" }
    var masks: [JSON] = []
    for source in sources {
      guard let outline = property(source["pt"], as: .path(closed: true)) else { continue }
      if isEverNonzero(source["x"]) { note("mask expansion") }
      if isEverNonzero(source["f"]) { note("mask feather") }
      if !isAlwaysOpaque(source["o"]) {
        if sources.count == 1, source["mode"].string != "s", isAlwaysOpaque(layer["ks"]["o"]) {
          copy(["o": .percentage], from: source, to: &result["ks"])
        } else {
          note("mask opacity")
        }
      }
      masks.append(["mode": .string(mode(of: source, isFirst: masks.isEmpty)), "pt": outline])
    }
    guard !masks.isEmpty else { return 0 }
    result["hasMask"] = .boolean(true)
    result["masksProperties"] = .array(masks)
    return masks.count
  }

  /// One of add, subtract, intersect and difference.
  private func mode(of mask: JSON, isFirst: Bool) -> String {
    // On opaque masks, lighten is add and darken is intersect.
    let mode: String = ["s": "s", "i": "i", "d": "i", "f": "f"][mask["mode"].string ?? ""] ?? "a"
    guard mask["inv"].isTrue else { return mode }
    if mode == "s" { return "i" }
    if mode == "i" || isFirst { return "s" }
    note("an inverted mask added to another")
    return mode
  }

  private func isAlwaysOpaque(_ opacity: JSON) -> Bool {
    values(of: opacity).flatMap(\.numbers).allSatisfy { $0 >= 100 }
  }
}
