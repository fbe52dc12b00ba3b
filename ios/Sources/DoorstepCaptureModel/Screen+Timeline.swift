import DoorstepKit
import Foundation

extension Screen.Shift {
    init(_ listing: ShiftListing, zone: TimeZone) {
        let end = listing.state == .running ? Say.appNow : Words.clock(ms: listing.endMs, in: zone)
        let hours = Say.fromTo(start: Words.clock(ms: listing.startMs, in: zone), end: end)
        self.init(id: listing.shiftId, title: "\(Words.date(ms: listing.startMs, in: zone)), \(hours)")
    }

    mutating func show(_ report: ShiftReport, zone: TimeZone) {
        rows = report.timeline.flatMap { Self.rows(of: $0, in: report, zone: zone) }
        if report.warnings.contains(.notDeliveryWork) {
            remark = Say.appNotDeliveryWork
        }
        canUndoCorrection = report.corrections > 0
        endQuestion = report.unconfirmedFromMs.map {
            Screen.EndQuestion(
                suggested: Date(unixMs: $0), range: Date(unixMs: report.startMs)...Date(unixMs: report.endMs))
        }
    }

    /// The period, and then the stops within it. A missed hand-over hides among those.
    private static func rows(of period: Period, in report: ShiftReport, zone: TimeZone) -> [Screen.Row] {
        func row(_ title: String, _ startMs: Int64, _ endMs: Int64, isHalt: Bool, isStop: Bool) -> Screen.Row
        {
            Screen.Row(
                span: Screen.Span(shiftId: report.shiftId, startMs: startMs, endMs: endMs),
                time: Words.clock(ms: startMs, in: zone), title: title,
                duration: Words.duration(seconds: Double(endMs - startMs) / 1000),
                kind: Screen.Kind(period.activity), isHalt: isHalt, isStop: isStop)
        }
        let stops = report.stops.filter { (period.startMs..<period.endMs).contains($0.startMs) }
        let title = Words.name(of: period.activity, reason: period.reason)
        if let stop = stops.first, (stop.startMs, stop.endMs) == (period.startMs, period.endMs) {
            let named = stop.name.map { Say.nameAndDetail(name: title, detail: $0) } ?? title
            return [row(named, stop.startMs, stop.endMs, isHalt: false, isStop: true)]
        }
        return [row(title, period.startMs, period.endMs, isHalt: false, isStop: false)]
            + stops.map { row(Say.columnStop, $0.startMs, $0.endMs, isHalt: true, isStop: true) }
    }
}

extension Screen.Kind {
    init(_ activity: ShiftActivity) {
        self =
            switch activity {
            case .ridingEmpty, .delivering, .atCustomer: .working
            case .atRestaurant: .waitingAtRestaurant
            case .idle: .waitingForOrder
            case .offDuty: .offDuty
            case .unknown: .unknown
            }
    }
}
