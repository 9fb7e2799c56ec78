import SnowcastCore

/// Tells the kinds of file apart by their content, since exports often have the wrong extension or none.
enum TableFormat {
  static func read(
    _ bytes: [UInt8], named name: String, isKnown: (String) -> Bool
  ) throws(SnowcastError) -> Table {
    if bytes.starts(with: [0x50, 0x4B, 3, 4]) { return try Workbook(bytes).grid().table(isKnown: isKnown) }
    if bytes.starts(with: [0xD0, 0xCF, 0x11, 0xE0]) {
      throw refusal("an old Excel file (.xls) or has a password", "save it as .xlsx or CSV, with no password")
    }
    if bytes.starts(with: "%PDF-".utf8) {
      throw refusal("a PDF", "save the spreadsheet that it came from as .xlsx or CSV")
    }
    if bytes.starts(with: [0x1F, 0x8B]) { throw refusal("compressed with gzip", "unpack it first") }

    var text: [UInt8] = Array(TextDecoding.string(from: bytes).utf8)
    // DOS programs end a file with Ctrl-Z, and some exports pad it with NULs.
    while text.last == 0x1A || text.last == 0 { text.removeLast() }
    guard !text.contains(0) else {
      throw refusal("not a kind of file that snowcast reads", "save it as .xlsx, or as CSV in UTF-8")
    }
    let start: [UInt8] = Array(text.lazy.filter { $0 > .space }.prefix(1024))
    let opening: String = String(decoding: start, as: UTF8.self).lowercased()
    func opens(_ prefixes: String...) -> Bool { prefixes.contains { opening.utf8.starts(with: $0.utf8) } }
    if opens("<!doctypehtml", "<html", "<table", "<head", "<meta", "<body", "<div", "<style", "<!--") {
      throw refusal("a web page (HTML)", "open it in a spreadsheet program, and save it as .xlsx or CSV")
    }
    if opens("<?xml") {
      throw refusal("XML or HTML", "open it in a spreadsheet program, and save it as .xlsx or CSV")
    }
    // A bracket alone proves nothing: a title may be "[Draft] Stores".
    let isNamedLines: Bool = [".jsonl", ".ndjson"].contains { name.lowercased().hasSuffix($0) }
    let isNamedJSON: Bool = isNamedLines || name.lowercased().hasSuffix(".json")
    if opens("{\"", "{}", "[{", "[[", "[\"", "[]") || (isNamedJSON && opens("{", "[", "//", "/*")) {
      return try JSONTable.read(text, isNamedLines: isNamedLines, isKnown: isKnown)
    }
    return try DelimitedText.grid(text, isKnown: isKnown).table(isKnown: isKnown)
  }

  static func refusal(_ kind: String, _ remedy: String) -> SnowcastError {
    .badInput("the table is \(kind); \(remedy)")
  }
}
