import DoorstepKit
import Foundation

/// Puts the store's codes and numbers into words.
enum Words {
    /// As `doorstep_words::amounts` writes it: seconds are always given, so that no wait is rounded away.
    static func duration(seconds: Double) -> String {
        let whole = max(0, Int(seconds.rounded()))
        let (minutes, rest) = (String(format: "%02d", whole / 60 % 60), String(format: "%02d", whole % 60))
        return switch whole {
        case ..<60: Say.lengthS(seconds: "\(whole)")
        case ..<3600: Say.lengthMinS(minutes: "\(whole / 60)", seconds: rest)
        default: Say.lengthHMinS(hours: "\(whole / 3600)", minutes: minutes, seconds: rest)
        }
    }

    static func date(ms: Int64, in zone: TimeZone) -> String {
        let formatter = DateFormatter()
        (formatter.timeZone, formatter.dateStyle) = (zone, .medium)
        return formatter.string(from: Date(unixMs: ms))
    }

    static func clock(ms: Int64, in zone: TimeZone) -> String {
        let parts = parts(of: Date(unixMs: ms), in: zone)
        return String(format: "%02d:%02d", parts.hour ?? 0, parts.minute ?? 0)
    }

    /// In the form in which the store names a shift's day.
    static func day(of date: Date, in zone: TimeZone) -> String {
        let parts = parts(of: date, in: zone)
        return String(format: "%04d-%02d-%02d", parts.year ?? 0, parts.month ?? 0, parts.day ?? 0)
    }

    static func name(of activity: ShiftActivity, reason: GapReason? = nil) -> String {
        switch activity {
        case .ridingEmpty: Say.appRidingEmpty
        case .atRestaurant: Say.appAtRestaurant
        case .delivering: Say.activityDelivering
        case .atCustomer: Say.activityAtCustomer
        case .idle: Say.waitingBetweenOrders
        case .offDuty: Say.offDuty
        case .unknown: reason.map(name) ?? Say.unknown
        }
    }

    static func name(of label: StopLabel) -> String {
        switch label {
        case .restaurant: Say.labelRestaurant
        case .customer: Say.labelCustomer
        case .other: Say.labelOther
        }
    }

    static func message(of error: Error) -> String {
        (error as? DoorstepError)?.explanation ?? error.localizedDescription
    }

    private static func name(of reason: GapReason) -> String {
        switch reason {
        case .noFixes: Say.appGapNoFixes
        case .coarseLocation: Say.appGapCoarse
        case .positionJumped: Say.appGapJumped
        case .interrupted: Say.appGapInterrupted
        case .locationOff: Say.appGapLocationOff
        case .batterySaver: Say.appGapBatterySaver
        case .noPermission: Say.appGapNoPermission
        case .distanceFilter: Say.appGapDistanceFilter
        case .longStay: Say.appGapLongStay
        }
    }

    private static func parts(of date: Date, in zone: TimeZone) -> DateComponents {
        Calendar(identifier: .gregorian).dateComponents(in: zone, from: date)
    }
}

extension Date {
    init(unixMs: Int64) {
        self.init(timeIntervalSince1970: Double(unixMs) / 1000)
    }

    var unixMs: Int64 { Int64((timeIntervalSince1970 * 1000).rounded()) }
}
