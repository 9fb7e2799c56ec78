import SnowcastKit
import SnowcastTestSupport
import Testing

@testable import SnowcastScene

/// Scenes made from the declarations of the keys, with values at and near their bounds.
struct ExtremeSceneTests {
  private struct Writer {
    var dice: Dice

    mutating func pick<Item>(_ items: [Item]) -> Item {
      dice = dice[1]
      return items[dice.index(below: items.count)]
    }

    mutating func number(_ bounds: Bounds) -> Double {
      pick([bounds.low, bounds.high, 0, 1e-300, 1e-4, 0.5, 1, 1, 3, 40, -7]).clamped(bounds.low, bounds.high)
    }

    mutating func keys(_ keys: [KeyDescription], depth: Int, oneIn odds: Int) -> [String] {
      let skipped = [
        "id", "hidden", "when", "pin", "portrait", "square", "landscape", "font", "images", "viewBox",
        "stops", "on",
      ]
      return keys.compactMap { key in
        let isWanted = key.isRequired || pick(Array(0..<odds)) == 0
        guard isWanted, !skipped.contains(key.name), depth < 3 || !["cells", "layers"].contains(key.name)
        else {
          return nil
        }
        return
          "\(key.name): \(key.name == "land" ? "floor" : value(key.form, key.bounds ?? .any, depth: depth))"
      }
    }

    mutating func layer(depth: Int) -> String {
      let type: LayerType = pick([
        .gradient, .shape, .emitter, .emitter, .emitter, .image, .lottie, .text, .clouds, .lightning,
        .progress,
        .mountains, .firs, depth < 2 ? .group : .shape,
      ])
      let all = keys(Layer.descriptions, depth: depth, oneIn: 6) + keys(type.keys, depth: depth, oneIn: 4)
      return "{ type: \(type.rawValue), \(all.joined(separator: ", ")) }"
    }

    mutating func value(_ form: Form, _ bounds: Bounds, depth: Int) -> String {
      switch form {
      case .number: return "\(number(bounds))"
      case .integer: return "\(Int(number(bounds).rounded(.up)))"
      case .boolean: return pick(["true", "false"])
      case .text, .anything, .keys: return pick(["Hi", "'W W W'", "雪"])
      case .choice(let names): return pick(names)
      case .notation("angle", _): return "\(number(bounds))deg"
      case .notation("length", _): return "\(number(bounds))" + pick(["", "%"])
      case .notation("colour", _): return pick(["red", "transparent", "'#ffffff80'"])
      case .notation("path", _): return pick(["logo.svg", "move.json"])
      case .notation("SVG path", _):
        return pick(["M0 0", "M0 0H1", "M-1e6 0A1 1e6 9 1 1 1e6 1Z", "M0 0H9V9Z"])
      case .notation("curve", _):
        return pick(["[0, 10, 1, -10]", "'spring(0.01, 0.01)'", "'spring(100, 10)'"])
      case .notation: return "\(number(bounds))"
      case .list(.number): return "[0, 0, 1, 1]"
      case .list(let item), .animated(.list(let item)):
        return "[\(value(item, bounds, depth: depth + 1)), \(value(item, bounds, depth: depth + 1))]"
      case .either(let forms): return value(pick(forms), bounds, depth: depth)
      case .record(let title, let all):
        var entries = keys(all(), depth: depth, oneIn: title == "cell" ? 9 : 2)
        if title == "cell", depth > 1 {
          entries.removeAll { ["lifetime:", "count:", "crossing:"].contains(where: $0.hasPrefix) }
          entries += ["lifetime: \(number(.time))", "on: \(pick(["life", "death", "landing"]))"]
        }
        return "{ \(entries.joined(separator: ", ")) }"
      case .animated(let inner):
        let (from, to) = (value(inner, bounds, depth: depth), value(inner, bounds, depth: depth))
        guard pick([0, 1, 2, 3]) == 0 else { return from }
        let pace = "easing: \(value(Easing.form, .any, depth: depth)), duration: \(number(.period))"
        return "{ from: \(from), to: \(to), \(pace), repeat: \(pick(["once", "forever"])) }"
      case .layer: return layer(depth: depth)
      }
    }
  }

  @Test(arguments: 0..<4)
  func extremeValuesRenderOrAreRefused(batch: Int) throws {
    var rendered = 0
    for seed in batch * 30..<batch * 30 + 30 {
      var writer = Writer(dice: Dice(seed: UInt64(seed)))
      let layers = "{ id: floor, type: shape, height: 4, anchor: bottom }, \(writer.layer(depth: 0))"
      let keys = "loop: \(writer.pick([true, false])), duration: \(writer.pick([0.001, 1, 10, 3600]))"
      let size = writer.pick(["1x1", "33x17", "16x48"])
      do {
        let clip = try render(layers, size: size, design: writer.pick(["1080p", "1080p", "40x40"]), keys)
        #expect(try Scene(yaml: clip.scene.yaml) == clip.scene, "\(layers)")
        guard clip.composition.population < 100_000 else { continue }
        #expect(clip.frame(0).size == clip.frame(clip.frameCount / 3).size)
        rendered += 1
      } catch let error as SnowcastError {
        #expect(error.kind == .badInput, "\(layers)")
      }
    }
    #expect(rendered >= 15)
  }
}
