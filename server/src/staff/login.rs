//! Logging in and out. The session's cookie only ever lets a browser read.

use std::sync::Arc;

use axum::Form;
use axum::body::Body;
use axum::extract::{FromRequest, FromRequestParts, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use maud::html;
use serde::Deserialize;

use crate::{App, ServerError, Shared, now, overview};

const COOKIE: &str = "doorstep_session";

/// Only a request of a member of staff gets this far.
pub struct LoggedIn;

#[derive(Deserialize)]
struct Credentials {
    name: String,
    password: String,
}

fn session(headers: &HeaderMap) -> &str {
    let cookies = headers
        .get_all(header::COOKIE)
        .iter()
        .filter_map(|line| line.to_str().ok())
        .flat_map(|line| line.split(';'));
    let mut own = cookies.filter_map(|cookie| cookie.trim().strip_prefix(COOKIE)?.strip_prefix('='));
    own.next().unwrap_or_default()
}

impl FromRequestParts<Arc<App>> for LoggedIn {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Response> {
        // Relative, so that it holds behind a proxy that serves all this under some path.
        let login = if parts.uri.path() == "/" { "login" } else { "../login" };
        match app.database.is_logged_in(session(&parts.headers), now()).await {
            Ok(true) => Ok(Self),
            Ok(false) => Err(Redirect::to(login).into_response()),
            Err(error) => Err(error.into_response()),
        }
    }
}

pub fn form(problem: Option<&str>) -> Html<String> {
    let body = html! {
        section.login {
            @if let Some(problem) = problem { p.warning role="alert" { (problem) } }
            form method="post" action="login" {
                label { "Name" input name="name" autocomplete="username" required autofocus; }
                label { "Password" input name="password" type="password" autocomplete="current-password" required; }
                button { "Log in" }
            }
            p.aside { "Whoever runs this server can give you an account, or a new password." }
        }
    };
    Html(doorstep_pages::sheet::page("For union staff", &html! {}, &body, overview::STYLE))
}

pub async fn log_in(State(app): Shared, request: Request) -> Result<Response, ServerError> {
    let (parts, body) = request.into_parts();
    let (body, _room) = app.limits.strangers.read(body).await?;
    let sent = Form::<Credentials>::from_request(Request::from_parts(parts, Body::from(body)), &()).await;
    let Form(Credentials { name, password }) =
        sent.map_err(|_| ServerError::refused(400, "this is not the login form"))?;
    let Some(session) = app.database.log_in(&name, &password, now()).await? else {
        return Ok(
            match app.limits.failed(ServerError::refused(403, "That name and password do not match.")) {
                ServerError::Refused(_, problem) => {
                    (StatusCode::FORBIDDEN, form(Some(&problem))).into_response()
                }
                too_many => too_many.into_response(),
            },
        );
    };
    let secure = if app.database.settings().await?.url.starts_with("https:") { "; Secure" } else { "" };
    let cookie = format!("{COOKIE}={session}; HttpOnly; SameSite=Strict{secure}");
    Ok(([(header::SET_COOKIE, cookie)], Redirect::to("./")).into_response())
}

pub async fn log_out(State(app): Shared, headers: HeaderMap) -> Result<Redirect, ServerError> {
    app.database.log_out(session(&headers)).await.map(|()| Redirect::to("login"))
}
