import DoorstepKit

extension Screen {
    /// Both sensors report every second, so data this old means that one has stopped.
    private static let staleAfterS = 15.0
    /// Worse than this cannot tell one door from the next.
    private static let poorAccuracyM: Float = 50

    mutating func show(_ state: RecorderState) {
        let shift = state.shift
        mode = shift.map { $0.paused ? .paused : .recording } ?? .idle
        headline = shift.map { Words.name(of: $0.activity, reason: $0.reason) } ?? "No shift is running"
        lastPress = shift?.lastMark.map(Words.name)
        signal = shift.flatMap { $0.paused ? nil : [Self.gps(of: $0), Self.motion(of: $0)] } ?? []

        // Start asks that question, so before a shift it is nothing to warn of.
        let problems = state.problems.filter { $0 != .permissionNotAsked || shift != nil }
        warnings = [state.failure?.message].compactMap { $0 } + problems.map(\.advice)
        if shift?.advice == .remind {
            warnings.append("You have not moved for a while. Finish if you are done.")
        }
        offersSettings = problems.contains(
            where: [.permissionDenied, .permissionNotAsked, .preciseLocationOff, .notificationsOff].contains)
    }

    mutating func show(today day: PeriodTotals?) {
        guard let day else {
            today = []
            return
        }
        let totals = day.totals
        let times = [
            ("Working", totals.workingS), ("Waiting at restaurants", totals.atRestaurantS),
            ("Waiting for orders", totals.idleS), ("Unknown", totals.unknownS), ("Off duty", totals.offDutyS),
        ]
        today =
            times.map { Line(name: $0, value: Words.duration(seconds: $1)) }
            + [Line(name: "Deliveries", value: "\(day.deliveries)")]
        if day.unreadable > 0 {
            today.append(Line(name: "Unreadable shifts, not counted", value: "\(day.unreadable)"))
        }
    }

    private static func gps(of shift: LiveStatus) -> Line {
        if let silence = silence(name: "GPS", ageS: shift.fixAgeS) { return silence }
        guard let accuracyM = shift.accuracyM else { return Line(name: "GPS", value: "accuracy unknown") }
        return Line(
            name: "GPS", value: "within \(Int(accuracyM.rounded(.up))) m",
            needsAttention: accuracyM > poorAccuracyM)
    }

    private static func motion(of shift: LiveStatus) -> Line {
        silence(name: "Motion", ageS: shift.motionAgeS) ?? Line(name: "Motion", value: "recording")
    }

    private static func silence(name: String, ageS: Double?) -> Line? {
        guard let ageS else { return Line(name: name, value: "nothing yet", needsAttention: true) }
        guard ageS > staleAfterS else { return nil }
        return Line(name: name, value: "nothing for \(Words.duration(seconds: ageS))", needsAttention: true)
    }
}
