extension String {
  /// In quotes, cut short and with control characters escaped, for a message.
  package var quoted: String {
    let shown: String = unicodeScalars.prefix(80).map {
      $0.properties.generalCategory == .control ? $0.escaped(asASCII: true) : String($0)
    }.joined()
    return "'\(shown)\(unicodeScalars.dropFirst(80).isEmpty ? "" : "…")'"
  }
}

extension StringProtocol {
  /// Without white space at either end.
  package var trimmed: String {
    guard let start = firstIndex(where: { !$0.isWhitespace }),
      let last = lastIndex(where: { !$0.isWhitespace })
    else { return "" }
    return String(self[start...last])
  }
}
