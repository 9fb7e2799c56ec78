import SnowcastTable
import Testing

@Suite struct JSONTests {
  static let first = #"{"name": " \ud83c\udf84\n\"a\"", "at": {"lat": 1.50}, "tags": [1e3, {"b": "c"}]}"#
  static let second = #"{"NAME": 12345678901234567890, "at": {"lat": null}, "on": true}"#

  @Test(arguments: [
    "[\(first), \(second)]", "[ // stores\n\(first),\n/* new */ \(second),\n]", "\(first)\r\n\(second)\r\n",
    "{\"name\": \"all\", \"errors\": [], \"data\": {\"stores\": [\n\(first),\n\(second)\n]}}",
    "{\n\(first.dropFirst())\n{\n\(second.dropFirst())",
  ])
  func readsEveryShape(text: String) throws {
    let table = try read(text)
    #expect(table.columns == ["name", "at.lat", "tags", "on"])
    #expect(
      table.cells == [
        ["🎄\n\"a\"", "1.50", #"[1e3,{"b":"c"}]"#, ""], ["12345678901234567890", "", "", "true"],
      ])
    #expect(table.numbers == [1, 2])
    #expect(table.problems.isEmpty)
  }

  @Test func aBadLineSpoilsOnlyItself() throws {
    let table = try read(
      "{\"text\": \"a\n{\"text\": \"b\"}\n\n7\n{\"text\": 1, \"Text\": 2}\n{}\n{\"text\": 3}")
    #expect(table.numbers == [1, 2, 4, 5, 7])
    #expect(table.problems.keys.sorted() == [1, 4, 5])
    #expect(table.cells[1] == ["b"] && table.cells[4] == ["3"])
  }

  @Test func notANumberSpoilsOnlyItsRow() throws {
    let table = try read("```json\n[{\"lat\": NaN}, {\"lat\": \"NaN\"}]\n```")
    #expect(table.numbers == [1, 2])
    #expect(table.problems == [1: "the key 'lat' holds NaN; write a number, or null for none"])
  }

  @Test func aLoneObjectIsOneRow() throws {
    #expect(try read(#"{"text": "a"}"#).cells == [["a"]])
    #expect(try read(#"{"text": "a", "b": [{"c": 1}]}"#, as: "a.jsonl").cells == [["a", #"[{"c":1}]"#]])
  }

  @Test func explainsWhatItRefuses() {
    #expect(
      refusal("[\n{\"a\": 1}\n{\"a\": 2}\n]")
        == "the JSON is not valid on line 3: expected ',' or ']', but found '{\"a\": 2}'")
    #expect(refusal(#"{"a": [{"x": 1}], "b": [{"x": 2}]}"#).contains("both 'a' and 'b'"))
    #expect(refusal(#"[["a"], ["b"]]"#).contains("array of objects"))
    #expect(refusal(String(repeating: "[", count: 100_000)).contains("limit of 64"))
    #expect(refusal(String(repeating: "{}\n", count: 1_000_001)).contains("1 million rows"))
  }
}
