import SnowcastCore
import SnowcastScene
import Testing

struct SettingTests {
  static let yaml = """
    variables: { name: Ann, line: "Hi ${name}, $5 $${x}", at: [1, 2] }
    layers:
      - { id: words, type: text, text: "${line}", position: "${at}", glow: red, portrait: { fontSize: 9, width: 5 } }
      - { type: group, layers: [{ id: snow, type: emitter, cells: [{ id: near }] }] }
    """

  private func words(_ scene: Scene) -> String? {
    if case .text(let text) = scene.layers.first?.content { text.text } else { nil }
  }

  @Test func variablesStandForTextAndWholeValues() throws {
    let scene = try read(Self.yaml)
    #expect(words(scene) == "Hi Ann, $5 ${x}")
    #expect(scene.layers[0].position == Point(x: 1, y: 2))
  }

  @Test(arguments: ["${line}", "[a, b]", "{ a: 1 }", "null", "#fff: *x", "007", "a=b\n\"c\""])
  func aUsersTextStaysText(text: String) throws {
    #expect(words(try SceneDocument(Self.yaml).setting(["name": text])) == "Hi \(text), $5 ${x}")
    #expect(words(try SceneDocument(Self.yaml).setting(["words.text": text])) == text)
  }

  @Test func keysAreSetByIDs() throws {
    let scene = try SceneDocument(Self.yaml).setting([
      "snow.near.birthRate": "40", "words.glow.radius": "3", "words.fontSize": "20", "at": "[5%, 6]",
      "intro": "2s",
    ])
    let wanted = try read(
      """
      intro: 2s
      layers:
        - { id: words, type: text, text: "Hi Ann, $5 $${x}", position: [5%, 6], fontSize: 20,
            glow: { color: red, radius: 3 }, portrait: { width: 5 } }
        - { type: group, layers: [{ id: snow, type: emitter, cells: [{ id: near, birthRate: 40 }] }] }
      """)
    #expect(scene.yaml == wanted.yaml)
  }

  @Test(arguments: [
    ("nmae", "the scene has no variable, layer or key called 'nmae'; did you mean 'name'?"),
    ("snow", "'snow' is a layer; name one of its keys, as in snow.opacity"),
    ("snow.naer.size", "'snow' has no cell 'naer'; did you mean 'near'?"),
    ("snow.near.birthrate", "cell has no key 'birthrate'; did you mean 'birthRate'?"),
    ("layers.7.id", "'7' is not an item of a list of 2, counted from 0"),
  ])
  func aWrongPathIsExplained(path: String, message: String) {
    #expect(complaint { try SceneDocument(Self.yaml).setting([path: "1"]) } == "--set: " + message)
  }

  @Test func wrongVariablesAreExplained() {
    #expect(
      complaint { try read("variables: { size: 1 }\nseed: ${sise}") }
        == "s.yaml:2:7: there is no variable 'sise'; did you mean 'size'?")
    #expect(
      complaint { try read("variables: { a: '${b}', b: '${a}' }\nseed: ${a}") }
        == "s.yaml:1:28: variables refer to each other in a circle: a → b → a")
  }

  @Test func brandingHoldsInEveryShapeOfFrame() throws {
    var scene = try read(
      """
      layers:
        - { id: logo, type: image, source: "", portrait: { source: tall.png, color: red, width: 5 } }
        - { type: text, text: Small print }
        - { id: greeting, type: text, text: Hi, portrait: { text: Ho, font: Serif } }
      """)
    #expect(scene.setLogoColor(.white) == false)
    scene.setLogo("mine.svg")
    #expect(scene.setLogoColor(.white) == true)
    scene.setText("Hey")
    scene.setFont(.family("Mine"))
    let wanted = try read(
      """
      layers:
        - { id: logo, type: image, source: mine.svg, color: white, portrait: { width: 5 } }
        - { type: text, text: Small print, font: Mine }
        - { id: greeting, type: text, text: Hey, font: Mine, portrait: {} }
      """)
    #expect(scene.yaml == wanted.yaml)
  }
}
