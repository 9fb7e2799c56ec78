import SnowcastCore

/// The row that names the columns, which may lie under a title or notes.
struct Header {
  let index: Int
  /// How many different headings the caller knows.
  let known: Int
  /// Whether a row above could be the header or data as well, so that leaving it out deserves a warning.
  let isDoubtful: Bool

  /// Takes the first of the rows with the most known headings, preferring one as wide as the data.
  init?(in records: [Record], isKnown: (String) -> Bool) {
    let sample: ArraySlice<Record> = records.prefix(Limits.headerSearch)
    guard !sample.isEmpty else { return nil }
    let widths: [Int] = sample.dropFirst(sample.count / 2).map(\.filled).sorted()
    let typical: Int = widths[(widths.count - 1) / 2]
    let ranks: [(known: Int, wide: Int, wordy: Int)] = sample.map { record in
      let known: Int = Set(record.cells.filter { !$0.isEmpty && isKnown($0) }.map { $0.lowercased() }).count
      // "Date, 2026-12-24" above the table has a known word too.
      let isWordy: Bool = known > 0 && !record.cells.contains { $0.utf8.first?.isDigit == true }
      return (known, record.filled * 3 >= typical * 2 ? 1 : 0, isWordy ? 1 : 0)
    }
    let best: Int = ranks.indices.reduce(0) { ranks[$1] > ranks[$0] ? $1 : $0 }
    index = best
    known = ranks[best].known
    isDoubtful = (0..<best).contains {
      ranks[$0].known == ranks[best].known || sample[$0].filled >= max(2, sample[best].filled)
    }
  }
}
