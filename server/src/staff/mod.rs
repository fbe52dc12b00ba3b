//! What staff reach: the overview in a browser, and a few calls for the `doorstep` command.

mod commands;
mod login;

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, Query, State};
use axum::http::header;
use axum::response::{Html, IntoResponse};
use axum::routing::{get, post};

use self::login::LoggedIn;
use crate::overview::{Filter, View, csv, page};
use crate::{App, ServerError, Shared};

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/", get(overview))
        .route("/export/{table}", get(export))
        .route("/login", get(async || login::form(None)).post(login::log_in))
        .route("/logout", post(login::log_out))
        .merge(commands::routes())
}

async fn view(app: Arc<App>, filter: Filter) -> Result<View, ServerError> {
    let (count, is_current) = crate::overview::latest(app).await;
    tokio::task::spawn_blocking(move || View::new(&count, filter, is_current)).await?
}

async fn overview(
    State(app): Shared,
    _: LoggedIn,
    Query(filter): Query<Filter>,
) -> Result<Html<String>, ServerError> {
    Ok(Html(page(&view(app, filter).await?)))
}

async fn export(
    State(app): Shared,
    _: LoggedIn,
    Path(table): Path<String>,
    Query(filter): Query<Filter>,
) -> Result<impl IntoResponse, ServerError> {
    let content = csv(&view(app, filter).await?, &table)?;
    Ok((
        [(header::CONTENT_TYPE, "text/csv; charset=utf-8"), (header::CONTENT_DISPOSITION, "attachment")],
        content,
    ))
}
