import Foundation

/// Headless Chromium with one tab, driven over a pipe. It reaches files and at most one port of 127.0.0.1.
package final class Browser {
  package struct Failure: Error, CustomStringConvertible {
    package let description: String
  }

  package static let isInstalled = (try? Tool.run(["sh", "-c", "command -v chromium"]).status) == 0

  /// Its profile, and a folder that it may write to.
  package let home: ScratchFolder
  private let process = Process()
  private let (requests, replies) = (Pipe(), Pipe())
  private var unread = Data()
  private var (serial, session): (Int, String?) = (0, nil)

  package init(width: Int, height: Int, port: Int? = nil) throws {
    home = try ScratchFolder()
    // Chromium's sandbox does not run as root, so root hands the browser to nobody.
    let user = geteuid() == 0 ? ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"] : []
    if !user.isEmpty { chown(home.path, 65534, 65534) }
    // The first rule that matches a host decides.
    let rules = (port.map { "MAP 127.0.0.1:\($0) 127.0.0.1:\($0), " } ?? "") + "MAP * ~NOTFOUND"
    process.executableURL = URL(fileURLWithPath: "/bin/sh")
    process.arguments =
      ["-c", "exec \"$@\" 3<&0 4>&1 </dev/null >/dev/null 2>&1", "sh", "timeout", "900"] + user + [
        "chromium", "--headless", "--remote-debugging-pipe", "--user-data-dir=\(home.path)",
        "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync",
        "--no-proxy-server", "--host-resolver-rules=\(rules)", "--allow-file-access-from-files",
        "--force-color-profile=srgb", "--use-angle=swiftshader", "about:blank",
      ]
    process.environment = [
      "PATH": ProcessInfo.processInfo.environment["PATH"] ?? "", "HOME": home.path,
      "DBUS_SYSTEM_BUS_ADDRESS": "disabled:", "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    ]
    (process.standardInput, process.standardOutput) = (requests, replies)
    try process.run()
    let target = try call("Target.createTarget", ["url": "about:blank"]).targetId.text ?? ""
    session = try call("Target.attachToTarget", ["targetId": target, "flatten": true]).sessionId.text
    try call("Page.enable")
    try call(
      "Emulation.setDeviceMetricsOverride",
      ["width": width, "height": height, "deviceScaleFactor": 1, "mobile": false])
  }

  /// It quits when its pipe closes.
  deinit {
    try? requests.fileHandleForWriting.close()
    while process.isRunning { usleep(10_000) }
  }

  package func open(_ address: String) throws {
    if let error = try call("Page.navigate", ["url": address]).errorText.text {
      throw Failure(description: "could not open \(address): \(error)")
    }
    try wait(until: "document.readyState == 'complete'")
  }

  package func prefer(reducedMotion: Bool) throws {
    let feature = ["name": "prefers-reduced-motion", "value": reducedMotion ? "reduce" : "no-preference"]
    try call("Emulation.setEmulatedMedia", ["features": [feature]])
  }

  /// Gives every page that is opened from now on a global, which is worked out each time that it is read.
  package func define(_ name: String, as expression: String) throws {
    let source = "Object.defineProperty(window, '\(name)', { get: () => \(expression) })"
    try call("Page.addScriptToEvaluateOnNewDocument", ["source": source])
  }

  /// The value of a JavaScript expression, awaited if it is a promise.
  @discardableResult
  package func evaluate(_ expression: String) throws -> JSON {
    let reply = try call(
      "Runtime.evaluate", ["expression": expression, "awaitPromise": true, "returnByValue": true])
    guard reply.exceptionDetails.value == nil else { throw Failure(description: "\(expression): \(reply)") }
    return reply.result[dynamicMember: "value"]
  }

  package func wait(until condition: String) throws {
    try wait(for: condition) {
      // A page that is being replaced cannot answer yet.
      do { return try evaluate("Boolean(\(condition))").isTrue } catch let failure as Failure
        where failure.description.hasPrefix("Runtime.evaluate:")
      {
        return false
      }
    }
  }

  package func wait(for description: String, _ isTrue: () throws -> Bool) throws {
    for _ in 0..<6000 {
      if try isTrue() { return }
      usleep(20_000)
    }
    throw Failure(description: "it never became true that \(description)")
  }

  @discardableResult
  package func call(_ method: String, _ parameters: [String: Any] = [:]) throws -> JSON {
    serial += 1
    var message: [String: Any] = ["id": serial, "method": method, "params": parameters]
    message["sessionId"] = session
    try requests.fileHandleForWriting.write(contentsOf: JSONSerialization.data(withJSONObject: message) + [0])
    while true {
      while !unread.contains(0) {
        let more = replies.fileHandleForReading.availableData
        guard !more.isEmpty else { throw Failure(description: "Chromium quit during \(method)") }
        unread += more
      }
      let bytes = Array(unread.prefix { $0 != 0 })
      unread = unread.dropFirst(bytes.count + 1)
      let reply = try JSON(bytes)
      guard reply.id.number == Double(serial) else { continue }
      guard reply.error.value == nil else { throw Failure(description: "\(method): \(reply)") }
      return reply.result
    }
  }
}
