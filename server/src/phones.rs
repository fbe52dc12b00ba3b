//! The API for phones. `openapi.json` describes it.

use std::collections::HashMap;
use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::extract::{FromRequestParts, Path, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use axum::response::{Html, IntoResponse};
use axum::routing::{get, post, put};
use axum::{Json, Router};
use doorstep_store::protocol::{
    Acknowledgement, Assets, Erased, JOIN_PATH, Joined, Shared as Recording, Terms,
};
use maud::html;
use tokio::sync::Mutex;

use crate::summary::shift_id;
use crate::{App, Checked, Courier, ServerError, Shared, now};

type Answer<T> = Result<Json<T>, ServerError>;
const ERASED: Json<Erased> = Json(Erased { erased: true });
const JSON: [(header::HeaderName, &str); 1] = [(header::CONTENT_TYPE, "application/json")];

/// The published files by their checksums, so that a crowd of phones shares one copy of each.
#[derive(Default)]
pub struct Downloads(Mutex<HashMap<String, Bytes>>);

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route(&format!("{JOIN_PATH}{{code}}"), get(async || invitation()))
        .route("/v1/openapi.json", get(async || (JSON, include_str!("../openapi.json"))))
        .route("/v1/terms", get(terms))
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

/// What a camera app opens when it reads the QR code. Opening it uses nothing up.
fn invitation() -> Html<String> {
    let body = html! {
        section {
            p.lead { "Copy this page’s address. Then open your courier app, choose to join a server, and paste it there." }
            p { "The app shows what would be sent to your union, and sends nothing until you agree." }
        }
    };
    Html(doorstep_pages::sheet::page("You are invited", &html! {}, &body, ""))
}

async fn terms(State(app): Shared) -> Answer<Terms> {
    Ok(Json(app.database.settings().await?.terms()))
}

async fn join(State(app): Shared, body: Body) -> Answer<Joined> {
    let (body, _room) = app.limits.strangers.read(body).await?;
    let joining = serde_json::from_slice(&body)
        .map_err(|error| ServerError::refused(400, format!("this is not a request to join: {error}")))?;
    app.database.join(&joining, now()).await.map(Json).map_err(|error| app.limits.failed(error))
}

async fn upload(
    State(app): Shared,
    courier: Courier,
    Path(id): Path<String>,
    body: Body,
) -> Answer<Acknowledgement> {
    let (body, _room) = app.limits.summaries.read(body).await?;
    let upload = Checked::read(&id, &body, now())?;
    drop(body);
    let acknowledgement = Acknowledgement { shift: id, revision: upload.revision };
    app.intake.store(courier, upload).await.map(|()| Json(acknowledgement))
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
    let (journal, _room) = app.limits.files.read(body).await?;
    app.database.share(&courier, &id, journal, now()).await.map(Json)
}

async fn own_recording(
    State(app): Shared,
    courier: Courier,
    Path(id): Path<String>,
) -> Result<Vec<u8>, ServerError> {
    let _room = app.limits.files.reserve(usize::MAX).await?;
    app.database.recording(&shift_id(&id)?, Some(&courier)).await
}

async fn unshare(State(app): Shared, courier: Courier, Path(id): Path<String>) -> Answer<Erased> {
    app.database.unshare(&courier, &shift_id(&id)?).await.map(|()| ERASED)
}

async fn assets(State(app): Shared, _: Courier) -> Answer<Assets> {
    Ok(Json(Assets { assets: app.database.assets().await? }))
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
