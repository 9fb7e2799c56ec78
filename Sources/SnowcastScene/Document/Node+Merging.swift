import SnowcastCore

extension Node {
  /// The keys whose items are told apart by `id`.
  static let listsWithIDs: [String] = ["layers", "cells"]

  /// This node with `patch` laid over it: maps merge by key, layers and cells by `id`, and anything else is
  /// replaced.
  func merging(_ patch: Node, key: String = "", problems: inout [Problem]) -> Node {
    if Self.listsWithIDs.contains(key), let items, let changes = patch.items {
      return Node(.list(Self.merge(changes, into: items, problems: &problems)), at: patch.place)
    }
    guard var entries, let changes = patch.entries, !isReplaced(by: patch) else { return patch }
    let indices: [String: Int] = Dictionary(zip(entries.map(\.key), 0...)) { first, _ in first }
    for var change in changes {
      guard let index = indices[change.key] else {
        entries.append(change)
        continue
      }
      // A variable is a value, however much it looks like part of a scene.
      if key != "variables" {
        change.value = entries[index].value.merging(change.value, key: change.key, problems: &problems)
      }
      entries[index] = change
    }
    return Node(.map(entries), at: patch.place)
  }

  /// Keys of one kind of thing make no sense in another.
  private func isReplaced(by patch: Node) -> Bool {
    if let type = patch["type"]?.text, type.lowercased() != self["type"]?.text?.lowercased() { return true }
    func kind(_ node: Node) -> String? { ["colors", "keyframes", "targets", "to"].first { node[$0] != nil } }
    return self["id"] == nil && self["type"] == nil && kind(patch) != nil && kind(patch) != kind(self)
  }

  private static func merge(_ changes: [Node], into items: [Node], problems: inout [Problem]) -> [Node] {
    var items: [Node] = items
    let indices: [String?: Int] = Dictionary(zip(items.map { $0["id"]?.text }, 0...)) { first, _ in first }
    var moves: [(item: Node, side: String, target: Node)] = []
    var moved: Set<Int> = []
    for var change in changes {
      let index: Int? = change["id"]?.text.flatMap { indices[$0] }
      let side: String? = ["before", "after"].first { change[$0] != nil }
      let target: Node? = side.flatMap { change[$0] }
      if let side { change[side] = nil }
      if let index { change = items[index].merging(change, problems: &problems) }
      if let side, let target {
        moves.append((change, side, target))
        if let index { moved.insert(index) }
      } else if let index {
        items[index] = change
      } else {
        items.append(change)
      }
    }
    items = items.indices.filter { !moved.contains($0) }.map { items[$0] }
    for (item, side, target) in moves {
      let index: Int? = items.firstIndex { $0["id"]?.text == target.text }
      if index == nil {
        let hint: String = NearMiss.hint(for: target.text ?? "", in: items.compactMap { $0["id"]?.text })
        problems.append(
          Problem("\(side): nothing in this list has the id \(target.summary); \(hint)", at: target.place))
      }
      items.insert(item, at: index.map { side == "after" ? $0 + 1 : $0 } ?? items.count)
    }
    return items
  }
}
