import SnowcastCore

/// Crossing times that keep exactly `count` particles alive.
///
/// Each particle dies at the very moment of some later birth, and no two die at the same one. Without
/// shuffling, birth k would hand over to birth k + count. Shuffling the hand-overs within blocks of births
/// varies the times and leaves the count alone, as in a juggling pattern.
struct Relay: Sendable {
  private let count: Int
  private let block: Int
  private let schedule: Schedule
  private let dice: Dice

  /// Nil when the loop is too short to give this count with a time in the range.
  init?(count: Int, times: ClosedRange<Float>, schedule: Schedule, dice: Dice) {
    let slack: Double = min(
      Double(count) - Double(times.lowerBound) / schedule.interval,
      Double(times.upperBound) / schedule.interval - Double(count))
    // One-shot blocks must not depend on the clip's length.
    let births: Int = schedule.period == nil ? .max : schedule.count
    guard slack > -1e-4, births > 1 || slack < 1 else { return nil }
    (self.count, self.schedule, self.dice) = (count, schedule, dice)
    block = min(births, Int(saturating: slack + 1e-4) + 1)
  }

  func crossing(of birth: Int) -> Float {
    let start: Int = birth / block * block
    let size: Int = schedule.period == nil ? block : min(block, schedule.count - start)
    return Float(
      Double(count + shuffled(birth - start, of: size, dice[start]) - (birth - start)) * schedule.interval)
  }

  /// A permutation of `0..<size`: mirror at random and swap or not, a few times over.
  private func shuffled(_ index: Int, of size: Int, _ dice: Dice) -> Int {
    var index: Int = index
    for round in 0..<12 {
      let partner: Int = (dice[round].index(below: size) + size - index) % size
      if dice[round][max(index, partner)].unit < 0.5 { index = partner }
    }
    return index
  }
}
