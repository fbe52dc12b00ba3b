import DoorstepKit
import Foundation

/// The capture app's English.
enum Words {
    /// Rounded down, so that no figure claims time that was not recorded.
    static func duration(seconds: Double) -> String {
        let whole = max(0, Int(seconds))
        return switch whole {
        case ..<60: "\(whole) s"
        case ..<3600: "\(whole / 60) min \(whole % 60) s"
        default: "\(whole / 3600) h \(whole / 60 % 60) min"
        }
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
        case .ridingEmpty: "Riding, no order"
        case .atRestaurant: "Waiting at a restaurant"
        case .delivering: "Delivering"
        case .atCustomer: "At a customer"
        case .idle: "Waiting for an order"
        case .offDuty: "Off duty"
        case .unknown: reason.map { "Unknown: \(name(of: $0))" } ?? "Unknown"
        }
    }

    static func name(of label: StopLabel) -> String {
        switch label {
        case .restaurant: "Restaurant"
        case .customer: "Customer"
        case .other: "Other"
        }
    }

    static func message(of error: Error) -> String {
        (error as? DoorstepError)?.message ?? error.localizedDescription
    }

    private static func name(of reason: GapReason) -> String {
        switch reason {
        case .noFixes: "no GPS"
        case .coarseLocation: "location too imprecise"
        case .positionJumped: "position jumped"
        case .interrupted: "the app was not running"
        case .locationOff: "location was off"
        case .batterySaver: "battery saver"
        case .noPermission: "no permission for precise location"
        case .distanceFilter: "positions came only while the phone moved"
        case .longStay: "over an hour at one place, which may be a break"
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
