import Foundation
import Synchronization

/// A real HTTP server on a free port of 127.0.0.1, which stops with its last reference.
package final class LoopbackServer: Sendable {
  package struct Request: Sendable {
    /// The path and query.
    package let target: String
    /// With names in lower case.
    package let headers: [String: String]
  }

  package enum Reply: Sendable {
    case bytes(Int, [UInt8], headers: [String: String] = [:])
    /// Sends exactly these bytes, and closes the connection.
    case raw([UInt8])
    /// Never answers.
    case stall
    /// Sends a 200 and then a byte every few milliseconds, without end.
    case trickle

    package static func text(_ status: Int, _ body: String = "", headers: [String: String] = [:]) -> Reply {
      .bytes(status, Array(body.utf8), headers: headers)
    }
  }

  private final class State: Sendable {
    let requests = Mutex<[Request]>([])
    let isStopped = Atomic(false)
  }

  /// `http://127.0.0.1:PORT`
  package let url: String
  private let state = State()

  package var requests: [Request] { state.requests.withLock { $0 } }

  /// Gives the replies in turn, and then the last one again and again.
  package convenience init(_ replies: Reply...) throws {
    try self.init { _, index in replies[min(index, replies.count - 1)] }
  }

  /// `answer` gets each request and the number of those before it.
  package init(answer: @escaping @Sendable (Request, Int) -> Reply) throws {
    let listener = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
    var address = sockaddr_in()
    address.sin_family = sa_family_t(AF_INET)
    address.sin_addr.s_addr = UInt32(0x7F00_0001).bigEndian
    var size = socklen_t(MemoryLayout<sockaddr_in>.size)
    let isListening = withUnsafeMutablePointer(to: &address) {
      $0.withMemoryRebound(to: sockaddr.self, capacity: 1) {
        bind(listener, $0, size) == 0 && listen(listener, 64) == 0 && getsockname(listener, $0, &size) == 0
      }
    }
    guard isListening else {
      close(listener)
      throw POSIXError(.EADDRNOTAVAIL)
    }
    url = "http://127.0.0.1:\(UInt16(bigEndian: address.sin_port))"
    Thread.detachNewThread { [state] in
      defer { close(listener) }
      while Self.waitForInput(listener, state) {
        let connection = accept(listener, nil, nil)
        guard connection >= 0 else { continue }
        _ = fcntl(connection, F_SETFD, FD_CLOEXEC)
        Thread.detachNewThread { Self.serve(connection, state, answer) }
      }
    }
  }

  deinit { state.isStopped.store(true, ordering: .relaxed) }

  private static func waitForInput(_ descriptor: Int32, _ state: State) -> Bool {
    var watched = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
    while !state.isStopped.load(ordering: .relaxed) {
      if poll(&watched, 1, 50) > 0 { return true }
    }
    return false
  }

  private static func serve(_ connection: Int32, _ state: State, _ answer: (Request, Int) -> Reply) {
    defer { close(connection) }
    guard let request = readRequest(connection, state) else { return }
    let index = state.requests.withLock {
      $0.append(request)
      return $0.count - 1
    }
    switch answer(request, index) {
    case .bytes(let status, let body, let headers):
      let all = ["Content-Length": "\(body.count)", "Connection": "close"].merging(headers) { $1 }
      let head = "HTTP/1.1 \(status) Status\r\n" + all.map { "\($0): \($1)\r\n" }.joined() + "\r\n"
      write(Array(head.utf8) + body, to: connection)
    case .raw(let bytes): write(bytes, to: connection)
    case .stall: _ = waitForInput(connection, state)
    case .trickle:
      write(Array("HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n".utf8), to: connection)
      while !state.isStopped.load(ordering: .relaxed), write([32], to: connection) { usleep(5000) }
    }
  }

  private static func readRequest(_ connection: Int32, _ state: State) -> Request? {
    var bytes: [UInt8] = []
    var block = [UInt8](repeating: 0, count: 4096)
    while !bytes.suffix(4).elementsEqual("\r\n\r\n".utf8) {
      let count = waitForInput(connection, state) ? recv(connection, &block, block.count, 0) : 0
      guard count > 0 else { return nil }
      bytes += block[..<count]
    }
    let lines = String(decoding: bytes, as: UTF8.self).split(separator: "\r\n")
    let headers = lines.dropFirst().map { line in
      (
        line.prefix { $0 != ":" }.lowercased(),
        line.drop { $0 != ":" }.dropFirst().trimmingCharacters(in: .whitespaces)
      )
    }
    let target = lines.first?.split(separator: " ").dropFirst().first ?? ""
    return Request(target: String(target), headers: Dictionary(headers) { $1 })
  }

  @discardableResult
  private static func write(_ bytes: [UInt8], to connection: Int32) -> Bool {
    var rest = bytes[...]
    while !rest.isEmpty {
      let count = rest.withUnsafeBytes { send(connection, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL)) }
      guard count > 0 else { return false }
      rest = rest.dropFirst(count)
    }
    return true
  }
}
