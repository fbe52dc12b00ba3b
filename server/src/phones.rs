//! The API for phones. `openapi.json` describes it.

use std::collections::HashMap;
use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::extract::{FromRequestParts, Path, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use axum::response::IntoResponse;
use axum::routing::{get, post, put};
use axum::{Json, Router};
use doorstep_protocol::{Acknowledgement, Assets, Erased, Joined, News, Shared as Recording, Terms};
use serde::Serialize;
use tokio::sync::Mutex;

use crate::summary::shift_id;
use crate::{App, Checked, Courier, ServerError, Shared, now};

type Answer<T> = Result<Json<T>, ServerError>;
const ERASED: Json<Erased> = Json(Erased { erased: true });
const JSON: [(header::HeaderName, &str); 1] = [(header::CONTENT_TYPE, "application/json")];

/// The published files by their checksums, so that a crowd of phones shares one copy of each.
#[derive(Default)]
pub struct Downloads(Mutex<HashMap<String, Bytes>>);

/// An answer with the keys of [`News`] beside its own.
#[derive(Serialize)]
struct WithNews<T> {
    #[serde(flatten)]
    answer: T,
    #[serde(flatten)]
    news: News,
}

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/v1/openapi.json", get(async || (JSON, include_str!("../openapi.json"))))
        .route("/v1/terms", get(terms))
        .route("/v1/platforms", get(platforms))
        .route("/v1/devices", post(join))
        .route("/v1/shifts/{id}", put(upload))
        .route("/v1/me", get(export).delete(erase))
        .route("/v1/recordings/{id}", put(share).get(own_recording).delete(unshare))
        .route("/v1/assets", get(assets))
        .route("/v1/assets/{sha256}", get(asset))
}

/// The secret in a request's `Authorization` header, or nothing.
pub fn bearer(headers: &HeaderMap) -> &str {
    let value = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
    value.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).map_or("", |(_, secret)| secret.trim())
}

/// This is settled before any body is read.
impl FromRequestParts<Arc<App>> for Courier {
    type Rejection = ServerError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, ServerError> {
        let courier =
            app.database.courier(bearer(&parts.headers)).await.map_err(|error| app.limits.failed(error))?;
        app.limits.admit(courier.id).map(|()| courier)
    }
}

async fn terms(State(app): Shared) -> Answer<Terms> {
    app.database.terms().await.map(Json)
}

async fn platforms(State(app): Shared) -> Answer<News> {
    app.database.news().await.map(Json)
}

async fn join(State(app): Shared, body: Body) -> Answer<WithNews<Joined>> {
    let joining = serde_json::from_slice(&app.limits.strangers.read(None, body).await?.bytes)
        .map_err(|error| ServerError::refused(400, format!("this is not a request to join: {error}")))?;
    let answer = app.database.join(&joining, now()).await.map_err(|error| app.limits.failed(error))?;
    app.joined.notify_one();
    Ok(Json(WithNews { answer, news: app.database.news().await? }))
}

async fn upload(
    State(app): Shared,
    courier: Courier,
    Path(id): Path<String>,
    body: Body,
) -> Answer<WithNews<Acknowledgement>> {
    let mut body = app.limits.summaries.read(Some(courier.id), body).await?;
    let upload = Checked::read(&id, &body.take(), now())?;
    let answer = Acknowledgement { shift: id, revision: upload.revision };
    let restored = app.intake.store(courier, upload).await?;
    Ok(Json(WithNews { answer, news: News { platforms: None, restored } }))
}

async fn export(State(app): Shared, courier: Courier) -> Result<impl IntoResponse, ServerError> {
    Ok((JSON, Body::from_stream(app.database.export(&courier).await?)))
}

async fn erase(State(app): Shared, headers: HeaderMap) -> Answer<Erased> {
    app.database.erase(bearer(&headers)).await.map(|()| ERASED).map_err(|error| app.limits.failed(error))
}

async fn share(
    State(app): Shared,
    courier: Courier,
    Path(id): Path<String>,
    body: Body,
) -> Answer<Recording> {
    let id = shift_id(&id)?;
    let mut journal = app.limits.files.read(Some(courier.id), body).await?;
    app.database.share(&courier, &id, journal.take(), now()).await.map(Json)
}

async fn own_recording(
    State(app): Shared,
    courier: Courier,
    Path(id): Path<String>,
) -> Result<Bytes, ServerError> {
    app.limits.files.answer(courier.id, app.database.recording(&shift_id(&id)?, Some(&courier))).await
}

async fn unshare(State(app): Shared, courier: Courier, Path(id): Path<String>) -> Answer<Erased> {
    app.database.unshare(&courier, &shift_id(&id)?).await.map(|()| ERASED)
}

async fn assets(State(app): Shared, _: Courier) -> Answer<WithNews<Assets>> {
    let answer = Assets { assets: app.database.assets().await? };
    Ok(Json(WithNews { answer, news: app.database.news().await? }))
}

async fn asset(State(app): Shared, _: Courier, Path(sha256): Path<String>) -> Result<Bytes, ServerError> {
    let published = app.database.assets().await?;
    let is_published = |sha256: &String| published.iter().any(|asset| asset.sha256 == *sha256);
    if !is_published(&sha256) {
        return Err(ServerError::refused(404, "no model or map with that checksum is published"));
    }
    let mut held = app.downloads.0.lock().await;
    held.retain(|sha256, _| is_published(sha256));
    if !held.contains_key(&sha256) {
        held.insert(sha256.clone(), app.database.asset(&sha256).await?.into());
    }
    Ok(held[&sha256].clone())
}
