import SnowcastTestSupport
import Testing

/// Each limit, from both sides, by a command whose memory and processor time are capped.
struct LimitTests {
  struct Limit: CustomTestStringConvertible {
    let testDescription: String
    /// What the refusal says.
    let words: String
    /// The amount `$N` that is just inside the limit, and the one that is just past it.
    let amounts: (inside: String, past: String)
    /// Shell commands that make the input.
    let recipe: String
    let command: String
    /// How a run ends that gets past the limit but is not meant to go on.
    let stop: String?

    init(
      _ name: String, _ words: String, _ amounts: (inside: String, past: String), _ recipe: String = "",
      run command: String = "check scene.yaml", stop: String? = nil
    ) {
      (testDescription, self.words, self.amounts) = (name, words, amounts)
      (self.recipe, self.command, self.stop) = (recipe, command, stop)
    }
  }

  private static let helpers = """
    repeated() { yes "$1" | head -n "$2" | tr -d '\\n'; }
    pad() { head -c $((N - $(wc -c <"$1"))) /dev/zero | tr '\\0' ' ' >>"$1"; }
    aliases() { echo "variables: { a: &a [$(repeated 0, 999)], b: [$(repeated '*a,' "$1")] }"; }
    link() { echo "<Relationships><Relationship Id='a' Type='$1' Target='$2'/></Relationships>"; }
    """

  private static func picture(_ name: String, _ recipe: String, file: String) -> Limit {
    Limit(name, "limit of 64 MB", ("64000000", "64000001"), recipe, run: "check scene.yaml --logo \(file)")
  }

  /// A million rows would take minutes to plan, so the pattern is wrong, which shows once the table is read.
  private static func rows(_ name: String, _ recipe: String, file: String) -> Limit {
    Limit(
      "rows of \(name)", "limit of 1 million rows", ("1000000", "1000001"), recipe,
      run: "batch \(file) --preset snowfall --out {absent}.mp4 --dry-run", stop: "has no column 'absent'")
  }

  static let limits: [Limit] = [
    Limit("frame side", "limit of 8192", ("8192", "8193"), run: "still scene.yaml --size 64x$N out.png"),
    Limit("frame rate", "limit of 240", ("240", "240.01"), run: "still scene.yaml --fps $N out.png"),
    Limit("duration", "limit of 3600", ("3600", "3600.01"), run: "still scene.yaml --duration $Ns out.png"),
    Limit(
      "particles", "limit of 10 million", ("10000000", "10000001"),
      #"echo "layers: [{ type: emitter, cells: [{ count: $N, lifetime: 10s }] }]" >scene.yaml"#),
    Limit(
      "particles of sub-cells", "limit of 10 million", ("900", "1001"),
      """
      echo "layers: [{ type: emitter, cells: [{ birthRate: $N, lifetime: 10s,
        cells: [{ birthRate: 1000, lifetime: 1s }] }] }]" >scene.yaml
      """),
    Limit("scene file", "limit of 8 MB", ("8000000", "8000001"), "pad scene.yaml"),
    Limit(
      "nesting", "limit of 64 levels", ("64", "65"),
      #"echo "variables: { a: $(repeated [ $((N - 2)))$(repeated ] $((N - 2))) }" >scene.yaml"#),
    Limit(
      "nodes", "limit of 1 million values", ("1000000", "1000001"),
      #"echo "variables: { a: [$(repeated 0, $((N - 5)))] }" >scene.yaml"#),
    Limit("nodes after aliases", "limit of 1 million values", ("997", "998"), "aliases $N >scene.yaml"),
    Limit(
      "nodes after extends", "limit of 1 million values", ("496", "497"),
      "aliases 500 >base.yaml; { echo 'extends: base.yaml'; aliases $N; } >scene.yaml"),
    Limit(
      "image", "limit of 100 megapixels", ("10000", "10001"),
      "ffmpeg -v error -f rawvideo -pix_fmt monob -s 10000x$N -i /dev/zero -frames:v 1 a.png",
      run: "check scene.yaml --logo a.png"),
    picture("SVG", "pad logo.svg", file: "logo.svg"),
    picture("SVG once unpacked", "pad logo.svg; gzip -1 logo.svg", file: "logo.svg.gz"),
    picture("Lottie", "pad move.json", file: "move.json"),
    picture(
      "Lottie once unpacked", "pad move.json; mkdir a; mv move.json a; zip -1qr a.lottie a", file: "a.lottie"),
    Limit(
      "feed", "limit of 16 MB", ("16000000", "16000001"),
      #"echo '{"precipitation": "none"}' >feed.json; pad feed.json"#,
      run: "weather --feed feed.json --size 64x36 --duration 0.1s out.mp4"),
    rows("CSV", "{ echo text; seq $N; } >a.csv", file: "a.csv"),
    rows("JSON Lines", #"seq -f '{"text": %.0f}' $N >a.jsonl"#, file: "a.jsonl"),
    rows("JSON", #"{ echo [; seq -f '{"text": %.0f},' $N; echo ]; } >a.json"#, file: "a.json"),
    rows(
      "a workbook",
      """
      mkdir _rels; link officeDocument book >_rels/.rels; link worksheet sheet >_rels/book.rels
      echo "<workbook><sheet name='A' id='a'/></workbook>" >book
      { echo "<sheet><row><c t='str'><v>text</v></c></row>"; seq -f '<row><c><v>%.0f</v></c></row>' $N
        echo '</sheet>'; } >sheet
      zip -1qr a.xlsx _rels book sheet
      """, file: "a.xlsx"),
  ]

  private func run(_ limit: Limit, at amount: String, megabytes: Int) throws -> Tool {
    let folder = try SampleScene.folder(with: "{ size: 64x48, layers: [] }")
    try Tool.run(["env", "N=\(amount)", "sh", "-ec", Self.helpers + "\n" + limit.recipe], in: folder.path)
      .succeeded()
    return try folder.snowcast(
      limit.command.replacing("$N", with: amount), under: "prlimit --data=\(megabytes)000000 --cpu=60")
  }

  @Test(arguments: limits)
  func justPastItIsARefusalThatNamesIt(limit: Limit) throws {
    let run = try run(limit, at: limit.amounts.past, megabytes: 512)
    #expect(run.status == 2 && run.errors.contains(limit.words), "\(run.errors.prefix(500))")
  }

  @Test(arguments: ["logo.svg", "move.json"])
  func aDrawingFarPastItsLimitIsNotRead(file: String) throws {
    let run = try run(
      Self.picture(file, "truncate --size $N \(file)", file: file), at: "399000000", megabytes: 350)
    #expect(run.status == 2 && run.errors.contains("limit of 64 MB"), "\(run.errors.prefix(500))")
  }

  @Test func hintsAmongVeryManyNamesStayWithinTheCap() throws {
    let recipe = """
      { echo variables:; seq -f '  the_name_of_a_rather_long_variable_%.0f: 1' $N; echo layers:
        seq -f '  - { type: text, text: "${the_name_of_a_rather_lng_variable_%.0f}" }' 1001 1200; } >scene.yaml
      """
    let run = try run(Limit("hints", "", ("", ""), recipe), at: "50000", megabytes: 512)
    #expect(run.status == 2 && run.errors.contains("did you mean 'the_name_of_a_rather_long_variable_1001'?"))
  }

  @Test(arguments: limits)
  func justInsideItIsAccepted(limit: Limit) throws {
    let run = try run(limit, at: limit.amounts.inside, megabytes: 2000)
    #expect(
      limit.stop.map { run.status == 2 && run.errors.contains($0) } ?? (run.status == 0),
      "\(run.errors.prefix(500))")
  }
}
