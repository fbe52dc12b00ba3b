//! Plays the server's part. No request is ever sent.

use doorstep_store::{Outcome, Request, Task};
use serde_json::{Value, json};

use crate::app::App;

pub const ADDRESS: &str = "https://union.example";

pub fn body(request: &Request) -> Value {
    serde_json::from_slice(&request.body).unwrap()
}

pub fn response(status: u16, retry_after: Option<&str>, body: &str) -> Outcome {
    Outcome::Response { status, retry_after: retry_after.map(str::to_owned), body: body.into() }
}

/// As the server itself refuses.
pub fn refusal(status: u16) -> Outcome {
    response(status, None, r#"{"error":"no"}"#)
}

pub fn acknowledgement(request: &Request) -> Outcome {
    let echo = json!({"shift": request.url.rsplit('/').next(), "revision": body(request)["revision"]});
    response(200, None, &echo.to_string())
}

impl App {
    pub fn join(&mut self) {
        self.store().set_server(ADDRESS, "token").unwrap();
        self.store().set_consent(true).unwrap();
    }

    pub fn task(&mut self) -> Task {
        self.at(|store, now| store.next_upload(now.wall)).unwrap()
    }

    #[track_caller]
    pub fn request(&mut self) -> Request {
        match self.task() {
            Task::Send(request) => request,
            other => panic!("nothing to send: {other:?}"),
        }
    }

    #[track_caller]
    pub fn wait_s(&mut self) -> usize {
        match self.task() {
            Task::Wait(wait) => wait.as_secs() as usize,
            other => panic!("no wait: {other:?}"),
        }
    }

    pub fn answer(&mut self, request: &Request, outcome: &Outcome) {
        self.at(|store, now| store.report_upload(request.ticket, outcome, now.wall)).unwrap();
    }

    #[track_caller]
    pub fn exchange(&mut self, outcome: &Outcome) -> Request {
        let request = self.request();
        self.answer(&request, outcome);
        request
    }

    /// Acknowledges the next request, and returns its body.
    #[track_caller]
    pub fn upload(&mut self) -> Value {
        let request = self.request();
        self.answer(&request, &acknowledgement(&request));
        body(&request)
    }
}
