/// Turns the bytes of a text file into a string, however the user's editor saved it.
package enum TextDecoding {
  /// Reads UTF-8 or UTF-16 in either byte order, with or without a byte order mark, and falls back to
  /// Windows-1252 for bytes that are not valid UTF-8.
  package static func string(from bytes: [UInt8]) -> String {
    if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { return String(decoding: bytes[3...], as: UTF8.self) }
    if bytes.starts(with: [0xFF, 0xFE]) { return utf16(bytes[2...], bigEndian: false) }
    if bytes.starts(with: [0xFE, 0xFF]) { return utf16(bytes[2...], bigEndian: true) }
    if bytes.count >= 2, (bytes[0] == 0) != (bytes[1] == 0) {
      return utf16(bytes[...], bigEndian: bytes[0] == 0)
    }
    return String(validating: bytes, as: UTF8.self) ?? windows1252(bytes)
  }

  private static func utf16(_ bytes: ArraySlice<UInt8>, bigEndian: Bool) -> String {
    let units: [UInt16] = stride(from: bytes.startIndex, to: bytes.endIndex - 1, by: 2).map {
      let unit: UInt16 = UInt16(bytes[$0]) | UInt16(bytes[$0 + 1]) << 8
      return bigEndian ? unit.byteSwapped : unit
    }
    return String(decoding: units, as: UTF16.self)
  }

  private static func windows1252(_ bytes: [UInt8]) -> String {
    // Only 0x80 to 0x9F differ from Latin-1.
    let upper: [Unicode.Scalar] = Array(
      "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ".unicodeScalars)
    let scalars: [Unicode.Scalar] = bytes.map {
      (0x80...0x9F).contains($0) ? upper[Int($0) - 0x80] : Unicode.Scalar($0)
    }
    return String(String.UnicodeScalarView(scalars))
  }
}
