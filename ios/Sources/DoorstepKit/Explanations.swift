import DoorstepCore
import Foundation

extension DoorstepError {
    /// What to tell the courier, in the app's language.
    public var explanation: String {
        switch self {
        case .StorageFull: Tell.phoneErrorStorageFull
        case .Storage: Tell.phoneErrorStorage
        case .InUse: Tell.phoneErrorInUse
        case .Damaged: Tell.phoneErrorDamaged
        case .NewerFormat: Tell.phoneErrorNewerFormat
        case .NotRunning: Tell.phoneErrorNotRunning
        case .AlreadyRunning: Tell.phoneErrorAlreadyRunning
        case .NoSuchShift: Tell.phoneErrorNoSuchShift
        case .Invalid: Tell.phoneErrorInvalid
        case .Internal: Tell.phoneErrorInternal
        }
    }
}

extension ServerError: LocalizedError {
    public var errorDescription: String? {
        switch self {
        case .unreachable: Tell.phoneUnreachable
        case .refused(let words): words
        }
    }

    /// A code that this release does not know keeps the server's English words.
    init(reason: String, code: String, arguments: [String]) {
        let words: String? =
            switch code {
            case "unknown_token": Tell.refusalUnknownToken
            case "bad_invitation": Tell.refusalBadInvitation
            case "bad_recovery_code": Tell.refusalBadRecoveryCode
            case "stale_consent": Tell.refusalStaleConsent
            case "would_orphan": Tell.refusalWouldOrphan(pseudonym: arguments.first ?? "")
            case "unfinished_recording": Tell.refusalUnfinishedRecording
            case "recording_gone": Tell.refusalRecordingGone
            case "recording_erased": Tell.refusalRecordingErased
            case "recordings_full": Tell.refusalRecordingsFull
            case "no_recording": Tell.refusalNoRecording
            case "taken": Tell.refusalTaken
            case "too_large": Tell.refusalTooLarge(bytes: arguments.first ?? "")
            default: nil
            }
        self = .refused(words.map { $0.prefix(1).uppercased() + $0.dropFirst() + "." } ?? reason)
    }
}
