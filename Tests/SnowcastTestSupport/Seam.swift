/// Measures whether a clip loops. Use small frames at 240 fps, where particles move less than their size.
package enum Seam {
  /// The step from the last frame to the first, over the mean of the two steps on each side of it.
  /// Near 1 for a loop, and exactly 1 when nothing moves.
  package static func ratio(frameCount: Int, frame: (Int) -> [UInt8]) -> Double {
    let frames = (-3...2).map { frame(($0 + 3 * frameCount) % frameCount) }
    let steps = zip(frames, frames.dropFirst()).map(step)
    let usual = (steps[0] + steps[1] + steps[3] + steps[4]) / 4
    return steps[2] == usual ? 1 : steps[2] / usual
  }

  /// The mean difference of the bytes of two frames.
  package static func step(_ a: [UInt8], _ b: [UInt8]) -> Double {
    var (sum, index) = (0, 0)
    while index < a.count {
      if a[index] != b[index] { sum += abs(Int(a[index]) - Int(b[index])) }
      index += 1
    }
    return Double(sum) / Double(a.count)
  }
}
