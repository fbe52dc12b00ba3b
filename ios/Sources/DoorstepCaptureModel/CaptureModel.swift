import DoorstepKit
import Foundation

/// The capture app without its views: actions in, a `Screen` out.
@MainActor
public final class CaptureModel {
    public enum Action: Sendable {
        case start, pause, carryOn, finish
        case press(StopLabel)
        case undoPress
        case correct(Screen.Span, StopLabel)
        case markOffDuty(Screen.Span)
        case undoCorrection(shiftId: String)
        case confirmEnd(shiftId: String, at: Date)
        case share(shiftId: String)
        case installMap(URL)
        case dismissShare, dismissError
    }

    public private(set) var screen = Screen() {
        didSet { if screen != oldValue { onChange(screen) } }
    }
    public var onChange: @MainActor (Screen) -> Void = { _ in }

    private let recorder: ShiftRecorder
    private let shareFolder: URL
    private let zone: TimeZone
    private let now: @MainActor () -> Date
    private var refreshes = 0

    /// Empties `shareFolder`, where a kill may have left a copy of a track.
    public init(
        recorder: ShiftRecorder, shareFolder: URL, zone: TimeZone = .autoupdatingCurrent,
        now: @escaping @MainActor () -> Date = { Date() }
    ) {
        self.recorder = recorder
        self.shareFolder = shareFolder
        self.zone = zone
        self.now = now
        removeSharedCopy()
    }

    /// Keeps the screen up to date until the task is cancelled.
    public func follow() async {
        for await _ in recorder.states() { await refresh() }
    }

    /// Returns whether it worked. If not, the screen says why.
    @discardableResult
    public func perform(_ action: Action) async -> Bool {
        var worked = true
        do {
            try await attempt(action)
        } catch {
            screen.error = Words.message(of: error)
            worked = false
        }
        await refresh()
        return worked
    }

    private func attempt(_ action: Action) async throws {
        let shifts = recorder.shifts
        switch action {
        case .start: try await recorder.start(capture: true)
        case .pause: try await recorder.setPaused(true)
        case .carryOn: try await recorder.setPaused(false)
        case .finish: try await recorder.finish()
        case .press(let label): try await recorder.mark(label)
        case .undoPress: try await recorder.undoMark()
        case .correct(let span, let label):
            try await shifts.correct(span.shiftId, startMs: span.startMs, endMs: span.endMs, label: label)
        case .markOffDuty(let span):
            try await shifts.markOffDuty(span.shiftId, startMs: span.startMs, endMs: span.endMs)
        case .undoCorrection(let shiftId): try await shifts.undoCorrection(shiftId)
        case .confirmEnd(let shiftId, let end): try await shifts.confirmEnd(shiftId, endMs: end.unixMs)
        case .share(let shiftId):
            try FileManager.default.createDirectory(at: shareFolder, withIntermediateDirectories: true)
            let file = shareFolder.appendingPathComponent("\(shiftId).shift")
            try await shifts.export(shiftId, to: file)
            screen.sharedFile = file
        case .installMap(let file):
            try await shifts.installMap(Task.detached { try Data(contentsOf: file) }.value)
        case .dismissShare: removeSharedCopy()
        case .dismissError: screen.error = nil
        }
    }

    func refresh() async {
        refreshes += 1
        let ticket = refreshes
        screen.show(recorder.state)
        do {
            let today = Words.day(of: now(), in: zone)
            let totals = try await recorder.shifts.totalsByDay().first { $0.firstDay == today }
            let shifts = try await listShifts(today: today)
            // A later refresh knows better, even if it was quicker.
            guard ticket == refreshes else { return }
            screen.show(today: totals)
            screen.shifts = shifts
        } catch {
            screen.error = Words.message(of: error)
        }
    }

    private func listShifts(today: String) async throws -> [Screen.Shift] {
        let history = try await recorder.shifts.history()
        var shifts: [Screen.Shift] = []
        for listing in history.shifts {
            var shift = Screen.Shift(listing, zone: zone)
            // A shift that ends after midnight belongs to yesterday, but is the one to be corrected now.
            let isRecent = listing.day == today || shifts.isEmpty
            if isRecent || listing.state != .finished {
                shift.show(try await recorder.shifts.report(listing.shiftId), zone: zone)
            }
            shifts.append(shift)
        }
        return shifts
            + history.unreadable.map { Screen.Shift(id: $0, title: Say.appUnreadable) }
    }

    private func removeSharedCopy() {
        // Usually there is no such folder.
        try? FileManager.default.removeItem(at: shareFolder)
        screen.sharedFile = nil
    }
}
