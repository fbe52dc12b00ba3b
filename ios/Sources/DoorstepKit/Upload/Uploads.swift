import DoorstepCore
import Foundation

/// How the upload queue stood after its last run.
public enum UploadProgress: Equatable, Sendable {
    /// The queue has not been looked at yet.
    case unknown
    /// The server has all that can be sent. `history` shows any shift that it refused.
    case done
    /// The next try is due after this long.
    case waiting(seconds: UInt32)
    /// Nothing can be sent until the app does something.
    case blocked(Blocked)
    /// The queue could not be read or written.
    case failed(DoorstepError)
}

/// Performs the requests that the store hands out. The store decides what to send and when to retry.
///
/// It runs at launch, on coming on screen, after a shift ends or changes, and when a retry falls due.
@MainActor
public final class Uploads {
    private let phone: Phone
    private let store: StoreQueue
    private let turns = Turns()
    private let updates = Updates(UploadProgress.unknown)

    init(phone: Phone, store: StoreQueue) {
        self.phone = phone
        self.store = store
    }

    /// The progress now, and then at each change.
    public func progress() -> AsyncStream<UploadProgress> { updates.stream() }

    /// Whether the courier has consented.
    public func hasConsent() async throws -> Bool {
        try await store.run { try $0.hasConsent() }
    }

    /// Records that the courier agrees to uploads, or no longer does. Nothing is sent without it.
    public func setConsent(_ consent: Bool) async throws {
        try await store.run { try $0.setConsent(consent: consent) }
        sendSoon()
    }

    /// Sets where summaries go, which must be an HTTPS address. The queue is kept.
    public func setServer(_ url: String, token: String) async throws {
        try await store.run { try $0.setServer(url: url, token: token) }
        sendSoon()
    }

    /// Tries again at once: after a refused token, during a back-off, and with the shifts set aside.
    public func retry() async throws {
        try await store.run { try $0.retryUploads() }
        sendSoon()
    }

    /// Sends what is due and waits for the outcome, as an app's own background task would want to.
    @discardableResult
    public func send() async -> UploadProgress {
        sendSoon()
        await settle()
        return updates.value
    }

    func sendSoon() {
        let letSleep = phone.stayAwake()
        turns.add {
            do {
                self.updates.value = try await self.emptyQueue()
            } catch {
                self.updates.value = .failed(DoorstepError(error))
            }
            letSleep()
        }
    }

    /// Waits for the runs that have been asked for so far.
    func settle() async {
        await turns.drain()
    }

    private func emptyQueue() async throws -> UploadProgress {
        while true {
            let askedMs = phone.clocks.wallMs
            switch try await store.run({ try $0.nextUpload(wallMs: askedMs) }) {
            case .send(let request):
                let outcome = await HTTPExchange.outcome(of: request, within: .summary)
                let answeredMs = phone.clocks.wallMs
                try await store.run {
                    try $0.reportUpload(ticket: request.ticket, outcome: outcome, wallMs: answeredMs)
                }
            case .wait(let seconds):
                phone.wakeForUploads(afterS: Double(seconds))
                return .waiting(seconds: seconds)
            case .blocked(let reason):
                return .blocked(reason)
            case .done:
                return .done
            }
        }
    }
}
