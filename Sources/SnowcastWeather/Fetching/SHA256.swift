/// SHA-256, which Foundation on Linux lacks. A cache name must not lead back to the key that it was made from.
enum SHA256 {
  private static let primes: [Double] = (2...311).filter { n in !(2..<n).contains { n % $0 == 0 } }.map(
    Double.init)

  /// The standard defines its constants as the first 32 fractional bits of roots of the primes.
  private static func fraction(_ root: Double) -> UInt32 {
    UInt32((root - root.rounded(.down)) * 4_294_967_296)
  }

  private static let initial: [UInt32] = primes.prefix(8).map { fraction($0.squareRoot()) }
  private static let constants: [UInt32] = primes.map { prime in
    fraction((0..<40).reduce(7) { root, _ in (2 * root + prime / (root * root)) / 3 })
  }

  static func hex(of message: [UInt8]) -> String {
    var bytes: [UInt8] = message + [0x80]
    while bytes.count % 64 != 56 { bytes.append(0) }
    bytes += (0..<8).map { UInt8(truncatingIfNeeded: (message.count * 8) >> (56 - 8 * $0)) }
    var state: [UInt32] = initial
    for start in stride(from: 0, to: bytes.count, by: 64) {
      compress(bytes[start..<start + 64], into: &state)
    }
    return state.map { String(String(UInt64($0) | 1 << 32, radix: 16).dropFirst()) }.joined()
  }

  private static func compress(_ block: ArraySlice<UInt8>, into state: inout [UInt32]) {
    func turn(_ word: UInt32, _ bits: UInt32) -> UInt32 { word &>> bits | word &<< (32 - bits) }
    var words: [UInt32] = stride(from: block.startIndex, to: block.endIndex, by: 4).map {
      block[$0..<$0 + 4].reduce(0) { $0 << 8 | UInt32($1) }
    }
    for index in 16..<64 {
      let (far, near): (UInt32, UInt32) = (words[index - 15], words[index - 2])
      let first: UInt32 = turn(far, 7) ^ turn(far, 18) ^ (far >> 3)
      let second: UInt32 = turn(near, 17) ^ turn(near, 19) ^ (near >> 10)
      words.append(words[index - 16] &+ first &+ words[index - 7] &+ second)
    }
    var (a, b, c, d): (UInt32, UInt32, UInt32, UInt32) = (state[0], state[1], state[2], state[3])
    var (e, f, g, h): (UInt32, UInt32, UInt32, UInt32) = (state[4], state[5], state[6], state[7])
    for (constant, word) in zip(constants, words) {
      let choice: UInt32 = (e & f) ^ (~e & g)
      let majority: UInt32 = (a & b) ^ (a & c) ^ (b & c)
      let upper: UInt32 = turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)
      let lower: UInt32 = turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)
      let sum: UInt32 = h &+ upper &+ choice &+ constant &+ word
      (h, g, f, e, d, c, b, a) = (g, f, e, d &+ sum, c, b, a, sum &+ lower &+ majority)
    }
    state = zip(state, [a, b, c, d, e, f, g, h]).map { $0 &+ $1 }
  }
}
