//! What can go wrong, and how a client is told.

use std::net::SocketAddr;
use std::path::PathBuf;

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use doorstep_store::protocol::Refusal;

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

impl From<doorstep_store::StoreError> for ServerError {
    fn from(error: doorstep_store::StoreError) -> Self {
        std::io::Error::other(error).into()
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
            "this phone's token is not valid: join again, with the recovery code if you have it",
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
        (status, wait, scheme, Json(Refusal { error: self.to_string() })).into_response()
    }
}
