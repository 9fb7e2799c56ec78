import SnowcastCore

/// Counts what aliases, variables and `extends` expand to, so that a small file cannot fill the memory.
final class NodeBudget {
  private var nodes: Int = 0
  private var bytes: Int = 0

  func spend(nodes: Int, bytes: Int, depth: Int, at place: Place?) throws(SnowcastError) {
    self.nodes += nodes
    self.bytes += bytes
    if depth > Limits.sceneNesting {
      throw .badInput("the scene is nested deeper than the limit of \(Limits.sceneNesting) levels", at: place)
    }
    if self.nodes > Limits.sceneNodes {
      throw .badInput("the scene expands to more than the limit of 1 million values", at: place)
    }
    if self.bytes > 8 * Limits.sceneBytes {
      throw .badInput("the scene expands to more than the limit of 64 MB of text", at: place)
    }
  }

  func spend(_ node: Node, depth: Int, at place: Place?) throws(SnowcastError) {
    let extent: (nodes: Int, bytes: Int, depth: Int) = node.extent
    try spend(nodes: extent.nodes, bytes: extent.bytes, depth: depth + extent.depth - 1, at: place)
  }
}
