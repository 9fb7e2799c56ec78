import SnowcastCore
import SnowcastScene
import SnowcastTestSupport
import Testing

struct ExtendsTests {
  static let base = """
    seed: 4
    variables: { name: Ann }
    layers:
      - { id: a, type: image, source: a.png, width: 10, glow: { color: red, radius: 3 } }
      - { id: b, type: group, layers: [{ id: inner, type: text, text: "Hi ${name}" }] }
      - { id: c, type: emitter, cells: [{ id: far, size: 2, velocity: 5 }, { id: near, size: 9 }] }
    """

  private func extend(_ yaml: String) throws -> Scene {
    let folder = try ScratchFolder()
    try folder.write("parts/base.yaml", Self.base)
    let scene = try SceneDocument(file: folder.write("s.yaml", "extends: parts/base.yaml\n" + yaml)).scene()
    return try read(scene.yaml.replacing(folder.path + "/", with: ""))
  }

  @Test func layersAndCellsMergeByID() throws {
    let scene = try extend(
      """
      variables: { name: Bo }
      layers:
        - { id: c, cells: [{ id: far, size: 3 }, { id: new }] }
        - { id: a, width: null, glow: { radius: 5 } }
        - { id: inner, fontSize: 20 }
        - { id: d, type: image, source: d.png }
      """)
    let wanted = try read(
      """
      seed: 4
      layers:
        - { id: a, type: image, source: parts/a.png, glow: { color: red, radius: 5 } }
        - { id: b, type: group, layers: [{ id: inner, type: text, text: Hi Bo, fontSize: 20 }] }
        - { id: c, type: emitter, cells: [{ id: far, size: 3, velocity: 5 }, { id: near, size: 9 }, { id: new }] }
        - { id: d, type: image, source: d.png }
      """)
    #expect(scene.yaml == wanted.yaml)
  }

  @Test func anotherTypeReplacesALayer() throws {
    #expect(try extend("layers: [{ id: a, type: shape }]").layers[0] == Layer("a", .shape(Shape())))
  }

  @Test(arguments: [
    ("{ id: c, before: a }", "cab"), ("{ id: a, after: b }, { id: c, before: a }", "bca"),
    ("{ id: x, type: shape, after: a }, { id: y, type: shape, after: a }", "axybc"),
    ("{ id: x, type: shape, before: y }, { id: y, type: shape, before: c }", "abxyc"),
  ])
  func layersGoBeforeAndAfterOthers(layers: String, order: String) throws {
    #expect(try extend("layers: [\(layers)]").layers.compactMap(\.id).joined() == order)
  }

  @Test(arguments: [
    ("{ id: a, after: cc }", "after: nothing in this list has the id 'cc'; did you mean 'c'?"),
    ("{ id: a, after: b }, { id: b, after: a }", "after: these ids name each other in a circle"),
  ])
  func aMoveThatCannotBeMadeIsRefused(layers: String, message: String) {
    let error = complaint { try extend("layers: [\(layers)]") }
    #expect(error.hasSuffix(message), "\(error)")
  }

  @Test func aCircleIsNamed() throws {
    let folder = try ScratchFolder()
    try folder.write("b.yaml", "extends: ./a.yaml")
    #expect(
      complaint { try SceneDocument(file: folder.write("a.yaml", "extends: b.yaml")) }
        == "\(folder["b.yaml"]):1:10: scenes extend each other in a circle: a.yaml → b.yaml → a.yaml")
  }
}
