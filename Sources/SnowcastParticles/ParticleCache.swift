import Synchronization

/// Keeps blocks of particles while they are in use. It only saves time: a block is the same whenever it is
/// made. Two generations bound the memory by what is alive, however long the loop is.
final class ParticleCache: Sendable {
  private let capacity: Int
  private let generations: Mutex<(recent: [Int: [Particle]], old: [Int: [Particle]])> = Mutex(([:], [:]))

  /// - Parameter capacity: Blocks in a generation. Zero keeps nothing.
  init(capacity: Int) { self.capacity = capacity }

  func block(_ index: Int, make: () -> [Particle]) -> [Particle] {
    guard capacity > 0 else { return make() }
    let block: [Particle] = generations.withLock { $0.recent[index] ?? $0.old[index] } ?? make()
    generations.withLock {
      if $0.recent.updateValue(block, forKey: index) == nil, $0.recent.count > capacity {
        $0 = ([:], $0.recent)
      }
    }
    return block
  }
}
