import Foundation
import SnowcastKit

/// An HTTP request, with its path and query decoded.
struct Request {
  let method: String
  let path: String
  /// By names in lower case.
  let headers: [String: String]
  let query: [String: String]
  var body: Data = Data()

  subscript(name: String) -> String {
    get throws(SnowcastError) {
      guard let value = query[name] else { throw .badInput("the request needs \(name.quoted)") }
      return value
    }
  }

  func decoded<Value: Decodable>() throws(SnowcastError) -> Value {
    do { return try JSONDecoder().decode(Value.self, from: body) } catch {
      switch error {
      case DecodingError.keyNotFound(let key, _):
        throw .badInput("the request needs \(key.stringValue.quoted)")
      case DecodingError.typeMismatch(_, let context), DecodingError.valueNotFound(_, let context):
        let key: String = context.codingPath.last?.stringValue ?? "body"
        throw .badInput("the request's \(key.quoted) has the wrong type")
      default: throw .badInput("the request is not the JSON that the page sends")
      }
    }
  }
}
