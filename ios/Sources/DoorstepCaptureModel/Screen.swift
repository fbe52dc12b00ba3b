import DoorstepKit
import Foundation

/// Everything that the capture app shows, already in words, so that its views decide nothing.
public struct Screen: Equatable, Sendable {
    public enum Mode: Sendable {
        case opening, idle, recording, paused
    }

    /// A name and its value.
    public struct Line: Equatable, Identifiable, Sendable {
        public var name: String
        public var value = ""
        public var needsAttention = false
        public var id: String { name }
    }

    /// How a part of the timeline counts. The two kinds of waiting are never added up.
    public enum Kind: Sendable {
        case working, waitingAtRestaurant, waitingForOrder, offDuty, unknown
    }

    /// A part of a shift that a tester can correct.
    public struct Span: Hashable, Sendable {
        public var shiftId: String
        public var startMs: Int64
        public var endMs: Int64
    }

    /// A period of the timeline, or a halt within one.
    public struct Row: Equatable, Identifiable, Sendable {
        public var span: Span
        public var time: String
        public var title: String
        public var duration: String
        public var kind: Kind
        /// A halt's time is already part of the period above it.
        public var isHalt: Bool
        /// Only stops can be corrected.
        public var isStop: Bool
        public var id: String { "\(span.startMs) \(isHalt)" }
    }

    /// When a forgotten shift may have ended.
    public struct EndQuestion: Equatable, Sendable {
        public var suggested: Date
        public var range: ClosedRange<Date>
    }

    public struct Shift: Equatable, Identifiable, Sendable {
        public var id: String
        public var title: String
        /// Absent for an earlier shift, which is listed only to be shared.
        public var rows: [Row]?
        /// Why the shift is not counted, if it is not.
        public var remark: String?
        public var endQuestion: EndQuestion?
        public var canUndoCorrection = false
    }

    public var mode = Mode.opening
    public var headline = ""
    public var warnings: [String] = []
    /// Whether the Settings app is where a warning is put right.
    public var offersSettings = false
    public var lastPress: String?
    public var signal: [Line] = []
    public var today: [Line] = []
    public var shifts: [Shift] = []
    /// Why the last action failed.
    public var error: String?
    /// A copy of a recording, for the share sheet.
    public var sharedFile: URL?

    public init() {}
}
