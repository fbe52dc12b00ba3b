import Foundation

/// Everything that needs Apple's frameworks. `ApplePhone` is the real one; the tests have their own.
@MainActor
protocol Phone: AnyObject {
    var onEvent: (@MainActor (PhoneEvent) -> Void)? { get set }
    var clocks: Clocks { get }
    var timeZone: TimeZone { get }
    var isOnScreen: Bool { get }

    func conditions() async -> Conditions
    /// Asks the questions that have not been asked yet, and waits for the answers.
    func askPermissions() async
    /// Starts the readings, and a tick every second. It may be called while they run.
    func startSensors()
    func stopSensors()
    /// Replaces any earlier notice of the same kind.
    func post(_ notice: Notice, afterS: Double)
    func withdraw(_ notice: Notice)
    /// Sends `uploadsDue` after this long, if the app is then running. Replaces any earlier request.
    func wakeForUploads(afterS: Double)
    /// Asks not to be suspended until the returned function is called.
    func stayAwake() -> @MainActor () -> Void
}

enum PhoneEvent {
    case location(LocationReading)
    case acceleration(AccelerationReading)
    case tick
    case settingsChanged
    case cameOnScreen
    case leftScreen
    case uploadsDue
}

/// A `CLLocation`, in Core Location's own conventions.
struct LocationReading: Sendable {
    /// Unix time by the wall clock.
    var wallS: Double
    var latitude: Double
    var longitude: Double
    /// Negative when the coordinate is invalid.
    var horizontalAccuracyM: Double
    /// Negative when invalid.
    var speedMps: Double
    /// Negative when the speed is invalid.
    var speedAccuracyMps: Double
    var isSimulated: Bool
}

/// A `CMAccelerometerData`, in Core Motion's own conventions.
struct AccelerationReading: Sendable {
    /// On the clock of `Clocks.awakeS`.
    var awakeS: Double
    /// In g. A phone that lies on its back reads -1 on z.
    var x, y, z: Double
}

/// A local notification.
enum Notice: String, CaseIterable {
    case finishReminder
    case pauseReminder
    case closedByItself
    case recordingStopped
    case cannotRecord

    var title: String {
        switch self {
        case .finishReminder: Tell.phoneReminderTitle
        case .pauseReminder: Tell.phonePauseReminderTitle
        case .closedByItself: Tell.phoneClosedTitle
        case .recordingStopped: Tell.phoneStoppedTitle
        case .cannotRecord: Tell.phoneInterruptedTitle
        }
    }

    var body: String {
        switch self {
        case .finishReminder: Tell.phoneReminder
        case .pauseReminder: Tell.phonePauseReminder
        case .closedByItself: Tell.phoneClosed
        case .recordingStopped: Tell.phoneInterrupted
        case .cannotRecord: Tell.phoneCannotRecord
        }
    }
}
