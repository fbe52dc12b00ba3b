//! What staff reach: the overview and its set-up in a browser, and a few calls for the `doorstep` command.

mod commands;
mod login;
mod setup;
mod steps;

use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, Path, RawQuery, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use maud::{Markup, html};

use self::login::LoggedIn;
use self::steps::{Reply, Steps};
use crate::overview::{self, Overview};
use crate::{App, ServerError, Shared, now, page};

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/", get(overview))
        .route("/export/{table}", get(export))
        .route("/setup", get(setup::show).post(setup::change))
        .route("/setup-map", post(setup::add_map).layer(DefaultBodyLimit::disable()))
        .route("/login", get(login::show).post(login::log_in))
        .route("/logout", post(login::log_out))
        .merge(commands::routes())
}

/// The links at the top of a page, one of which leads to the other page.
fn navigation(other: &str, name: &str) -> Markup {
    html! { div.nav { a href=(other) { (name) } form method="post" action="logout" { button.quiet { "Log out" } } } }
}

async fn overview(
    State(app): Shared,
    staff: LoggedIn,
    RawQuery(query): RawQuery,
) -> Result<Response, ServerError> {
    let overview = Overview::load(app.clone(), &query.unwrap_or_default()).await?;
    let body = html! {
        @if let Some(doubt) = app.database.doubt_about_the_clock(now()).await? { p.warning { (doubt) } }
        @if app.database.is_ledger_behind().await? {
            p.warning { "The server cannot write its ledger, so a restore would bring back what has been erased lately. Ask whoever runs the server to look at its log." }
        }
        (overview::body(&overview))
        @if overview.has_nothing() { (Steps::load(&app, &staff).await?.markup(&Reply::None)) }
    };
    let status = if overview.filter.is_offered { StatusCode::OK } else { StatusCode::NOT_FOUND };
    Ok((status, page::framed("Where couriers wait", &navigation("setup", "Set-up"), &body)).into_response())
}

async fn export(
    State(app): Shared,
    _: LoggedIn,
    Path(table): Path<String>,
    RawQuery(query): RawQuery,
) -> Result<impl IntoResponse, ServerError> {
    let download = overview::download(&Overview::load(app, &query.unwrap_or_default()).await?, &table)?;
    let kind = "text/csv; charset=utf-8".to_owned();
    Ok((
        [(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, download.disposition)],
        download.content,
    ))
}
