import SnowcastCore
import SnowcastTable
import Testing

/// Damaged files give a table that keeps its promises, or an error that blames the input.
@Suite struct MutationTests {
  struct Generator: RandomNumberGenerator {
    var state: UInt64

    mutating func next() -> UInt64 {
      state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
      return state ^ state >> 32
    }
  }

  func mutate(_ text: String, with pieces: [String], using random: inout Generator) -> [UInt8] {
    var bytes = Array(text.utf8)
    for _ in 0...Int.random(in: 0...2, using: &random) {
      let start = Int.random(in: 0...bytes.count, using: &random)
      let end = min(bytes.count, start + Int.random(in: 0...2, using: &random))
      bytes.replaceSubrange(start..<end, with: (pieces.randomElement(using: &random) ?? "").utf8)
    }
    return bytes
  }

  func isRead(_ bytes: [UInt8]) throws -> Bool {
    do {
      let table = try read(bytes: bytes)
      #expect(table.rows.allSatisfy { $0.cells.count == table.columns.count })
      #expect(Set(table.columns.map { $0.lowercased() }).count == table.columns.count)
      #expect(table.numbers == Set(table.numbers).sorted())
      #expect(Set(table.problems.keys).isSubset(of: table.numbers))
      return true
    } catch let error as SnowcastError {
      #expect(error.kind == .badInput)
      return false
    }
  }

  @Test(arguments: [
    "sep=;\nname;text\r\na;\"b\n\"\"c\"\"\"\n", "Title\nname,text\nö,\"x\"\n,,\n",
    "{\"rows\": [\(JSONTests.first), \(JSONTests.second)]}", "\(JSONTests.first)\n\(JSONTests.second)\n",
  ])
  func text(sample: String) throws {
    var random = Generator(state: 1)
    let pieces = "\",;\t\r\n{}[]:\\/* \0é".unicodeScalars.map(String.init) + ["", "\\u", "/*", "name"]
    let count = try (0..<250).count { _ in try isRead(mutate(sample, with: pieces, using: &random)) }
    #expect(count > 20)
  }

  @Test func workbooks() throws {
    var random = Generator(state: 2)
    let pieces = ["", "-", "9", "e308", "e-320", "9223372036854775807", "[", "\"", "%", "0", "ZZZ", "nan"]
    var count = 0
    for _ in 0..<40 {
      func vary(_ text: String) -> String {
        String(decoding: mutate(text, with: pieces, using: &random), as: UTF8.self)
      }
      let rows = (0..<40).map { "<row><c s='\($0 % 5)'><v>\(vary("46380.5"))</v></c></row>" }
      let last = count % 2 == 0 ? "" : "<row r='\(vary("99"))'><c r='\(vary("A99"))'><v>1</v></c></row>"
      let formats = ["0.0%", "000-00", "d/m/y h:mm", "[h]:mm"].map(vary)
      var bytes = try zip(workbook(textHeader + rows.joined() + last, formats: formats))
      if try isRead(bytes) { count += 1 }
      bytes[Int.random(in: bytes.indices, using: &random)] ^= 0xFF
      if try isRead(bytes) { count += 1 }
    }
    #expect(count > 10)
  }
}
