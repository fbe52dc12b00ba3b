//! Numbers that a platform needs too, so that each is written once.

/// The largest answer that a server gives. Read no more than this.
#[uniffi::export]
pub fn max_answer_bytes() -> u32 {
    doorstep_protocol::MAX_FILE_BYTES as u32
}

/// After how long a courier who stands still or has paused is reminded to finish.
#[uniffi::export]
pub fn reminder_after_s() -> f64 {
    doorstep_store::REMIND_AFTER_STILL_S
}
