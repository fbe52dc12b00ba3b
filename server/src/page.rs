//! The frame of the server's pages, and the page for anything that goes wrong. No page has a script, or loads anything.

use std::collections::HashMap;

use axum::extract::Request;
use axum::http::{HeaderValue, Uri, header};
use axum::middleware::Next;
use axum::response::{Html, Response};
use doorstep_protocol::Refusal;
use maud::{Markup, html};

pub fn framed(title: &str, beside_title: &Markup, body: &Markup) -> Html<String> {
    Html(doorstep_pages::sheet::page(title, beside_title, body, include_str!("page.css")))
}

/// The way from an address to the server's first page. It is relative, so that it holds behind a proxy that serves
/// all this under some path.
pub fn way_home(uri: &Uri) -> String {
    format!("./{}", "../".repeat(uri.path().matches('/').count().saturating_sub(1)))
}

/// An error's words as a sentence of their own.
pub fn sentence(words: &str) -> String {
    let (first, rest) = words.split_at(words.ceil_char_boundary(1));
    format!("{}{}.", first.to_uppercase(), rest.trim_end_matches('.'))
}

/// Phones and the command read JSON. At any other address it is a person who reads.
pub async fn refusals_as_pages(request: Request, next: Next) -> Response {
    let (path, home) = (request.uri().path(), way_home(request.uri()));
    let is_for_a_program = path.starts_with("/v1/") || path.starts_with("/staff/");
    let response = next.run(request).await;
    let Some(Refusal { error }) = response.extensions().get().filter(|_| !is_for_a_program).cloned() else {
        return response;
    };
    let body = html! { section { p.lead role="alert" { (sentence(&error)) } p { a href=(home) { "Go to the overview" } } } };
    let (mut parts, _) = response.into_parts();
    parts.headers.remove(header::CONTENT_LENGTH);
    parts.headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("text/html; charset=utf-8"));
    Response::from_parts(parts, framed("That did not work", &html! {}, &body).0.into())
}

/// The fields of a query or a form. Those that nobody asks for do no harm.
#[derive(Clone, Debug, Default)]
pub struct Fields(HashMap<String, String>);

impl Fields {
    pub fn of(encoded: &[u8]) -> Self {
        Self(form_urlencoded::parse(encoded).into_owned().collect())
    }

    /// Without the spaces around it, and empty if it is missing.
    pub fn get(&self, name: &str) -> &str {
        self.0.get(name).map_or("", |value| value.trim())
    }
}
