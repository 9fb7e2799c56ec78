import SnowcastKit
import Testing

struct LayerTests {
  static let chip = "type: shape, width: 20, height: 10"

  @Test(arguments: [
    ("{ \(chip) }", [40.0, 45, 60, 55]),
    ("{ \(chip), anchor: bottom-right }", [80, 90, 100, 100]),
    ("{ \(chip), anchor: top-left, position: [25%, 100% - 30], offset: [5, 0] }", [30, 70, 50, 80]),
    ("{ \(chip), anchor: left, position: center, rotation: 90deg, scale: 2 }", [40, 50, 60, 90]),
    ("{ type: shape, path: M10 20H30V50H10Z }", [10, 20, 30, 50]),
    ("{ type: shape, path: M0 0H1V1H0Z, viewBox: [0, 0, 2, 4], width: 40 }", [30, 10, 50, 30]),
    ("{ type: image, source: logo.svg, width: 40 }", [30, 40, 70, 60]),
    ("{ type: image, source: logo.svg, width: 80, height: 20 }", [30, 40, 70, 60]),
    ("{ type: image, source: logo.svg, width: 20, height: 40, fit: cover }", [40, 30, 60, 70]),
    (
      "{ type: group, width: 40, height: 60, layers: [{ type: shape, width: 50%, anchor: left }] }",
      [30, 20, 50, 80]
    ),
    ("{ type: group, scale: 2, offset: [10, 0], layers: [{ \(chip) }] }", [40, 40, 80, 60]),
    ("{ type: shape, safeArea: true }", [5, 5, 95, 95]),
  ])
  func aLayerIsWhereItsKeysSay(layer: String, box: [Double]) throws { near(try render(layer)[0].box, box) }

  @Test func pointsScaleWithTheShorterSide() throws {
    near(try render("{ \(Self.chip) }", size: "400x200", design: "100x100")[0].box, [180, 90, 220, 110])
  }

  @Test func theSafeAreaFollowsTheFrameOrTheScene() throws {
    let layer = "{ type: shape, safeArea: true }"
    near(try render(layer, size: "100x200")[0].box, [5, 28, 95, 160])
    near(try render(layer, "safeArea: { top: 30, right: 10% }")[0].box, [0, 30, 90, 100])
  }

  @Test(arguments: [("160x90", 10.0), ("90x160", 30), ("100x110", 40)])
  func overridesFollowTheShapeOfTheFrame(size: String, width: Double) throws {
    let layer = "{ \(Self.chip), landscape: { width: 10 }, portrait: { width: 30 }, square: { width: 40 } }"
    let box = try render(layer, size: size)[0].box
    near(box[2] - box[0], width)
  }

  @Test func aPinnedLayerRidesOnItsTarget() throws {
    func hat(on keys: String, inGroup group: String = "") throws -> Frame {
      try render(
        """
        { \(Self.chip), pin: head, anchor: bottom, position: top, fill: red },
        { type: group, layers: [{ id: head, type: shape, fill: black, width: 40, height: 40, \(keys) }], \(group) }
        """, "loop: false")[0.5]
    }
    near(try hat(on: "").box, [40, 20, 60, 30])
    near(try hat(on: "rotation: 90deg").box, [70, 40, 80, 60])
    near(try hat(on: "offset: { from: [0, 0], to: [40, 0] }").box, [60, 20, 80, 30])
    near(try hat(on: "opacity: 0.5", inGroup: "opacity: 0.5")[50, 25], [64, 0, 0, 255], within: 1)
    #expect(try hat(on: "hidden: true").light(channel: 0).sum == 0)
    #expect(try hat(on: "", inGroup: "when: { from: 12-01, to: 12-26 }").light(channel: 0).sum == 0)
  }

  @Test func aGroupFadesAsOnePictureAndOnlyOnce() throws {
    let clip = try render(
      "{ id: g, type: group, opacity: 0.5, layers: [{ type: shape, fill: red }, { type: shape, fill: blue, pin: g }] }"
    )
    near(clip[0][50, 50], [0, 0, 128, 255], within: 1)
  }

  @Test(
    arguments: [
      ("normal", [204.0, 51, 102]), ("add", [255, 153, 153]), ("screen", [224, 133, 133]),
      ("multiply", [82, 20, 20]),
    ], ["1", "{ keyframes: [1, 0, 1] }"])
  func blendsFollowTheirFormulas(blend: (name: String, color: [Double]), opacity: String) throws {
    let clip = try render(
      "{ type: shape, fill: '#cc3366', blend: \(blend.name), opacity: \(opacity) }", "background: '#666633'")
    near(clip[0][50, 50], blend.color + [255], within: 1)
  }

  @Test func aGlowIsAGaussianBlurOfTheOutline() throws {
    let frame = try render(
      "{ type: shape, fill: black, width: 50, height: 300, anchor: left, glow: { radius: 10 } }")[0]
    // The normal distribution's tail at 0.05, 1.05 and 2.05 deviations.
    near([50, 60, 70].map { frame[$0, 50][0] }, [122, 37, 5], within: 4)
    near(frame[60, 0], frame[60, 50], within: 1)
  }

  @Test func aShadowFallsIntoTheFrameFromOutsideIt() throws {
    let shadow = "shadow: { color: white, radius: 0, offset: [30, 0] }"
    near(try render("{ \(Self.chip), position: [-15, 50], \(shadow) }")[0].box, [5, 45, 25, 55])
    let partly = try render("{ \(Self.chip), position: [-3, 2], fill: red, glow: transparent }")[0]
    near(partly.box, [0, 0, 7, 7])
  }

  @Test(arguments: [(2026, 12, 19, false), (2026, 12, 20, true), (2027, 1, 6, true), (2027, 1, 7, false)])
  func aYearlyRangeSpansNewYear(year: Int, month: Int, day: Int, shows: Bool) throws {
    let clip = try render(
      "{ type: shape, when: { from: 12-20, to: 01-06 } }", on: Day(year: year, month: month, day: day))
    #expect((clip[0][50, 50][0] == 255) == shows)
  }

  @Test(arguments: [1.2, 3]) func aLayerThatGrowsNeverTurnsSoft(zoom: Double) throws {
    let scale = "{ from: 1, to: \(zoom), duration: 2s, easing: linear }"
    let clip = try render(
      "{ type: text, text: Happy, fontSize: 30, color: white, scale: \(scale) }", size: "320x120",
      "loop: false, background: black")
    // The mean height of the steps between neighbouring pixels, weighted by that height.
    let edges = (0..<20).map { tenth in
      let pixels = clip[Double(tenth) / 10].premultipliedRGBA
      let steps = stride(from: 4, to: pixels.count, by: 4).map {
        abs(Double(pixels[$0]) - Double(pixels[$0 - 4]))
      }
      return steps.map { $0 * $0 }.reduce(0, +) / steps.reduce(0, +)
    }.ends
    #expect(edges[1] < edges[0] * 1.25, "\(edges)")
  }

  @Test func aPictureFarLargerThanTheFrameStaysSharpAsItMoves() throws {
    let layer = "{ type: image, source: logo.svg, width: 90000, offset: { from: [0, 0], to: [20, 0] } }"
    let frame = try render(layer, "loop: false")[0.5]
    near(frame[57, 0] + frame[62, 99], [255, 0, 0, 255, 0, 0, 255, 255], within: 1)
  }

  @Test func textIsNeverMarkup() throws {
    func width(_ text: String) throws -> Double {
      let box = try render("{ type: text, text: '\(text)', fontSize: 12 }", size: "200x40")[0].box
      return box[2] - box[0]
    }
    #expect(try width("<b>H</b>") > 3 * width("H"))
    #expect(try width("&amp;") > 3 * width("&"))
  }

  @Test(arguments: [
    ("{ type: gradient, colors: [red, { from: blue, to: lime, autoreverse: true }] }", false),
    ("{ type: gradient, colors: [red, { from: blue, to: transparent, autoreverse: true }] }", true),
    ("{ type: gradient, colors: [red], opacity: { keyframes: [1, 0, 1] } }", true),
    ("{ type: gradient, colors: [{ keyframes: [red, blue, red] }], width: 90 }", true),
    ("{ type: emitter, cells: [{}] }, { type: shape }, { type: emitter, cells: [{}] }", false),
    ("{ type: group, glow: red, layers: [{ type: shape }, { type: emitter, cells: [{}] }] }", false),
    ("{ type: group, opacity: 0.9, layers: [{ type: shape }, { type: emitter, cells: [{}] }] }", true),
  ])
  func aClipHasAlphaOnlyIfSomethingCanShowThrough(layers: String, hasAlpha: Bool) throws {
    #expect(try render(layers, "background: transparent").composition.hasAlpha == hasAlpha)
  }
}
