//! What can go wrong, and how a client is told.

use std::net::SocketAddr;
use std::path::PathBuf;

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use doorstep_protocol::Refusal;
use doorstep_words::{Text, text};

/// Why something was not done.
#[derive(Debug, thiserror::Error)]
pub enum ServerError {
    /// The request is at fault. It has an HTTP status, and a sentence for whoever made it.
    #[error("{1}")]
    Refused(u16, Text),
    /// There are too many requests. It has the seconds to wait.
    #[error("{}", self.text())]
    TooMany(u64),
    /// The server has more work than it can take, or has logged a failure.
    #[error("{}", self.text())]
    Unavailable,
    /// The database failed.
    #[error("the database failed: {0}")]
    Database(sqlx::Error),
    /// Its tables could not be brought up to date, or a later release has changed them.
    #[error("the database does not fit this release: {0}")]
    Migration(sqlx::migrate::MigrateError),
    /// There is no such SQLite file.
    #[error("{}: there is no database here; `doorstep serve` makes one, and --database names another", .0.display())]
    NoDatabase(PathBuf),
    /// A file cannot be made.
    #[error("{}: {}", .0.display(), .1)]
    File(PathBuf, std::io::Error),
    /// The ledger cannot be read or written.
    #[error("the ledger {}: {}", .0.display(), .1)]
    Ledger(PathBuf, Box<Self>),
    /// A copy was to be put to use, and nothing says what has happened since it was made.
    #[error(
        "this is a backup, and its ledger {} is missing, so it would bring back what has been erased or revoked since. \
         Use `doorstep admin restore BACKUP`, with --database and the live database, --ledger and the ledger, or else --without-ledger",
        .0.display()
    )]
    NoLedger(PathBuf),
    /// Stored facts or figures cannot be read.
    #[error(transparent)]
    Stored(#[from] doorstep_core::FileError),
    /// The port cannot be had.
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, std::io::Error),
    /// The system refused something else, or stored bytes make no sense.
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

impl From<sqlx::Error> for ServerError {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(error)
    }
}

impl From<tokio::task::JoinError> for ServerError {
    fn from(error: tokio::task::JoinError) -> Self {
        Self::Io(error.into())
    }
}

impl ServerError {
    pub(crate) fn refused(status: u16, reason: impl Into<Text>) -> Self {
        Self::Refused(status, reason.into())
    }

    pub(crate) fn unknown_token() -> Self {
        Self::refused(401, text!(refusal_unknown_token))
    }

    /// What to tell a person. What only an operator or a developer can act on is in English.
    pub fn text(&self) -> Text {
        match self {
            Self::Refused(_, reason) => reason.clone(),
            Self::TooMany(wait_s) => text!(refusal_too_many, seconds = *wait_s),
            Self::Unavailable => text!(refusal_unavailable),
            other => other.to_string().into(),
        }
    }

    /// The only thing that the server logs. No request's content or sender is in it.
    pub(crate) fn log(&self) {
        eprintln!("{} error: {self}", crate::now());
    }
}

impl IntoResponse for ServerError {
    fn into_response(self) -> Response {
        let (status, wait_s) = match self {
            Self::Refused(status, _) => {
                (StatusCode::from_u16(status).unwrap_or(StatusCode::BAD_REQUEST), None)
            }
            Self::TooMany(wait_s) => (StatusCode::TOO_MANY_REQUESTS, Some(wait_s)),
            Self::Unavailable => (StatusCode::SERVICE_UNAVAILABLE, Some(30)),
            _ => {
                self.log();
                return Self::Unavailable.into_response();
            }
        };
        let wait = wait_s.map(|seconds| [(header::RETRY_AFTER, seconds.to_string())]);
        let scheme = (status == StatusCode::UNAUTHORIZED)
            .then_some([(header::WWW_AUTHENTICATE, "Bearer realm=\"doorstep\"")]);
        // A request for a page gets the same words as a page.
        (status, wait, scheme, Extension(self.text()), Json(refusal(&self.text()))).into_response()
    }
}

/// A message `refusal_x` has the code `x`. Any other refusal is of a request that no sound app makes.
fn refusal(reason: &Text) -> Refusal {
    let coded = match reason {
        Text::Message { id, arguments } => id.strip_prefix("refusal_").map(|code| (code, arguments.values())),
        _ => None,
    };
    let (code, arguments) = coded.unwrap_or(("invalid", <_>::default()));
    Refusal {
        error: reason.to_string(),
        code: code.into(),
        arguments: arguments.map(ToString::to_string).collect(),
    }
}
