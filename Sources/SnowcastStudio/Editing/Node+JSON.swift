import SnowcastKit

extension Node {
  /// With every scalar as a string.
  func json(text: (String) -> String = { $0 }) -> JSONValue {
    switch content {
    case .null: .null
    case .scalar(let value): .string(text(value))
    case .list(let items): .array(items.map { $0.json(text: text) })
    case .map(let entries): .object(entries.map { ($0.key, $0.value.json(text: text)) })
    }
  }

  /// Any JSON value in a request.
  struct Sent: Decodable {
    let node: Node

    init(from decoder: any Decoder) throws {
      let value: any SingleValueDecodingContainer = try decoder.singleValueContainer()
      guard decoder.codingPath.count < 16 else {
        throw DecodingError.dataCorruptedError(in: value, debugDescription: "too deep")
      }
      if value.decodeNil() {
        node = Node(.null)
      } else if let text = (try? value.decode(String.self)) ?? (try? value.decode(Bool.self).text) {
        node = Node(text)
      } else if let number = try? value.decode(Double.self) {
        node = number.node
      } else if let items = try? value.decode([Sent].self) {
        node = Node(.list(items.map(\.node)))
      } else {
        let members: [String: Sent] = try value.decode([String: Sent].self)
        node = Node(.map(members.sorted { $0.key < $1.key }.map { Entry($0.key, $0.value.node) }))
      }
    }
  }
}

extension Double {
  /// To the two decimals that someone would have typed.
  var tidied: Double { (self * 100).rounded() / 100 + 0 }
}
