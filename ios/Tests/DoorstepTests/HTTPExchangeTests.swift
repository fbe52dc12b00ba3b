import Foundation
import XCTest

@testable import DoorstepKit

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

final class HTTPExchangeTests: XCTestCase {
    private func post(to server: LoopbackServer) async throws -> HTTPAnswer? {
        var request = URLRequest(url: try XCTUnwrap(URL(string: server.address)))
        request.httpMethod = "POST"
        request.httpBody = Data("summary".utf8)
        return await HTTPExchange.perform(request, within: .summary)
    }

    func testAnAnswerKeepsItsStatusBodyAndRetryAfter() async throws {
        let server = try LoopbackServer { .init(status: 429, headers: ["retry-after": "120"], body: $0.body) }
        let answer = try await post(to: server)
        XCTAssertEqual(answer, HTTPAnswer(status: 429, retryAfter: "120", body: Data("summary".utf8)))
    }

    func testNoRedirectIsFollowed() async throws {
        let elsewhere = try LoopbackServer { _ in .init(status: 200) }
        for status in [301, 302, 303, 307, 308] {
            let server = try LoopbackServer { _ in
                .init(status: status, headers: ["Location": elsewhere.address])
            }
            let answer = try await post(to: server)
            XCTAssertEqual(answer?.status, status)
        }
        XCTAssertEqual(elsewhere.requests.count, 0)
    }

    func testAHangUpIsNoAnswer() async throws {
        let answer = try await post(to: LoopbackServer { _ in nil })
        XCTAssertNil(answer)
    }

    func testABodyThatIsCutShortIsNoAnswer() async throws {
        let answer = try await post(
            to: LoopbackServer { .init(status: 200, body: $0.body, isCutShort: true) })
        XCTAssertNil(answer)
    }

    func testAHugePageIsReadOnlyUpToTheLimit() async throws {
        let answer = try await post(
            to: LoopbackServer { _ in .init(status: 200, body: Data(count: 1_000_000)) })
        XCTAssertEqual(answer?.body.count, HTTPExchange.Limits.summary.bodyBytes)
    }
}
