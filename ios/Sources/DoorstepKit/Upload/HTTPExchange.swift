import DoorstepCore
import Foundation

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

/// What a server said.
struct HTTPAnswer: Equatable, Sendable {
    var status: Int
    var retryAfter: String?
    var body: Data
}

/// One request, with no redirects, cookies or cache.
final class HTTPExchange: NSObject, URLSessionDataDelegate, @unchecked Sendable {
    /// How much of an answer is read, and how long the whole exchange may take.
    struct Limits {
        /// An acknowledgement is far smaller. A captive portal's page need not be read to its end.
        static let summary = Limits(bodyBytes: 64 * 1024, seconds: 50)
        /// The largest file that a server holds, on a slow network.
        static let file = Limits(bodyBytes: Int(maxAnswerBytes()), seconds: 1800)

        let bodyBytes: Int
        let seconds: TimeInterval
    }

    private static let silenceS: TimeInterval = 25
    private let bodyLimit: Int

    // Only the session's serial delegate queue touches these once the request has started.
    private var body = Data()
    private var continuation: CheckedContinuation<HTTPAnswer?, Never>?

    private init(bodyLimit: Int) {
        self.bodyLimit = bodyLimit
    }

    /// Performs one of the store's requests and judges nothing: the store decides what the answer means.
    static func outcome(of asked: UploadRequest, within limits: Limits) async -> UploadOutcome {
        guard let url = URL(string: asked.url) else { return .noNetwork }
        var request = URLRequest(url: url)
        request.httpMethod = asked.method
        request.allHTTPHeaderFields = asked.headers
        request.httpBody = asked.body.isEmpty ? nil : asked.body
        guard let answer = await perform(request, within: limits) else { return .noNetwork }
        return .response(
            status: UInt16(clamping: answer.status), retryAfter: answer.retryAfter, body: answer.body)
    }

    /// The answer, or nil when none arrived whole.
    static func perform(_ request: URLRequest, within limits: Limits) async -> HTTPAnswer? {
        let configuration = URLSessionConfiguration.ephemeral
        configuration.httpShouldSetCookies = false
        configuration.urlCache = nil
        configuration.timeoutIntervalForRequest = silenceS
        configuration.timeoutIntervalForResource = limits.seconds
        let exchange = HTTPExchange(bodyLimit: limits.bodyBytes)
        let session = URLSession(configuration: configuration, delegate: exchange, delegateQueue: nil)
        defer { session.finishTasksAndInvalidate() }
        return await withCheckedContinuation { continuation in
            exchange.continuation = continuation
            session.dataTask(with: request).resume()
        }
    }

    // A redirect would carry the summary and the token to an address that nobody consented to.
    func urlSession(
        _: URLSession, task _: URLSessionTask, willPerformHTTPRedirection _: HTTPURLResponse,
        newRequest _: URLRequest, completionHandler: @escaping @Sendable (URLRequest?) -> Void
    ) {
        completionHandler(nil)
    }

    func urlSession(_: URLSession, dataTask: URLSessionDataTask, didReceive data: Data) {
        body.append(data.prefix(bodyLimit - body.count))
        if body.count == bodyLimit {
            finish(with: dataTask.response)
            dataTask.cancel()
        }
    }

    func urlSession(_: URLSession, task: URLSessionTask, didCompleteWithError error: Error?) {
        finish(with: error == nil ? task.response : nil)
    }

    private func finish(with response: URLResponse?) {
        let answer = (response as? HTTPURLResponse).map {
            HTTPAnswer(
                status: $0.statusCode, retryAfter: $0.value(forHTTPHeaderField: "Retry-After"), body: body)
        }
        continuation?.resume(returning: answer)
        continuation = nil
    }
}
