//! What `doorstep invite`, `publish` and `pull` ask of a server elsewhere. Each shows a staff password.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{FromRequestParts, Path, State};
use axum::http::request::Parts;
use axum::routing::{get, post};
use axum::{Json, Router};
use doorstep_protocol::{Asset, Shared as Recording};

use crate::phones::bearer;
use crate::summary::shift_id;
use crate::{App, Invitation, ServerError, Shared, now};

struct Staff;

impl FromRequestParts<Arc<App>> for Staff {
    type Rejection = ServerError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, ServerError> {
        let is_staff = app.database.is_staff_password(bearer(&parts.headers)).await?;
        is_staff
            .then_some(Self)
            .ok_or_else(|| app.limits.failed(ServerError::refused(401, "that is not a staff password")))
    }
}

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/staff/invites", post(invite))
        .route("/staff/assets", post(publish))
        .route("/staff/recordings", get(recordings))
        .route("/staff/recordings/{id}", get(recording))
}

async fn invite(
    State(app): Shared,
    _: Staff,
    Json(invitation): Json<Invitation>,
) -> Result<Json<String>, ServerError> {
    app.database.invite(invitation, now()).await.map(Json)
}

async fn publish(State(app): Shared, _: Staff, body: Body) -> Result<Json<Asset>, ServerError> {
    let mut content = app.limits.files.read(None, body).await?;
    app.database.publish(content.take()).await.map(Json)
}

async fn recordings(State(app): Shared, _: Staff) -> Result<Json<Vec<Recording>>, ServerError> {
    app.database.recordings(None).await.map(Json)
}

async fn recording(State(app): Shared, _: Staff, Path(id): Path<String>) -> Result<Vec<u8>, ServerError> {
    app.database.recording(&shift_id(&id)?, None).await
}
