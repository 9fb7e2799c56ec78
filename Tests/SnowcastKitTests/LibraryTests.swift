import Foundation
import SnowcastKit
import SnowcastTestSupport
import Testing

struct LibraryTests {
  @Test func theExampleExportsWithProgress() throws {
    let folder = try ScratchFolder()
    var shares: [Double] = []
    let frame = try writeGreeting(to: folder["out.mp4"], cancellation: Cancellation()) { shares.append($0) }
    #expect(shares == (1...30).map { Double($0) / 30 })
    #expect(folder.names == ["out.mp4"])
    #expect(frame.premultipliedRGBA.count == 320 * 180 * 4)
  }

  @Test func aCancelledExportLeavesNothing() throws {
    let (folder, cancellation) = (try ScratchFolder(), Cancellation())
    #expect(throws: SnowcastError.cancelled) {
      try writeGreeting(to: folder["out.mp4"], cancellation: cancellation) {
        if $0 > 0.2 { cancellation.cancel() }
      }
    }
    #expect(folder.names == [])
  }

  @Test func cancellingItsTaskStopsAnExport() async throws {
    let (folder, clip) = (try ScratchFolder(), try render("", "duration: 1h"))
    let (frames, started) = AsyncStream.makeStream(of: Void.self)
    let task = Task { try await clip.export(to: [Output(folder["out.mp4"])]) { _ in started.finish() } }
    for await _ in frames {}
    task.cancel()
    await #expect(throws: SnowcastError.cancelled) { try await task.value }
    #expect(folder.names == [])
  }

  @Test func theManualShowsTheExample() throws {
    let example = try String(
      contentsOfFile: Project.root + "/Tests/SnowcastKitTests/Example.swift", encoding: .utf8)
    let manual = try String(contentsOfFile: Project.root + "/docs/library.md", encoding: .utf8)
    #expect(manual.contains("```swift\n\(example)```"))
  }

  @Test func everySceneInTheManualRenders() throws {
    let manual = try String(contentsOfFile: Project.root + "/docs/scenes.md", encoding: .utf8)
    let scenes = manual.components(separatedBy: "```yaml\n").dropFirst().map {
      $0.components(separatedBy: "```")[0]
    }
    #expect(scenes.count >= 3)
    for yaml in scenes {
      let scene = try Scene(yaml: yaml, folder: assets.get().path, settings: ["size": "64x36"])
      #expect(try Renderer(scene).warnings == [], "\(yaml)")
    }
  }

  @Test func overridesCanBeWrittenInSwift() throws {
    var layer = Layer("a", .shape(Shape())) { $0.width = 20 }
    layer.portrait = Overrides(of: layer) { $0.width = .percent(50) }
    let read = try Scene(yaml: "layers: [{ id: a, type: shape, width: 20, portrait: { width: 50% } }]")
    #expect(Scene(layers: [layer]) == read)
  }
}
