//! What can be wrong with a journal.

/// Why a journal cannot be read. The file is left as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum JournalError {
    /// The file is something else, or ends before its shift starts.
    #[error("this is not a Doorstep shift journal, or it is cut off at its very start")]
    NotAJournal,
    /// A later release wrote it.
    #[error("this shift journal has format version {0}, which this release cannot read: upgrade Doorstep")]
    NewerFormat(u16),
    /// A part before its end fails its checksum or makes no sense.
    #[error(
        "this shift journal is damaged at byte {0}, so none of it is used: if it is a copy, export it again"
    )]
    Damaged(usize),
    /// It holds far more than any shift.
    #[error("this shift journal is past the limit of 2 million samples or 20,000 other entries")]
    TooMany,
}
