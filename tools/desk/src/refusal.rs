//! Errors as the page shows them: a status, and a sentence.

use axum::extract::multipart::MultipartError;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use doorstep_core::RecordingError;
use doorstep_folder::{FolderError, Problem};
use doorstep_review::EditError;
use doorstep_review::platform::TimesError;

#[derive(Debug)]
pub struct Refusal {
    status: StatusCode,
    pub text: String,
}

impl Refusal {
    pub fn new(text: &impl ToString) -> Self {
        Self { status: StatusCode::UNPROCESSABLE_ENTITY, text: text.to_string() }
    }

    /// The page answers this by showing the labels as they are now.
    pub fn changed_elsewhere() -> Self {
        Self { status: StatusCode::CONFLICT, text: Problem::ChangedElsewhere.to_string() }
    }
}

impl From<FolderError> for Refusal {
    fn from(error: FolderError) -> Self {
        match error {
            FolderError::At { problem: Problem::ChangedElsewhere, .. } => Self::changed_elsewhere(),
            other => Self::new(&other),
        }
    }
}

impl From<EditError> for Refusal {
    fn from(error: EditError) -> Self {
        match error {
            // The page answers this by asking whether to go ahead.
            EditError::FarApart(_) => {
                Self { status: StatusCode::PRECONDITION_REQUIRED, text: error.to_string() }
            }
            other => Self::new(&other),
        }
    }
}

macro_rules! refuse_in_own_words {
    ($($error:ty),*) => {$(
        impl From<$error> for Refusal {
            fn from(error: $error) -> Self {
                Self::new(&error)
            }
        }
    )*};
}
refuse_in_own_words!(MultipartError, RecordingError, TimesError, std::io::Error);

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, self.text).into_response()
    }
}
