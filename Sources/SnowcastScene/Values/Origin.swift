import SnowcastCore

/// Where a value was written. It is not part of the value, so all origins are equal.
package struct Origin: Sendable, Equatable {
  package var place: Place?

  package init(_ place: Place? = nil) { self.place = place }

  package static func == (a: Origin, b: Origin) -> Bool { true }
}
