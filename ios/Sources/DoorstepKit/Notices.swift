import DoorstepCore

/// Keeps the local notifications in step with the recorder's state.
///
/// iOS tells an app nothing when it ends it, and runs none during a pause. Those two notices are
/// therefore posted ahead of time, and put off or withdrawn while the app lives.
@MainActor
final class Notices {
    /// Three times the longest wait between two updates.
    static let stoppedAfterS = 180.0

    private let phone: Phone
    private var posted: Set<Notice> = []

    init(phone: Phone) {
        self.phone = phone
    }

    /// What an earlier process posted says nothing about this one.
    func withdrawStale() {
        for notice in Notice.allCases { phone.withdraw(notice) }
    }

    func update(to state: RecorderState) {
        let isRecording = state.shift?.paused == false
        let isFailing = state.failure != nil || state.problems.contains(where: \.preventsRecording)
        keep(.cannotRecord, posted: isRecording && isFailing)
        keep(.finishReminder, posted: isRecording && state.shift?.advice == .remind)
        keep(.pauseReminder, posted: state.shift?.paused == true, afterS: reminderAfterS())
        keep(.recordingStopped, posted: false)
        keep(.recordingStopped, posted: isRecording, afterS: Self.stoppedAfterS)
    }

    private func keep(_ notice: Notice, posted wanted: Bool, afterS: Double = 0) {
        if wanted, posted.insert(notice).inserted {
            phone.post(notice, afterS: afterS)
        } else if !wanted, posted.remove(notice) != nil {
            phone.withdraw(notice)
        }
    }
}
