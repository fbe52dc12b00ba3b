//! What can go wrong. No message holds a position.

use std::io::{self, ErrorKind};

use doorstep_core::{FileError, RecordingError};
use doorstep_protocol::journal::JournalError;
use doorstep_protocol::{NoShiftId, UnsafeAddress};

/// Why the store could not do something. Nothing that it held has been lost.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// There is no room. Samples are kept in memory, and written as soon as there is.
    #[error("the phone's storage is full")]
    Full,
    /// Any other failure to read or write.
    #[error("the phone's storage failed: {0}")]
    Io(io::Error),
    /// Another store has the folder open.
    #[error("the folder is already open: keep one store for the whole app")]
    InUse,
    /// A journal cannot be read.
    #[error(transparent)]
    Journal(#[from] JournalError),
    /// Another of the store's files cannot be read.
    #[error("the store's file {0} is damaged")]
    Damaged(&'static str),
    /// A later release wrote another of the store's files.
    #[error("the store's file {0} is from a later release: upgrade Doorstep")]
    NewerFormat(&'static str),
    /// A model or a map pack was refused.
    #[error(transparent)]
    File(#[from] FileError),
    /// A shift cannot be analysed.
    #[error(transparent)]
    Recording(#[from] RecordingError),
    /// No shift is being recorded.
    #[error("no shift is running")]
    NotRunning,
    /// A shift is being recorded, or waits to be resumed.
    #[error("a shift is running: resume or finish it first")]
    Running,
    /// No shift has that id.
    #[error("there is no such shift")]
    NoSuchShift,
    /// An argument makes no sense.
    #[error("{0}")]
    Invalid(&'static str),
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => Self::Full,
            _ => Self::Io(error),
        }
    }
}

impl From<NoShiftId> for StoreError {
    fn from(_: NoShiftId) -> Self {
        Self::NoSuchShift
    }
}

impl From<UnsafeAddress> for StoreError {
    fn from(_: UnsafeAddress) -> Self {
        Self::Invalid("the server's address must start with https://, and have no query or user name")
    }
}
