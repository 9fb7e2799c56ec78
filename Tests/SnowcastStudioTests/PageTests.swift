import Foundation
import SnowcastTestSupport
import Testing

struct PageFileTests {
  @Test func everyFileOfThePageIsBuiltIn() throws {
    let (studio, folder) = (try RunningStudio(), Project.root + "/studio/")
    for name in try FileManager.default.contentsOfDirectory(atPath: folder) where name != "types.js" {
      let bytes = Array(try Data(contentsOf: URL(fileURLWithPath: folder + name)))
      #expect(try studio.get(name).body == bytes, "add \(name) to Package.swift and Page.swift")
    }
  }
}

/// Several checks share a browser, as starting one takes longer than they do.
@Suite(.serialized, .enabled(if: Browser.isInstalled, "needs Debian's chromium package"))
struct PageTests {
  private let red = [255, 0, 0, 255]
  private let navy = [0, 0, 128, 255]
  private let textBox = "[data-field=text] textarea"
  private let handle = "[data-shape=square] [data-layer='id:box']"
  private let scene = """
    # Kept as it is.
    duration: 1s
    background: navy
    layers:
      - { id: box, type: shape, fill: red, width: 20%, height: 20%, position: [30%, 30%] }

    """

  private func following() throws -> StudioTab {
    let folder = try ScratchFolder()
    try folder.write("scene.yaml", scene)
    let tab = try StudioTab(RunningStudio(["scene.yaml"], in: folder))
    try tab.settle()
    return tab
  }

  @Test func anExportIsTheSameAsItsCopiedCommand() throws {
    let tab = try StudioTab(RunningStudio())
    try tab.click("[data-preset=splash]")
    try tab.settle()
    try tab.browser.evaluate(
      "(box => (box.value = '2026-07-01', box.dispatchEvent(new Event('input'))))(\(tab["[type=date]"]))")
    try tab.click("#season button")
    try tab.settle()
    #expect(try tab.read("[type=date]") == "2026-12-01")
    try tab.pick("our logo.svg", holding: square("red"), for: "[data-use=logo] input")
    try tab.browser.wait(for: "the logo shows") { try tab.colour(in: "square", x: 0.45, y: 0.5) == red }
    try tab.type("Zoë's $5 sale", into: textBox)
    try tab.drag("[data-field=wind] [type=range]", by: [30, 0])
    let wind = try tab.read("[data-field=wind] [type=range]")
    try tab.type("1", into: "[data-field=duration] [type=text]")

    try tab.click("#open-export")
    try tab.wait(for: "#export-size")
    try tab.browser.evaluate(
      "(menu => (menu.value = '', menu.dispatchEvent(new Event('change'))))(\(tab["#export-size"]))")
    try tab.type("180", into: "#export-width")
    try tab.type("320", into: "#export-height")
    try tab.type("it's ours", into: "#export-name")
    try tab.click("#export-start")
    try tab.wait(for: "#export-download")
    let name = try tab.read("#export-summary", "textContent.replace(' is ready', '')")
    let video = try tab.download(name, by: "#export-download")
    let bundle = try tab.download("scene.zip", by: "#export-bundle")
    try tab.click("#copy-command:enabled")
    try tab.browser.wait(until: "\(tab["#copy-label"]).textContent == 'Copied'")

    let folder = try ScratchFolder()
    let path = URL(fileURLWithPath: Project.executable).deletingLastPathComponent().path
    let script = "PATH=\"$1:$PATH\"; unzip -q \"$2\" && " + (try tab.clipboard())
    let shell = try Tool.run(["sh", "-c", script, "sh", path, bundle], in: folder.path)
    try #require(shell.status == 0, "\(shell.errors)")
    #expect(try folder.read(name) == Array(Data(contentsOf: URL(fileURLWithPath: video))))
    let yaml = String(decoding: try folder.read("scene.yaml"), as: UTF8.self)
    #expect(wind != "0" && yaml.contains("wind: \(wind)\n") && yaml.contains("Zoë's"), "\(yaml)")
    let size = ["ffprobe", "-v", "error", "-show_entries", "stream=width,height", "-of", "csv=p=0", video]
    #expect(try Tool.run(size).text == "180,320\n")
    #expect(try tab.errors() == [])
  }

  @Test func editing() throws {
    let tab = try following()
    try movesOnlyWhenMotionIsWanted(tab)
    try dragsAsOneStep(tab)
    try nudgesInOneShape(tab)
    try editsAndResetsADeclaredKey(tab)
    try keepsThePictureOfInvalidYAML(tab)
    try keepsTextAsText(tab)
    #expect(try tab.errors() == [])
  }

  private func movesOnlyWhenMotionIsWanted(_ tab: StudioTab) throws {
    #expect(try tab.read("#play", "title") == "Play" && tab.read("#scrubber") == "0")
    #expect(try tab.browser.evaluate("getComputedStyle(\(tab["#play"])).transitionProperty").text == "none")
    try tab.browser.prefer(reducedMotion: false)
    try tab.reload()
    try tab.browser.wait(until: "\(tab["#scrubber"]).value > 0")
    try tab.browser.prefer(reducedMotion: true)
    try tab.wait(for: "#play[title=Play]")
  }

  private func dragsAsOneStep(_ tab: StudioTab) throws {
    let side = try #require(Double(tab.read("[data-shape=square] canvas", "clientWidth")))
    try tab.drag(handle, by: [side * 0.4, side * 0.4])
    for shape in ["phone", "square", "wide"] {
      #expect(try [0.3, 0.7].map { try tab.colour(in: shape, x: $0, y: $0) } == [navy, red], "\(shape)")
    }
    let moved = try tab.yaml()
    try tab.press("z", control: true)
    #expect(try tab.yaml() == scene && tab.colour(in: "wide", x: 0.3, y: 0.3) == red)
    try tab.click("#redo")
    #expect(try tab.yaml() == moved)
    try tab.click("#undo")
    #expect(try tab.yaml() == scene && tab.read("#undo", "ariaDisabled") == "true")
  }

  private func nudgesInOneShape(_ tab: StudioTab) throws {
    try tab.browser.evaluate("\(tab["#move-scope"]).value = 'one'")
    try tab.click(handle)
    for _ in 0..<5 { try tab.press("ArrowDown", shift: true) }
    #expect(try ["square", "wide"].map { try tab.colour(in: $0, x: 0.3, y: 0.3) } == [navy, red])
    #expect(try tab.read(handle, "matches(':focus')") == "true")
  }

  private func editsAndResetsADeclaredKey(_ tab: StudioTab) throws {
    let box = "#layers-panel [data-field=opacity] [type=text]"
    try tab.click("#layers-tab")
    try tab.type("0", into: box)
    #expect(try tab.colour(in: "wide", x: 0.3, y: 0.3) == navy)
    try tab.type("7", into: box)
    try tab.wait(for: "[data-field=opacity] .error")
    #expect(try tab.read(box) == "7" && tab.read(box, "matches(':focus')") == "true")
    try tab.click("[data-field=opacity] .reset")
    #expect(try tab.colour(in: "wide", x: 0.3, y: 0.3) == red && tab.read(box) == "1")
  }

  private func keepsThePictureOfInvalidYAML(_ tab: StudioTab) throws {
    let broken = scene.replacing("background: navy", with: "backgruond: lime")
    try tab.click("#yaml-tab")
    try tab.type(broken, into: "#yaml")
    try tab.wait(for: "#yaml-lines > .bad:nth-child(3)")
    #expect(try tab.read("#yaml-problems", "textContent").contains("did you mean 'background'"))
    #expect(try tab.yaml() == broken && tab.colour(in: "wide", x: 0.9, y: 0.9) == navy)
    try tab.type(scene.replacing("navy", with: "red"), into: "#yaml")
    #expect(try tab.colour(in: "wide", x: 0.9, y: 0.9) == red)
    #expect(try tab.read("#yaml-problems", "textContent") == "")
  }

  private func keepsTextAsText(_ tab: StudioTab) throws {
    let text = "</textarea><b>Tom & \"Zoë\"</b> ${x}: #1"
    try tab.click("#design-tab")
    try tab.type(text, into: textBox)
    try tab.click("#yaml-tab")
    try tab.type(tab.yaml().replacing("id: box", with: "id: <b>x</b>"), into: "#yaml")
    try tab.settle()
    try tab.click("#layers-tab")
    #expect(try tab.read(".tree", "textContent").contains("<b>x</b>"))
    try tab.click("#design-tab")
    try tab.pick("<b>.svg", holding: "not a picture", for: "[data-use=logo] input")
    try tab.wait(for: ".notice.bad")
    #expect(try tab.read(".notice.bad", "textContent").contains("<b>.svg") && tab.read(textBox) == text)
    #expect(try tab.browser.evaluate("document.querySelectorAll('b').length").number == 0)
  }

  @Test func followingAFileLosesNothing() throws {
    let tab = try following()
    func saved() throws -> String {
      String(decoding: try tab.studio.folder.read("scene.yaml"), as: UTF8.self)
    }
    func changeOutside(to text: String) throws {
      try #require(rename(tab.studio.folder.write("new", text), tab.studio.folder["scene.yaml"]) == 0)
    }
    try changeOutside(to: scene.replacing("navy", with: "red"))
    try tab.browser.wait(for: "the edit shows") { try tab.colour(in: "wide", x: 0.9, y: 0.1) == red }
    try tab.click("#undo")
    try tab.type("Mine", into: textBox)
    try tab.press("s", control: true)
    try tab.browser.wait(for: "it is saved") { try saved().contains("Mine") }
    #expect(try saved().hasPrefix("# Kept as it is.\n") && saved().contains("navy"))

    try tab.type("Unsaved", into: textBox)
    let unsaved = try tab.yaml()
    try changeOutside(to: scene)
    try tab.wait(for: "[data-notice=conflict]")
    try tab.click("#save")
    try tab.wait(for: "[data-notice=toast].bad")
    #expect(try saved() == scene && tab.yaml() == unsaved)
    try tab.click("[data-notice=conflict] button")
    #expect(try tab.yaml() == scene)
    try tab.reload()
    try tab.click("#undo")
    #expect(try tab.yaml() == unsaved && tab.read(textBox) == "Unsaved")

    #expect(tab.studio.stop() == 0)
    let rescued = try tab.download("scene.yaml", by: "[data-notice=stopped] button")
    #expect(try String(contentsOfFile: rescued, encoding: .utf8) == unsaved)
    #expect(try tab.errors() == [])
  }
}
