import SnowcastTable
import Testing

@Suite struct WorkbookTests {
  @Test func readsEveryKindOfCell() throws {
    let rows = """
      <row r='2'><c r='B2' t='s'><v>0</v></c><c r='AA2' t='inlineStr'><is><t>lat</t></is></c></row>
      <row r='5'><c r='B5' t='s'><v>1</v></c><c r='AA5' t='b'><v>1</v></c></row>
      <row hidden='1'><c/><c t='str'><f>A1</f><v>a &amp; b</v></c><c r='AA6'><f>1+1</f><v>2</v></c></row>
      <row><c r='B7' t='e'><v>#N/A</v></c></row><row><c r='B8'><f>1+1</f><v/></c></row>
      """
    let strings = """
      <si><t>Text</t></si>
      <si><r><t>東京 </t></r> <r><t>a_x000D_\nb_x005F_x0041_</t></r><rPh><t>トウキョウ</t></rPh></si>
      """
    let table = try read(bytes: zip(workbook(rows, strings: strings)))
    #expect(table.columns == ["Text", "lat"])
    #expect(table.cells == [["東京 a\nb_x0041_", "true"], ["a & b", "2"], ["#N/A", ""], ["", ""]])
    #expect(table.numbers == [5, 6, 7, 8])
    #expect(table.problems.keys.sorted() == [7, 8])
    #expect(table.notes == ["hidden and filtered rows are read too, starting with row 6"])
  }

  @Test func showsNumbersByTheirFormats() throws {
    let cases = [
      ("General", "59.909999999999997", "59.91"), ("General", "1E-7", "0.0000001"), ("2", "-12.0", "-12"),
      ("General", "1.5E+21", "1500000000000000000000"), ("0.0 \"days\"", "0", "0"), ("9", "0.285", "29%"),
      ("10", "0.07", "7.00%"), ("0.0%", "9.9996", "1000.0%"), ("00000", "501", "00501"),
      ("000\\-0000", "600042", "060-0042"), ("00", "123", "123"), ("14", "46380", "2026-12-24"),
      ("[$-407]d. mmmm yyyy;@", "59", "1900-02-28"), ("14", "61", "1900-03-01"),
      ("22", "46380.75", "2026-12-24T18:00"), ("h:mm AM/PM", "0.5", "12:00"),
      ("[mm]:ss", "1.5001", "36:00:09"),
      ("[Red]0.00", "1.239", "1.239"), ("14", "1e300", "1e300"),
    ]
    let rows = cases.enumerated().map { "<row><c s='\($0 + 1)'><v>\($1.1)</v></c></row>" }
    let table = try read(bytes: zip(workbook(textHeader + rows.joined(), formats: cases.map(\.0))))
    #expect(table.cells == cases.map { [$0.2] })
    #expect(Array(table.problems.keys) == [cases.count + 1])
  }

  @Test func readsTheWorkbooksSettings() throws {
    let parts = workbook(
      textHeader + "<row><c s='1'><v>44918</v></c></row><row><c><f>A2</f><v>0</v></c></row>", formats: ["14"],
      settings: "<workbookPr date1904='1'/><calcPr fullCalcOnLoad='1'/>")
    let table = try read(bytes: zip(parts))
    #expect(table.cells == [["2026-12-24"], [""]])
    #expect(Array(table.problems.keys) == [3])
  }

  @Test func passesOverACoverSheet() throws {
    var parts = workbook(textHeader + "<row><c><v>1</v></c></row>")
    parts["xl/hidden.xml"] = "<worksheet>\(textHeader)</worksheet>"
    #expect(try read(bytes: zip(parts)).cells == [["1"]])
    parts["xl/workbook.xml"]?.replace("state='hidden'", with: "")
    #expect(try read(bytes: zip(parts)).notes == ["only the sheet 'Old' is read"])
    parts["xl/hidden.xml"]?.replace("text", with: "Read me")
    #expect(try read(bytes: zip(parts)).notes == ["only the sheet 'Stores' is read"])
  }

  @Test func refusesOtherArchivesByName() throws {
    #expect(refusal(bytes: try zip(["mimetype": "", "content.xml": ""])).contains(".ods"))
    #expect(refusal(bytes: try zip(["Index/Document.iwa": ""])).contains(".numbers"))
    #expect(refusal(bytes: try zip(["a.csv": "text"])).contains("not a workbook"))
  }

  @Test func refusesDamageAndExcess() throws {
    var parts = workbook(textHeader)
    var bytes = try zip(parts)
    #expect(refusal(bytes: Array(bytes.prefix(bytes.count / 2))).contains("damaged"))
    // Each header gives the unpacked size a fixed distance before the name.
    let names = bytes.indices.filter { bytes[$0...].starts(with: "xl/Sheet.xml".utf8) }
    try #require(names.count == 2)
    (bytes[names[0] - 5], bytes[names[1] - 19]) = (0x40, 0x40)
    #expect(refusal(bytes: bytes).contains("limit of 512 MB"))
    parts["xl/strings.xml"] = "<!DOCTYPE sst [<!ENTITY a 'b'>]><sst/>"
    #expect(refusal(bytes: try zip(parts)).contains("damaged"))
  }
}
