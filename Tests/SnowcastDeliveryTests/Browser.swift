import Foundation
import SnowcastTestSupport
import Testing

/// Headless Chromium with one tab, driven over a pipe. It is given files only, and can resolve no host.
final class Browser {
  static let isInstalled = (try? Tool.run(["sh", "-c", "command -v chromium"]).status) == 0

  private let profile: ScratchFolder
  private let process = Process()
  private let (requests, replies) = (Pipe(), Pipe())
  private var unread = Data()
  private var (serial, session): (Int, String?) = (0, nil)

  init() throws {
    profile = try ScratchFolder()
    // Chromium's sandbox does not run as root, so root hands the browser to nobody.
    let user = geteuid() == 0 ? ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"] : []
    if !user.isEmpty { chown(profile.path, 65534, 65534) }
    process.executableURL = URL(fileURLWithPath: "/bin/sh")
    process.arguments =
      ["-c", "exec \"$@\" 3<&0 4>&1 </dev/null >/dev/null 2>&1", "sh", "timeout", "300"] + user + [
        "chromium", "--headless", "--remote-debugging-pipe", "--user-data-dir=\(profile.path)",
        "--no-first-run",
        "--disable-background-networking", "--disable-component-update", "--disable-sync",
        "--no-proxy-server",
        "--host-resolver-rules=MAP * ~NOTFOUND", "--allow-file-access-from-files",
        "--force-color-profile=srgb",
        "--use-angle=swiftshader", "about:blank",
      ]
    process.environment = [
      "PATH": ProcessInfo.processInfo.environment["PATH"] ?? "", "HOME": profile.path,
      "DBUS_SYSTEM_BUS_ADDRESS": "disabled:", "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    ]
    (process.standardInput, process.standardOutput) = (requests, replies)
    try process.run()
    let target = try call("Target.createTarget", ["url": "about:blank"]).targetId.text ?? ""
    session = try call("Target.attachToTarget", ["targetId": target, "flatten": true]).sessionId.text
    try call("Page.enable")
    try call(
      "Emulation.setDeviceMetricsOverride",
      ["width": 640, "height": 480, "deviceScaleFactor": 1, "mobile": false])
  }

  /// It quits when its pipe closes.
  deinit {
    try? requests.fileHandleForWriting.close()
    while process.isRunning { usleep(10_000) }
  }

  func open(_ path: String, reducedMotion: Bool = false) throws {
    try prefer(reducedMotion: reducedMotion)
    try call("Page.navigate", ["url": URL(fileURLWithPath: path).absoluteString])
    try wait(until: "document.readyState == 'complete' && document.querySelector('video')")
  }

  func prefer(reducedMotion: Bool) throws {
    let feature = ["name": "prefers-reduced-motion", "value": reducedMotion ? "reduce" : "no-preference"]
    try call("Emulation.setEmulatedMedia", ["features": [feature]])
  }

  /// In the expression, `video` and `button` are the page's.
  @discardableResult
  func evaluate(_ expression: String) throws -> JSON {
    let script =
      "((video, button) => \(expression))(document.querySelector('video'), document.querySelector('button'))"
    let reply = try call(
      "Runtime.evaluate", ["expression": script, "awaitPromise": true, "returnByValue": true])
    try #require(reply.exceptionDetails.value == nil, "\(reply)")
    return reply.result[dynamicMember: "value"]
  }

  func wait(until condition: String) throws {
    for _ in 0..<3000 {
      if try evaluate("Boolean(\(condition))").isTrue { return }
      usleep(20_000)
    }
    Issue.record("it never became true that \(condition)")
  }

  func screenshot() throws -> Frames {
    let png = try #require(Data(base64Encoded: try call("Page.captureScreenshot").data.text ?? ""))
    return Frames(
      width: 640, height: 480,
      bytes: try Tool.run(["convert", "png:-", "-depth", "8", "rgba:-"], input: Array(png)).output)
  }

  @discardableResult
  func call(_ method: String, _ parameters: [String: Any] = [:]) throws -> JSON {
    serial += 1
    var message: [String: Any] = ["id": serial, "method": method, "params": parameters]
    message["sessionId"] = session
    try requests.fileHandleForWriting.write(contentsOf: JSONSerialization.data(withJSONObject: message) + [0])
    while true {
      while !unread.contains(0) {
        let more = replies.fileHandleForReading.availableData
        try #require(!more.isEmpty, "Chromium quit during \(method)")
        unread += more
      }
      let bytes = Array(unread.prefix { $0 != 0 })
      unread = unread.dropFirst(bytes.count + 1)
      let reply = try JSON(bytes)
      guard reply.id.number == Double(serial) else { continue }
      try #require(reply.error.value == nil, "\(method): \(reply)")
      return reply.result
    }
  }
}
