/// A row of a sheet or of delimited text, before the header is known.
struct Record {
  var number: Int
  /// Up to the last one that is not empty.
  private(set) var cells: [String] = []
  /// How many cells the delimiters marked out. Zero in a workbook, whose cells cannot slip sideways.
  var width: Int = 0
  var problem: String?

  init(number: Int) { self.number = number }

  var filled: Int { cells.count { !$0.isEmpty } }

  /// Nothing but dashes and bracketed words, as in "(km/h)".
  var givesUnits: Bool {
    problem == nil && cells.allSatisfy { $0.isEmpty || $0 == "-" || ($0.hasPrefix("(") && $0.hasSuffix(")")) }
  }

  /// "Total", and then nothing but numbers.
  var givesTotals: Bool {
    let texts: [String] = cells.filter { !$0.isEmpty }
    return texts.count > 1
      && ["total", "totals", "total:", "grand total", "sum"].contains(texts[0].lowercased())
      && texts[1...].allSatisfy { $0.allSatisfy { $0.isNumber || "-., ".contains($0) } }
  }

  subscript(column: Int) -> String { column < cells.count ? cells[column] : "" }

  mutating func set(_ cell: String, at column: Int) {
    guard !cell.isEmpty else { return }
    while cells.count <= column { cells.append("") }
    cells[column] = cell
  }

  /// A column's letters in a spreadsheet: A for 0, AA for 26.
  static func letters(_ column: Int) -> String {
    (column < 26 ? "" : letters(column / 26 - 1)) + String(Unicode.Scalar(UInt8(65 + column % 26)))
  }
}
