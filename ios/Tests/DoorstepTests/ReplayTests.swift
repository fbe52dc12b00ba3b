import Foundation
import XCTest

@testable import DoorstepKit

final class ReplayTests: XCTestCase {
    @MainActor
    func testTheSampleShiftGivesTheSameReportAsRust() async throws {
        let courier = try await Courier.onShift()
        try await courier.recorder.shifts.installMap(Data(contentsOf: SampleShift.fixture("helsinki.map")))
        try await SampleShift.play(to: courier)
        let report = try await courier.recorder.finish()

        let json = try await courier.recorder.shifts.reportJSON(report.shiftId)
        let stored = try String(contentsOf: SampleShift.fixture("sample-shift.report.json"), encoding: .utf8)
        XCTAssertEqual(json + "\n", stored)

        let shifts = courier.recorder.shifts
        let pickup = try XCTUnwrap(report.stops.first { $0.label == .restaurant })
        let near = try await shifts.restaurantsNear(
            report.shiftId, startMs: pickup.startMs, endMs: pickup.endMs)
        let farthest = try XCTUnwrap(near.last { !$0.name.isEmpty })
        let named = try await shifts.chooseRestaurant(
            report.shiftId, startMs: pickup.startMs, endMs: pickup.endMs, restaurantId: farthest.id)
        XCTAssertEqual(named.stops.first { $0.startMs == pickup.startMs }?.name, farthest.name)
    }
}
