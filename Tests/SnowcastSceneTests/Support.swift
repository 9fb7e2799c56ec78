import SnowcastCore
import SnowcastScene

extension SceneDocument {
  init(_ yaml: String) throws { try self.init(text: yaml, name: "s.yaml", folder: nil) }

  func scene() throws -> Scene {
    let (scene, problems) = try readAsFarAsPossible()
    guard problems.isEmpty else { throw SnowcastError(.badInput, problems: problems) }
    return scene
  }

  func setting(_ settings: KeyValuePairs<String, String>) throws -> Scene {
    var document = self
    for (key, value) in settings { try document.set(key, to: value, at: Place(file: "--set")) }
    return try document.scene()
  }
}

func read(_ yaml: String) throws -> Scene { try SceneDocument(yaml).scene() }

/// The error that `body` throws, one problem a line.
func complaint(_ body: () throws -> Any) -> String {
  do { return "no error, but \(try body())" } catch { return "\(error)" }
}
