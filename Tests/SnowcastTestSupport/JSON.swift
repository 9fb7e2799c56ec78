import Foundation

/// Parsed JSON, in which a missing key is a nil `value`.
@dynamicMemberLookup
package struct JSON {
  package let value: Any?

  package init(_ bytes: [UInt8]) throws { value = try JSONSerialization.jsonObject(with: Data(bytes)) }
  private init(value: Any?) { self.value = value }

  package subscript(dynamicMember key: String) -> JSON { JSON(value: (value as? [String: Any])?[key]) }
  package subscript(index: Int) -> JSON { items.indices.contains(index) ? items[index] : JSON(value: nil) }

  package var items: [JSON] { (value as? [Any] ?? []).map(JSON.init(value:)) }
  package var text: String? { value as? String }
  package var number: Double? { (value as? NSNumber)?.doubleValue }
  package var isTrue: Bool { value as? Bool == true }
}
