import Foundation
import SnowcastTestSupport
import Testing

extension Browser {
  /// For the web snippet. In its expressions, `video` and `button` are the page's.
  static func forSnippets() throws -> Browser {
    let browser = try Browser(width: 640, height: 480)
    for tag in ["video", "button"] { try browser.define(tag, as: "document.querySelector('\(tag)')") }
    return browser
  }

  func open(snippet path: String, reducedMotion: Bool = false) throws {
    try prefer(reducedMotion: reducedMotion)
    try open(URL(fileURLWithPath: path).absoluteString)
    try wait(until: "video")
  }

  func screenshot() throws -> Frames {
    let png = try #require(Data(base64Encoded: try call("Page.captureScreenshot").data.text ?? ""))
    return Frames(
      width: 640, height: 480,
      bytes: try Tool.run(["convert", "png:-", "-depth", "8", "rgba:-"], input: Array(png)).output)
  }
}
