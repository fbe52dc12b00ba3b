//! The upload queue's side of the API.

use std::collections::HashMap;

use doorstep_store::{Blocked, Outcome, Request, Task};

/// What the app should do next.
#[derive(Clone, Debug, uniffi::Enum)]
pub enum UploadTask {
    /// Perform this request, following no redirect, and report the outcome.
    Send {
        /// Perform it, following no redirect, and report what came of it.
        request: UploadRequest,
    },
    /// Ask again later.
    Wait {
        /// After this long.
        seconds: u32,
    },
    /// Nothing can be sent until the app does something.
    Blocked {
        /// What stands in the way.
        reason: Blocked,
    },
    /// The server has all that can be sent.
    Done,
}

/// An HTTP request.
#[derive(Clone, Debug, uniffi::Record)]
pub struct UploadRequest {
    /// Names it when its outcome is reported.
    pub ticket: u64,
    /// The HTTP method, in capitals.
    pub method: String,
    /// The whole address, with its scheme.
    pub url: String,
    /// Send these and no others: a phone's make or language must not leave it.
    pub headers: HashMap<String, String>,
    /// Empty if the request has none.
    pub body: Vec<u8>,
}

/// What came of a request.
#[derive(Clone, Debug, uniffi::Enum)]
pub enum UploadOutcome {
    /// No answer came.
    NoNetwork,
    /// An answer came, from the server or from something in between.
    Response {
        /// The status code.
        status: u16,
        /// The `Retry-After` header.
        retry_after: Option<String>,
        /// The body. For an upload, its first few kilobytes are enough.
        body: Vec<u8>,
    },
}

/// Whether the server has a shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq, uniffi::Enum)]
pub enum UploadState {
    /// There is nothing to send yet, or the shift dates from before an erasure.
    NotReady,
    /// It is in the queue.
    Waiting,
    /// The server has its present summary.
    Sent,
    /// The server refused it. It is kept, and sent again once it changes or on `retry_uploads`.
    SetAside {
        /// The status code of the refusal.
        status: u16,
    },
}

impl From<Request> for UploadRequest {
    fn from(Request { ticket, method, url, headers, body }: Request) -> Self {
        let headers = headers.into_iter().map(|(name, value)| (name.to_owned(), value)).collect();
        Self { ticket, method: method.to_owned(), url, headers, body }
    }
}

impl From<Task> for UploadTask {
    fn from(task: Task) -> Self {
        match task {
            Task::Send(request) => Self::Send { request: request.into() },
            Task::Wait(duration) => Self::Wait { seconds: duration.as_secs() as u32 },
            Task::Blocked(reason) => Self::Blocked { reason },
            Task::Done => Self::Done,
        }
    }
}

impl From<UploadOutcome> for Outcome {
    fn from(outcome: UploadOutcome) -> Self {
        match outcome {
            UploadOutcome::NoNetwork => Self::NoNetwork,
            UploadOutcome::Response { status, retry_after, body } => {
                Self::Response { status, retry_after, body }
            }
        }
    }
}

impl From<doorstep_store::UploadState> for UploadState {
    fn from(state: doorstep_store::UploadState) -> Self {
        match state {
            doorstep_store::UploadState::NotReady => Self::NotReady,
            doorstep_store::UploadState::Waiting => Self::Waiting,
            doorstep_store::UploadState::Sent => Self::Sent,
            doorstep_store::UploadState::SetAside(status) => Self::SetAside { status },
        }
    }
}
