/// The part of a cell's format that changes what its number means.
enum NumberFormat {
  case plain
  case percent(decimals: Int)
  /// Zeros that stand for digits, among other characters: `00000`, or `000-0000` for a postcode.
  case padded([(character: Character, isDigit: Bool)])
  case date(withTime: Bool)
  case time(isElapsed: Bool)

  init(builtIn id: Int) {
    switch id {
    case 9: self = .percent(decimals: 0)
    case 10: self = .percent(decimals: 2)
    case 14...17, 27...31, 34...36, 50...58: self = .date(withTime: false)
    case 22: self = .date(withTime: true)
    case 18...21, 32, 33, 45, 47: self = .time(isElapsed: false)
    case 46: self = .time(isElapsed: true)
    default: self = .plain
    }
  }

  init(code: String) {
    var symbols: String = ""
    var pattern: [(character: Character, isDigit: Bool)] = []
    var isElapsed: Bool = false
    // Excel allows no longer a code.
    var rest: Substring = code.prefix(255)
    while let character = rest.popFirst(), character != ";" {
      switch character {
      case "\"", "[":
        let inner: Substring = rest.prefix { $0 != (character == "[" ? "]" : "\"") }
        rest = rest[inner.endIndex...].dropFirst()
        if character == "\"" { pattern += inner.map { ($0, false) } }
        if character == "[", !inner.isEmpty, inner.lowercased().allSatisfy("hms".contains) {
          isElapsed = true
        }
      case "\\": if let next = rest.popFirst() { pattern.append((next, false)) }
      case "_", "*": rest = rest.dropFirst()
      default:
        symbols += character.lowercased()
        pattern.append((character, character == "0"))
      }
    }
    let hasTime: Bool = isElapsed || symbols.contains(where: "hs".contains)
    if symbols.contains(where: "yd".contains) || (symbols.contains("m") && !hasTime) {
      self = .date(withTime: hasTime)
    } else if hasTime {
      self = .time(isElapsed: isElapsed)
    } else if symbols.contains("%") {
      self = .percent(decimals: symbols.drop { $0 != "." }.count(where: "0#?".contains))
    } else if symbols.allSatisfy("0-() ".contains), symbols.count(where: { $0 == "0" }) > 1 {
      self = .padded(pattern)
    } else {
      self = .plain
    }
  }

  /// Nil for a date or time that is out of range.
  func text(for number: Double, countsFrom1904: Bool) -> String? {
    switch self {
    case .plain: return DecimalDigits(number).text
    case .percent(let decimals): return DecimalDigits(number, shift: 2).text(decimals: decimals) + "%"
    case .padded(let pattern):
      var digits: Substring = DecimalDigits(number.magnitude).text(decimals: 0)[...]
      var shown: [Character] = pattern.reversed().map { $0.isDigit ? digits.popLast() ?? "0" : $0.character }
      shown.reverse()
      shown.insert(contentsOf: digits, at: pattern.firstIndex { $0.isDigit } ?? 0)
      return ((number < 0 ? "-" : "") + String(shown)).asCell
    case .date(let withTime):
      guard let serial = SerialDate(number), let day = serial.day(countsFrom1904: countsFrom1904) else {
        return nil
      }
      return withTime && !serial.isMidnight ? day + "T" + serial.time(isElapsed: false) : day
    case .time(let isElapsed): return SerialDate(number)?.time(isElapsed: isElapsed)
    }
  }
}
