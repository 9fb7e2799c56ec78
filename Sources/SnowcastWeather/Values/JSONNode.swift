import Foundation
import SnowcastCore

/// A value in a JSON document that knows its own path, so that errors and the trail can name it.
///
/// A missing key and `null` both read as nil. A value of the wrong type is an error, because reading it as
/// nil would turn a damaged feed into fair weather.
struct JSONNode {
  let value: Any?
  let path: String

  init(_ value: Any?, path: String = "") {
    // `is NSNull` would copy the whole subtree into Foundation objects just to ask.
    self.value = value.flatMap { type(of: $0) == NSNull.self ? nil : $0 }
    self.path = path
  }

  subscript(key: String) -> JSONNode {
    JSONNode((value as? [String: Any])?[key], path: path.isEmpty ? key : "\(path).\(key)")
  }

  subscript(index: Int) -> JSONNode {
    let items: [Any] = value as? [Any] ?? []
    return JSONNode(items.indices.contains(index) ? items[index] : nil, path: "\(path)[\(index)]")
  }

  var exists: Bool { value != nil }
  var isObject: Bool { value is [String: Any] }
  var isList: Bool { value is [Any] }
  var keys: [String] { (value as? [String: Any])?.keys.sorted() ?? [] }
  /// The string if this is one, for values that only label or identify.
  var label: String? { (value as? String).flatMap { $0.trimmed.isEmpty ? nil : $0.trimmed } }

  func has(_ key: String) -> Bool { (value as? [String: Any])?[key] != nil }

  /// The first of several keys that has a value.
  func first(of keys: String...) -> JSONNode {
    keys.lazy.map { self[$0] }.first(where: \.exists) ?? self[keys.first ?? ""]
  }

  func object() throws -> JSONNode {
    guard !exists || isObject else { throw expected("an object") }
    return self
  }

  func items() throws -> [JSONNode] {
    guard exists else { return [] }
    guard let items = value as? [Any] else { throw expected("a list") }
    return items.enumerated().map { JSONNode($1, path: "\(path)[\($0)]") }
  }

  func text() throws -> String? {
    guard !exists || value is String else { throw expected("text") }
    return label
  }

  func number() throws -> Double? {
    guard exists else { return nil }
    if let text = value as? String {
      if text.trimmed.isEmpty { return nil }
      if let number = Double(decimal: text) { return number }
    } else if let number = value as? NSNumber, !isBoolean, number.doubleValue.isFinite {
      return number.doubleValue
    }
    throw expected("a number")
  }

  func flag() throws -> Bool? {
    guard exists else { return nil }
    if let number = value as? NSNumber, [0, 1].contains(number.doubleValue) {
      return number.doubleValue == 1
    }
    guard let flag = ["true": true, "1": true, "false": false, "0": false][label?.lowercased() ?? ""] else {
      throw expected("true or false")
    }
    return flag
  }

  /// ISO 8601 text or Unix seconds.
  func timestamp() throws -> Timestamp? {
    guard exists else { return nil }
    if let text = value as? String, let stamp = Timestamp(parsing: text) { return stamp }
    guard let seconds = try? number(), let stamp = Timestamp(unixSeconds: seconds) else {
      throw expected("a time")
    }
    return stamp
  }

  func requiredTimestamp() throws -> Timestamp {
    guard let stamp = try timestamp() else { throw expected("a time") }
    return stamp
  }

  /// The number in the base unit of its dimension.
  func fact(_ unit: MeasureUnit) throws -> Fact<Double>? {
    try number().map { Fact(unit.toBase($0), "\(path) = \($0.plain) \(unit.name)") }
  }

  func flagFact() throws -> Fact<Bool>? { try flag().map { Fact($0, path) } }

  /// The unit that this text names.
  func unit(of dimension: MeasureUnit.Dimension) throws -> MeasureUnit? {
    guard let name = try text() else { return nil }
    guard let unit = dimension.unit(named: name) else { throw expected("a unit of \(dimension.rawValue)") }
    return unit
  }

  /// The path and the value, as the trail and messages show them.
  var origin: String { "\(path) = \(shown)" }

  func expected(_ what: String) -> SnowcastError {
    .badInput("\(path.isEmpty ? "the document" : path.printable) should be \(what), but is \(shown)")
  }

  private var isBoolean: Bool { (value as? NSNumber)?.objCType.pointee == CChar(UInt8(ascii: "c")) }

  private var shown: String {
    if let text = value as? String { return text.quotedInFull }
    if let number = value as? NSNumber { return isBoolean ? "\(number.boolValue)" : number.doubleValue.plain }
    return isList ? "a list" : isObject ? "an object" : "missing"
  }
}
