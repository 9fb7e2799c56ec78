import SnowcastCore

/// Something that a scene file can hold.
package protocol SceneValue: Sendable, Equatable {
  init(reading node: Node, _ reader: Reader) throws(Mistake)
  /// Reads back as an equal value.
  var node: Node { get }
  static var form: Form { get }
}

/// What is wrong with one value. The reader adds the key and the place.
package struct Mistake: Error {
  package let message: String

  package init(_ message: String) { self.message = message }

  static func expected(_ what: String, found node: Node) -> Mistake {
    Mistake("expected \(what), but found \(node.summary)")
  }
}

/// A value that is written as one word or number, and so can also be the value of a flag.
package protocol ScalarValue: SceneValue {
  /// - Parameter text: With no space around it.
  init(parsing text: String, within bounds: Bounds) throws(Mistake)
  var text: String { get }
}

extension ScalarValue {
  package init(reading node: Node, _ reader: Reader) throws(Mistake) {
    guard let text = node.text else { throw .expected(Self.form.name, found: node) }
    try self.init(parsing: text.trimmed, within: reader.bounds)
  }

  package var node: Node { Node(text) }
}

/// One of a fixed set of names, in any letter case, with or without hyphens.
package protocol Choice: ScalarValue, CaseIterable, RawRepresentable where RawValue == String {}

extension Choice {
  package init(parsing text: String, within bounds: Bounds = .any) throws(Mistake) {
    guard let choice = Self.allCases.first(where: { $0.rawValue.folded == text.folded }) else {
      throw Mistake(
        "\(text.quoted) is not a choice; \(NearMiss.hint(for: text, in: Self.allCases.map(\.rawValue)))")
    }
    self = choice
  }

  package var text: String { rawValue }
  package static var form: Form { .choice(allCases.map(\.rawValue)) }
}

extension StringProtocol {
  /// As names are compared.
  package var folded: String { lowercased().filter { !"-_ ".contains($0) } }
}
