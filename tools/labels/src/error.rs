//! What can be wrong with a labels file.

use doorstep_core::Span;

use crate::VERSION;

/// Why a labels file cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum LabelsError {
    /// It is not the expected JSON.
    #[error("this is not a labels file: {0}")]
    Malformed(serde_json::Error),
    /// A later release wrote it.
    #[error(
        "this labels file has version {0}, and this release reads up to version {VERSION}: upgrade Doorstep"
    )]
    UnknownVersion(u32),
    /// A key is one letter away from one that the file lacks.
    #[error(
        "the key {0:?} is unknown: write {1:?} if that is meant, or else give it a name that is less like it"
    )]
    Misspelt(String, &'static str),
    /// A span has no length or overlaps another.
    #[error("the span that starts at {} is empty or overlaps the next", .0.start)]
    BadSpan(Span),
}
