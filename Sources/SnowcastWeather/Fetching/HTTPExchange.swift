import Foundation
import SnowcastCore
import Synchronization

#if canImport(FoundationNetworking)
  internal import FoundationNetworking
#endif

/// One request and its reply, waited for. It follows no redirect and keeps no cookie, login or cache.
final class HTTPExchange: NSObject, URLSessionDataDelegate, Sendable {
  enum Outcome {
    case reply(HTTPReply)
    case tooLarge
    case cancelled
    case failed(String, isTransient: Bool)
  }

  private struct State {
    var reply: HTTPReply?
    var outcome: Outcome?
  }

  private static let session: URLSession = {
    let configuration: URLSessionConfiguration = .ephemeral
    configuration.urlCache = nil
    configuration.httpCookieStorage = nil
    configuration.httpShouldSetCookies = false
    configuration.urlCredentialStorage = nil
    configuration.httpMaximumConnectionsPerHost = 32
    return URLSession(configuration: configuration)
  }()

  private let state: Mutex<State> = Mutex(State())
  /// Held while cancelling. URLSession on Linux traps if a task finishes in the middle of `cancel`.
  private let hasCompleted: Mutex<Bool> = Mutex(false)
  private let settled: DispatchSemaphore = DispatchSemaphore(value: 0)

  static func get(
    _ url: URL, headers: [FeedRequest.Header], until deadline: ContinuousClock.Instant,
    isCancelled: () -> Bool
  ) -> Outcome {
    // URLSession's own time-out restarts with each byte, so a trickling body would never meet it.
    var request: URLRequest = URLRequest(url: url)
    request.timeoutInterval = 86_400
    for header in headers { request.setValue(header.value, forHTTPHeaderField: header.name) }
    let exchange: HTTPExchange = HTTPExchange()
    let task: URLSessionDataTask = session.dataTask(with: request)
    task.delegate = exchange
    task.resume()
    while exchange.settled.wait(timeout: .now() + .milliseconds(20)) == .timedOut {
      if isCancelled() { exchange.settle(.cancelled) }
      if ContinuousClock.now >= deadline {
        exchange.settle(.failed("the server did not answer in time", isTransient: true))
      }
    }
    exchange.hasCompleted.withLock { if !$0 { task.cancel() } }
    return exchange.state.withLock { $0.outcome } ?? .cancelled
  }

  /// The first outcome stands.
  private func settle(_ outcome: Outcome) {
    state.withLock {
      guard $0.outcome == nil else { return }
      $0 = State(outcome: outcome)
      settled.signal()
    }
  }

  private static func reply(_ response: URLResponse?) -> HTTPReply? {
    guard let response = response as? HTTPURLResponse else { return nil }
    let pairs: [(String, String)] = response.allHeaderFields.map {
      ("\($0.key.base)".lowercased(), "\($0.value)")
    }
    return HTTPReply(status: response.statusCode, headers: Dictionary(pairs) { $1 })
  }

  func urlSession(
    _ session: URLSession, dataTask: URLSessionDataTask, didReceive response: URLResponse,
    completionHandler: @escaping @Sendable (URLSession.ResponseDisposition) -> Void
  ) {
    state.withLock { $0.reply = Self.reply(response) }
    if response.expectedContentLength > Limits.feedBytes { settle(.tooLarge) }
    completionHandler(.allow)
  }

  /// The data arrives unpacked, so the limit also holds after gzip.
  func urlSession(_ session: URLSession, dataTask: URLSessionDataTask, didReceive data: Data) {
    let fits: Bool = state.withLock {
      guard $0.outcome == nil else { return true }
      guard ($0.reply?.body.count ?? 0) + data.count <= Limits.feedBytes else { return false }
      $0.reply?.body.append(contentsOf: data)
      return true
    }
    if !fits { settle(.tooLarge) }
  }

  /// The handler is left uncalled and the task is cancelled instead: answering a task that a time-out has
  /// just cancelled traps on Linux.
  func urlSession(
    _ session: URLSession, task: URLSessionTask, willPerformHTTPRedirection response: HTTPURLResponse,
    newRequest request: URLRequest, completionHandler: @escaping @Sendable (URLRequest?) -> Void
  ) {
    if let reply = Self.reply(response) { settle(.reply(reply)) }
  }

  /// A request for a login ends the exchange with its 401. Certificates are left to the system.
  func urlSession(
    _ session: URLSession, task: URLSessionTask, didReceive challenge: URLAuthenticationChallenge,
    completionHandler: @escaping @Sendable (URLSession.AuthChallengeDisposition, URLCredential?) -> Void
  ) {
    guard let reply = state.withLock({ $0.reply }) ?? Self.reply(challenge.failureResponse) else {
      return completionHandler(.performDefaultHandling, nil)
    }
    settle(.reply(reply))
  }

  func urlSession(_ session: URLSession, task: URLSessionTask, didCompleteWithError error: (any Error)?) {
    hasCompleted.withLock { $0 = true }
    let reply: HTTPReply? = state.withLock { $0.reply } ?? Self.reply(task.response)
    if let reply, error == nil || reply.status >= 400 { return settle(.reply(reply)) }
    let detail: String = (error?.localizedDescription ?? "no reply").printable
    let isCertificate: Bool = detail.lowercased().contains("certificate")
    let cause: String = reply == nil ? "cannot reach the server" : "the reply was cut off or damaged"
    settle(.failed("\(cause) (\(detail))", isTransient: !isCertificate))
  }
}
