/// Packs XML without compression. A change to a finished zip file would only fail its checksum.
enum StoredZip {
  private static let remainders: [UInt32] = (0..<256).map { byte in
    (0..<8).reduce(byte) { value, _ in value >> 1 ^ (value & 1) * 0xEDB8_8320 }
  }

  /// - Parameter parts: The sheet, the styles, the strings and the workbook, with a NUL after each.
  static func workbook(parts: [UInt8]) -> [UInt8] {
    func links(_ kinds: String...) -> [UInt8] {
      let all = kinds.map { "<Relationship Id='\($0)' Type='\($0)' Target='\($0.lowercased())'/>" }
      return Array("<Relationships>\(all.joined())</Relationships>".utf8)
    }
    let names = ["worksheet", "styles", "sharedstrings", "officedocument"]
    return archive(
      zip(names, parts.split(separator: 0)).map { ($0, Array($1)) } + [
        ("_rels/.rels", links("officeDocument")),
        ("_rels/officedocument.rels", links("worksheet", "styles", "sharedStrings")),
      ])
  }

  private static func archive(_ files: [(name: String, bytes: [UInt8])]) -> [UInt8] {
    func short(_ numbers: Int...) -> [UInt8] { numbers.flatMap { [UInt8($0 & 255), UInt8($0 >> 8 & 255)] } }
    func long(_ numbers: Int...) -> [UInt8] { numbers.flatMap { short($0, $0 >> 16) } }
    var (body, directory): ([UInt8], [UInt8]) = ([], [])
    for (name, bytes) in files {
      let checksum = ~bytes.reduce(UInt32.max) { $0 >> 8 ^ remainders[Int($0 & 255) ^ Int($1)] }
      let facts =
        short(10, 0, 0, 0, 33) + long(Int(checksum), bytes.count, bytes.count) + short(name.utf8.count, 0)
      directory += [
        long(0x0201_4B50), short(10), facts, short(0, 0, 0), long(0, body.count), Array(name.utf8),
      ].joined()
      body += [long(0x0403_4B50), facts, Array(name.utf8), bytes].joined()
    }
    let end = [
      long(0x0605_4B50), short(0, 0, files.count, files.count), long(directory.count, body.count), short(0),
    ]
    return body + directory + end.joined()
  }
}
