import Foundation
import XCTest

@testable import DoorstepCaptureModel
@testable import DoorstepKit

final class CaptureModelTests: XCTestCase {
    @MainActor
    private func model(of courier: Courier) -> CaptureModel {
        let phone = courier.phone
        return CaptureModel(
            recorder: courier.recorder, shareFolder: courier.folder.appendingPathComponent("share"),
            zone: phone.timeZone, now: { Date(timeIntervalSince1970: phone.clocks.wallS) })
    }

    /// A ride, ten minutes at one place, and another ride.
    @MainActor
    private func afterAShift() async throws -> (Courier, CaptureModel) {
        let courier = try await Courier()
        let model = model(of: courier)
        await model.perform(.start)
        await courier.ride(seconds: 120)
        await courier.stand(seconds: 600)
        await courier.ride(seconds: 120)
        await model.perform(.finish)
        return (courier, model)
    }

    @MainActor
    func testTheButtonsFollowTheShift() async throws {
        let courier = try await Courier()
        let model = model(of: courier)
        var modes: [Screen.Mode] = []
        for action in [CaptureModel.Action.start, .pause, .carryOn, .finish] {
            await model.perform(action)
            modes.append(model.screen.mode)
            await courier.ride(seconds: 20)
        }
        XCTAssertEqual(modes, [.recording, .paused, .recording, .idle])
        let details = try await courier.lastReport.details
        XCTAssertTrue(details.capture)
    }

    @MainActor
    func testUndoGoesBackOnePressAtATime() async throws {
        let courier = try await Courier.onShift()
        let model = model(of: courier)
        var presses: [String?] = []
        for action in [CaptureModel.Action.press(.restaurant), .press(.customer), .undoPress, .undoPress] {
            await model.perform(action)
            presses.append(model.screen.lastPress)
        }
        XCTAssertEqual(presses, ["Restaurant", "Customer", "Restaurant", nil])
    }

    @MainActor
    func testARefusedStartSaysWhyAndOffersSettings() async throws {
        let courier = try await Courier()
        courier.phone.settings.preciseLocation = false
        let model = model(of: courier)
        let worked = await model.perform(.start)
        XCTAssertFalse(worked)
        XCTAssertEqual(model.screen.error, Problem.preciseLocationOff.advice)
        XCTAssertTrue(model.screen.offersSettings)
        await model.perform(.dismissError)
        XCTAssertNil(model.screen.error)
    }

    @MainActor
    func testSignalHealthTellsGoodFromSilentFromAbsent() async throws {
        let courier = try await Courier.onShift()
        let model = model(of: courier)
        await courier.ride(seconds: 60)
        await model.refresh()
        XCTAssertEqual(model.screen.signal.map(\.name), ["GPS: good (5 m)", "Motion: no data"])
        XCTAssertEqual(model.screen.signal.map(\.needsAttention), [false, true])
        await courier.loseSignal(seconds: 60)
        await model.refresh()
        XCTAssertEqual(
            model.screen.signal.first,
            .init(name: "GPS: silent for 1 min 00 s", needsAttention: true))
        XCTAssertEqual(model.screen.headline, "Unknown: no GPS")
    }

    @MainActor
    func testACorrectionMovesTimeBetweenTheTwoKindsOfWaiting() async throws {
        let (courier, model) = try await afterAShift()
        // The courier's folder goes when the courier does.
        defer { withExtendedLifetime(courier) {} }
        let stop = try XCTUnwrap(model.screen.shifts.first?.rows?.first(where: \.isStop))
        let waits = { model.screen.today.filter { $0.name.hasPrefix("Waiting") }.map(\.value) }
        let kind = { model.screen.shifts.first?.rows?.first(where: \.isStop)?.kind }

        await model.perform(.correct(stop.span, .other))
        XCTAssertEqual(waits(), ["0 s", stop.duration])
        XCTAssertEqual(kind(), .waitingForOrder)
        await model.perform(.correct(stop.span, .restaurant))
        XCTAssertEqual(waits(), [stop.duration, "0 s"])
        XCTAssertEqual(kind(), .waitingAtRestaurant)
        await model.perform(.markOffDuty(stop.span))
        XCTAssertEqual(waits(), ["0 s", "0 s"])
        await model.perform(.undoCorrection(shiftId: stop.span.shiftId))
        XCTAssertEqual(waits(), [stop.duration, "0 s"])
    }

    @MainActor
    func testEveryStopCanBeTappedAndEverySecondIsListedOnce() async throws {
        let courier = try await Courier.onShift()
        let model = model(of: courier)
        await model.perform(.installMap(SampleShift.fixture("helsinki.map")))
        try await SampleShift.play(to: courier, seconds: 900)
        await model.perform(.finish)

        let report = try await courier.lastReport
        let rows = try XCTUnwrap(model.screen.shifts.first?.rows)
        XCTAssertFalse(report.warnings.contains(.noMap))
        XCTAssertTrue(rows.contains(where: \.isHalt))
        XCTAssertEqual(rows.filter(\.isStop).map(\.span.startMs), report.stops.map(\.startMs))
        XCTAssertEqual(
            rows.filter { !$0.isHalt }.map { $0.span.endMs - $0.span.startMs }.reduce(0, +),
            report.endMs - report.startMs)
        XCTAssertEqual(Set(rows.map(\.id)).count, rows.count)
        XCTAssertEqual(model.screen.shifts.first?.title, "9 Jun 2026, 17:00 to 17:14")
    }

    @MainActor
    func testYesterdayIsNotInTodaysTotalsAndOnlyTheLastShiftStaysOpen() async throws {
        let (courier, model) = try await afterAShift()
        courier.phone.pass(seconds: 8 * 3600)
        await model.refresh()
        XCTAssertEqual(model.screen.today, [])
        XCTAssertEqual(model.screen.shifts.map { $0.rows != nil }, [true])
        await model.perform(.start)
        XCTAssertEqual(model.screen.shifts.map { $0.rows != nil }, [true, false])
    }

    @MainActor
    func testAForgottenShiftCountsOnlyUpToItsConfirmedEnd() async throws {
        let courier = try await Courier.onShift()
        let model = model(of: courier)
        await courier.ride(seconds: 300)
        courier.phone.pass(seconds: 3 * 3600, asleep: true)
        await courier.send(.cameOnScreen)
        await model.refresh()
        let shift = try XCTUnwrap(model.screen.shifts.first)
        let question = try XCTUnwrap(shift.endQuestion)
        XCTAssertEqual(model.screen.today.first?.value, "0 s")

        await model.perform(.confirmEnd(shiftId: shift.id, at: question.range.lowerBound + 240))
        XCTAssertNil(model.screen.shifts.first?.endQuestion)
        XCTAssertEqual(model.screen.today.first, .init(name: "Working", value: "4 min 00 s"))
    }

    @MainActor
    func testASharedCopyIsTheJournalAndIsRemovedAfterwards() async throws {
        let (courier, model) = try await afterAShift()
        let id = try XCTUnwrap(model.screen.shifts.first?.id)
        await model.perform(.share(shiftId: id))
        let file = try XCTUnwrap(model.screen.sharedFile)
        let (shared, journal) = (try Data(contentsOf: file), try Data(contentsOf: courier.journal(of: id)))
        // Only the first frame differs, which has the phone's boot in it.
        XCTAssertEqual(shared.dropFirst(120), journal.dropFirst(120))
        XCTAssertNotEqual(shared, journal)
        await model.perform(.dismissShare)
        XCTAssertFalse(FileManager.default.fileExists(atPath: file.path))
    }

    @MainActor
    func testAnUnreadableRecordingIsListedAndCanBeShared() async throws {
        let (courier, model) = try await afterAShift()
        let id = try XCTUnwrap(model.screen.shifts.first?.id)
        try Data("This is no journal at all.".utf8).write(to: courier.journal(of: id))
        let worked = await model.perform(.share(shiftId: id))
        XCTAssertTrue(worked)
        XCTAssertEqual(model.screen.shifts.map(\.title), ["A shift that cannot be read"])
    }

    @MainActor
    func testAFileThatIsNoMapIsRefusedInPlainWords() async throws {
        let courier = try await Courier()
        let model = model(of: courier)
        await model.perform(.installMap(SampleShift.fixture("sample-shift.zip")))
        XCTAssertFalse(try XCTUnwrap(model.screen.error).contains("DoorstepError"))
    }

    func testDurationsAreWrittenAsOnEveryPage() {
        XCTAssertEqual(
            [59.4, 59.9, 3599.4, 3600, 7319].map(Words.duration),
            ["59 s", "1 min 00 s", "59 min 59 s", "1 h 00 min 00 s", "2 h 01 min 59 s"])
    }
}
