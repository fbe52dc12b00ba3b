//! What can be wrong with a labels file.

use doorstep_core::Span;
use doorstep_words::{Text, text};

use crate::VERSION;

/// Why a labels file cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum LabelsError {
    /// It is not the expected JSON.
    Malformed(serde_json::Error),
    /// A later release wrote it.
    UnknownVersion(u32),
    /// A key is one letter away from one that the file lacks.
    Misspelt(String, &'static str),
    /// A span has no length or overlaps another.
    BadSpan(Span),
}

impl From<&LabelsError> for Text {
    fn from(error: &LabelsError) -> Self {
        match error {
            LabelsError::Malformed(cause) => text!(labels_malformed, cause = cause.to_string()),
            LabelsError::UnknownVersion(found) => text!(labels_newer, found = *found, supported = VERSION),
            LabelsError::Misspelt(key, known) => text!(labels_misspelt, key, known),
            LabelsError::BadSpan(span) => text!(labels_bad_span, start = span.start.to_string()),
        }
    }
}
