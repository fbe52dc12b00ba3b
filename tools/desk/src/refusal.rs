//! Errors as the page shows them: a status, and something to say.

use axum::Json;
use axum::extract::multipart::MultipartError;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use doorstep_core::RecordingError;
use doorstep_folder::{FolderError, Problem};
use doorstep_review::EditError;
use doorstep_review::platform::TimesError;
use doorstep_words::{Text, text};

#[derive(Debug)]
pub struct Refusal {
    pub status: StatusCode,
    pub text: Text,
}

impl Refusal {
    pub fn new(text: impl Into<Text>) -> Self {
        Self { status: StatusCode::UNPROCESSABLE_ENTITY, text: text.into() }
    }

    /// The page answers this by showing the labels as they are now.
    pub fn changed_elsewhere() -> Self {
        Self { status: StatusCode::CONFLICT, text: Text::from(&Problem::ChangedElsewhere) }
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
                Self { status: StatusCode::PRECONDITION_REQUIRED, text: Text::from(&error) }
            }
            other => Self::new(&other),
        }
    }
}

impl From<MultipartError> for Refusal {
    fn from(_: MultipartError) -> Self {
        Self::new(text!(upload_cut_off))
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
refuse_in_own_words!(RecordingError, TimesError, std::io::Error);

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, Json(self.text)).into_response()
    }
}
