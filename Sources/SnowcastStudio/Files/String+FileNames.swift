import Foundation

extension String {
  /// A name that is safe as it stands in a folder, a scene, a header, a zip file and a command.
  var plainFileName: String {
    let last: Substring = split { $0 == "/" || $0 == "\\" }.last ?? ""
    let words: [Substring] = String(last.suffix(80)).folding(options: .diacriticInsensitive, locale: nil)
      .split { !$0.isFileNameCharacter }
    let name: String = words.joined(separator: "-").replacing("-.", with: ".")
    return name.first?.isLetter == true || name.first?.isNumber == true ? name : "file" + name
  }

  /// As one word of a POSIX shell.
  var shellWord: String {
    let isPlain: Bool = !isEmpty && allSatisfy { $0.isFileNameCharacter || $0 == "/" }
    return isPlain ? self : "'" + unicodeScalars.map { $0 == "'" ? "'\\''" : String($0) }.joined() + "'"
  }
}

extension Character {
  var isFileNameCharacter: Bool { isASCII && (isLetter || isNumber || "._-".contains(self)) }
}
