//! Keeps other sites, and other users of this computer, away from the folder.
//!
//! The secret in the address is enough for that. The host and the origin are checked too, in case
//! it leaks: a site that has pointed its own name at this computer still sends that name.

use std::io;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use doorstep_words::{Language, say};

/// No script but our own runs, and none can turn text into markup.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

#[derive(Clone)]
pub struct Guard {
    pub secret: String,
    port: u16,
}

impl Guard {
    pub fn new(port: u16) -> io::Result<Self> {
        let random = || getrandom::u64().map_err(|error| io::Error::other(error.to_string()));
        Ok(Self { secret: format!("{:016x}{:016x}", random()?, random()?), port })
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.port, self.secret)
    }

    fn admits(&self, request: &Request) -> bool {
        let text = |name: &str| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
        let is_own =
            |host: &str| ["127.0.0.1", "localhost"].iter().any(|own| host == format!("{own}:{}", self.port));
        text("host").is_some_and(is_own)
            && text("origin").is_none_or(|origin| origin.strip_prefix("http://").is_some_and(is_own))
            && text("sec-fetch-site").is_none_or(|site| ["same-origin", "none"].contains(&site))
    }
}

pub async fn check(State(guard): State<Guard>, request: Request, next: Next) -> Response {
    let mut response = if guard.admits(&request) { next.run(request).await } else { lost(request).await };
    let headers = response.headers_mut();
    headers.entry(header::CONTENT_SECURITY_POLICY).or_insert(HeaderValue::from_static(POLICY));
    // A link to OpenStreetMap must not carry the secret there.
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}

pub async fn lost(request: Request) -> Response {
    (StatusCode::FORBIDDEN, say!(Language::of_browser(request.headers()), desk_old_address)).into_response()
}
