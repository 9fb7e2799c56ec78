import Foundation
import SnowcastTestSupport
import Synchronization
import Testing

@Suite(.serialized) struct WatchTests {
  let place: Workplace

  init() throws { place = try Workplace() }

  @Test func itRendersOnlyChangesAndOutlivesAnOutage() throws {
    let reply = Mutex(LoopbackServer.Reply.text(200, Workplace.feed()))
    let server = try LoopbackServer { _, _ in reply.withLock { $0 } }
    func serve(_ next: LoopbackServer.Reply) throws {
      reply.withLock { $0 = next }
      let count = server.requests.count
      try place.wait { server.requests.count >= count + 2 }
    }
    let status = try place.watching("scene.yaml", "--feed", server.url, "--watch", "0.1s", "out.mp4") { _ in
      try place.wait { place.renders == 1 }
      let first = try place.folder.read("out.mp4")
      try serve(.text(200, Workplace.feed(celsius: -4.2, rate: 1.3)))
      try serve(.text(200, "<html>Down for maintenance</html>"))
      try serve(.text(404))
      try serve(
        .raw(Array("HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n1\r\n{\r\n0\r\nA: b\r\n\r\n".utf8)))
      #expect(place.renders == 1)
      #expect(try place.folder.read("out.mp4") == first)
      #expect(place.log.components(separatedBy: "HTTP 404").count == 2)
      reply.withLock { $0 = .text(200, Workplace.feed(celsius: 2)) }
      try place.wait { place.renders == 2 }
      #expect(try place.folder.read("out.mp4") != first)
      try FileManager.default.removeItem(atPath: place.folder["out.mp4"])
      try place.wait { place.renders == 3 }
    }
    #expect(status == 0)
    #expect(place.folder.names == ["cache", "log", "out.mp4", "scene.yaml"])
  }

  @Test func aStaleTemperatureGoesEvenAfterARestart() throws {
    try place.folder.write("feed.json", #"{"precipitation": "none", "cloudCoverPercent": 0}"#)
    _ = try place.run("scene.yaml", "--feed", "feed.json", "blank.png")
    let blank = try place.folder.read("blank.png")
    try place.folder.write(
      "feed.json", #"{"precipitation": "none", "cloudCoverPercent": 0, "temperatureCelsius": 9}"#)
    _ = try place.watching("scene.yaml", "--feed", "feed.json", "--watch", "1h", "out.png") { _ in
      try place.wait { place.renders == 1 }
    }
    #expect(try place.folder.read("out.png") != blank)
    try place.folder.write("feed.json", "")
    _ = try place.watching(
      "scene.yaml", "--feed", "feed.json", "--watch", "1h", "--max-age", "1.5s", "out.png"
    ) { _ in
      try place.wait { (try? place.folder.read("out.png")) == blank }
    }
    #expect(place.log.contains("older than --max-age"))
  }

  @Test func aFeedThatAnswersWithAnOldReadingIsStaleToo() throws {
    func temperature(hoursAgo: Double) throws -> String? {
      let time = ISO8601DateFormatter().string(from: Date() - 3600 * hoursAgo)
      let run = try place.run(
        "--feed", "-", "--max-age", "2h", "--explain", "--json",
        input: Workplace.feed(more: #", "time": "\#(time)""#))
      return try run.json("variables")["weather.temperature"] as? String
    }
    #expect(try temperature(hoursAgo: 1) == "-4°C")
    #expect(try temperature(hoursAgo: 3) == "")
  }
}
