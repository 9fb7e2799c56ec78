import SnowcastKit

/// A shell whose completion script can be printed. The scripts hold every word, so Tab never runs snowcast.
enum Shell: String, Choice {
  case bash, zsh, fish

  func completion(of commands: [Command]) -> String {
    switch self {
    case .bash: BashCompletion.script(for: commands)
    case .zsh: ZshCompletion.script(for: commands)
    case .fish: FishCompletion.script(for: commands)
    }
  }

  /// `text` as one word that this shell takes literally.
  func word(_ text: String) -> String {
    let isPlain: Bool = text.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "-._".contains($0)) }
    if isPlain, !text.isEmpty { return text }
    let inner: String =
      self == .fish ? text.backslashing("'\\") : text.map { $0 == "'" ? "'\\''" : String($0) }.joined()
    return "'\(inner)'"
  }

  func words(_ texts: [String]) -> String { texts.map(word).joined(separator: " ") }
}

extension String {
  /// With a backslash before each of `characters`.
  func backslashing(_ characters: String) -> String {
    map { characters.contains($0) ? "\\\($0)" : String($0) }.joined()
  }
}
