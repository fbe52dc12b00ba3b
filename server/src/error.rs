//! What can go wrong, and how a client is told.

use std::net::SocketAddr;
use std::path::PathBuf;

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use doorstep_protocol::Refusal;

/// Why something was not done.
#[derive(Debug, thiserror::Error)]
pub enum ServerError {
    /// The request is at fault. It has an HTTP status, and a sentence for whoever made it.
    #[error("{1}")]
    Refused(u16, String),
    /// There are too many requests. It has the seconds to wait.
    #[error("too many requests: try again in {0} s")]
    TooMany(u64),
    /// The server has more work than it can take, or has logged a failure.
    #[error("the server cannot do this just now: try again later")]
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
    pub(crate) fn refused(status: u16, reason: impl Into<String>) -> Self {
        Self::Refused(status, reason.into())
    }

    pub(crate) fn unknown_token() -> Self {
        Self::refused(
            401,
            "this phone's token is not valid: join again with your recovery code, or ask your union for a new one",
        )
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
        let refusal = Refusal { error: self.to_string() };
        (status, wait, scheme, Extension(refusal.clone()), Json(refusal)).into_response()
    }
}
