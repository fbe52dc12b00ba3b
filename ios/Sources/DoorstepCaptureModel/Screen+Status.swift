import DoorstepKit

extension Screen {
    mutating func show(_ state: RecorderState) {
        let shift = state.shift
        mode = shift.map { $0.paused ? .paused : .recording } ?? .idle
        headline = shift.map { Words.name(of: $0.activity, reason: $0.reason) } ?? Say.appNoShift
        lastPress = shift?.lastMark.map(Words.name)
        signal = shift.flatMap { $0.paused ? nil : [Self.gps(of: $0), Self.motion(of: $0)] } ?? []

        // Start asks that question, so before a shift it is nothing to warn of.
        let problems = state.problems.filter { $0 != .permissionNotAsked || shift != nil }
        warnings = [state.failure?.explanation].compactMap { $0 } + problems.map(\.advice)
        if shift?.advice == .remind {
            warnings.append(Say.phoneReminder)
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
            (Say.working, totals.workingS), (Say.waitingAtRestaurants, totals.atRestaurantS),
            (Say.waitingBetweenOrders, totals.idleS), (Say.unknown, totals.unknownS),
            (Say.offDuty, totals.offDutyS),
        ]
        today =
            times.map { Line(name: $0, value: Words.duration(seconds: $1)) }
            + [Line(name: Say.deliveries, value: "\(day.deliveries)")]
        if day.unreadable > 0 {
            today.append(Line(name: Say.appUnreadableShifts, value: "\(day.unreadable)"))
        }
    }

    private static func gps(of shift: LiveStatus) -> Line {
        guard let ageS = shift.fixAgeS else { return Line(name: Say.appGpsNone, needsAttention: true) }
        if shift.gpsSilent {
            return Line(name: Say.appGpsSilent(length: Words.duration(seconds: ageS)), needsAttention: true)
        }
        guard let accuracyM = shift.accuracyM else { return Line(name: Say.appGpsUnrated) }
        let metres = "\(Int(accuracyM.rounded()))"
        let name = shift.gpsPoor ? Say.appGpsPoor(metres: metres) : Say.appGpsGood(metres: metres)
        return Line(name: name, needsAttention: shift.gpsPoor)
    }

    private static func motion(of shift: LiveStatus) -> Line {
        Line(
            name: shift.motionSilent ? Say.appMotionSilent : Say.appMotionOn,
            needsAttention: shift.motionSilent)
    }
}
