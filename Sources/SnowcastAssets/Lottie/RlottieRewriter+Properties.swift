import SnowcastCore

extension RlottieRewriter {
  enum ValueKind {
    case number(ClosedRange<Double>)
    case point, color
    case gradient(stops: Int)
    /// `closed` is for old files, whose paths do not say.
    case path(closed: Bool)

    static let scalar: ValueKind = .number(-1e6...1e6)
    static let percentage: ValueKind = .number(0...100)
  }

  func copy(_ keys: KeyValuePairs<String, ValueKind>, from source: JSON, to target: inout JSON) {
    for (key, kind) in keys {
      if let property = property(source[key], as: kind) { target[key] = property }
    }
  }

  /// A value that may be animated. Nil where it is absent or unusable, which leaves the default.
  func property(_ source: JSON, as kind: ValueKind) -> JSON? {
    if source["x"].string?.isEmpty == false { note("expressions") }
    let content: JSON = content(of: source)
    guard Self.isKeyframed(content) else { return Self.value(content, as: kind).map { ["k": $0] } }
    // Old files give each keyframe's end, and new ones leave it to the next keyframe's start.
    var frames: [(tick: Double, value: JSON, source: JSON)] = []
    for frame in content.elements {
      guard
        let value = Self.value(frame["s"], as: kind)
          ?? frames.last.map({ Self.value($0.source["e"], as: kind) ?? $0.value })
      else { continue }
      frames.append((max(ticks(frame["t"].number ?? 0), frames.last?.tick ?? -.infinity), value, frame))
    }
    guard frames.count > 1 else { return frames.first.map { ["k": $0.value] } }
    let keyframes: [JSON] = frames.enumerated().map { index, frame in
      guard index + 1 < frames.count, !frame.source["h"].isTrue else {
        return ["t": .number(frame.tick), "s": frame.value, "h": 1]
      }
      let end: JSON = Self.value(frame.source["e"], as: kind) ?? frames[index + 1].value
      var keyframe: JSON = .object(
        [("t", .number(frame.tick)), ("s", frame.value), ("e", end)] + easing(frame.source))
      if case .point = kind, let out = Self.value(frame.source["to"], as: kind),
        let into = Self.value(frame.source["ti"], as: kind)
      {
        keyframe["to"] = out
        keyframe["ti"] = into
      } else if case .point = kind, Self.easesAxesApart(frame.source),
        zip(frame.value.numbers, end.numbers).allSatisfy(!=)
      {
        note("a different easing for each axis")
      }
      return keyframe
    }
    return ["k": .array(keyframes)]
  }

  /// Every value that a property takes at a keyframe.
  func values(of source: JSON) -> [JSON] {
    let content: JSON = content(of: source)
    let all: [JSON] = Self.isKeyframed(content) ? content.elements.flatMap { [$0["s"], $0["e"]] } : [content]
    return all.filter { !$0.isNull }
  }

  func isEverNonzero(_ source: JSON) -> Bool { values(of: source).flatMap(\.numbers).contains { $0 != 0 } }

  private func content(of source: JSON) -> JSON {
    let slot: JSON? = source["sid"].string.flatMap { slots[$0] }
    return source.members.isEmpty ? source : (slot ?? source)["k"]
  }

  private static func isKeyframed(_ content: JSON) -> Bool { content.elements.first?["t"].number != nil }

  private func easing(_ frame: JSON) -> [(key: String, value: JSON)] {
    let handles: [JSON] = [("o", 0), ("i", 1)].map { (key: String, linear: Double) in
      [
        "x": .number((frame[key]["x"].numbers.first ?? linear).clamped(0, 1)),
        "y": .number((frame[key]["y"].numbers.first ?? linear).clamped(-100, 100)),
      ]
    }
    // rlottie shares curves by name, and its own names confuse curves that are close.
    let name: String = handles.flatMap(\.members).map(\.value.compactText).joined(separator: " ")
    return [("o", handles[0]), ("i", handles[1]), ("n", .string(name))]
  }

  private static func easesAxesApart(_ frame: JSON) -> Bool {
    let axes: [[Double]] = [frame["o"], frame["i"]].flatMap { [$0["x"].numbers, $0["y"].numbers] }
    return axes.contains { $0.count > 1 && abs($0[0] - $0[1]) > 0.05 }
  }

  private static func value(_ source: JSON, as kind: ValueKind) -> JSON? {
    let numbers: [Double] = source.numbers
    switch kind {
    case .number(let range):
      return numbers.first.map { .number($0.clamped(range.lowerBound, range.upperBound)) }
    case .point:
      guard let x = numbers.first else { return nil }
      return JSON([x, numbers.dropFirst().first ?? x].map { $0.clamped(-1e6, 1e6) })
    case .color:
      guard numbers.count >= 3 else { return nil }
      // The earliest files count to 255.
      let top: Double = numbers.contains { $0 > 2 } ? 255 : 1
      return JSON(numbers.prefix(3).map { ($0 / top).clamped(0, 1) })
    case .gradient(let stops):
      return GradientStops(numbers, colorCount: stops).map { JSON($0.numbers) }
    case .path(let closed):
      let path: JSON = source.elements.first ?? source
      guard case .array(let vertices) = path["v"] else { return nil }
      var result: JSON = ["c": .boolean(path["c"].isNull ? closed : path["c"].isTrue)]
      for key in ["v", "i", "o"] {
        let points: [JSON] = path[key].elements
        result[key] = .array(
          vertices.indices.map { ($0 < points.count ? value(points[$0], as: .point) : nil) ?? [0, 0] })
      }
      return result
    }
  }
}
