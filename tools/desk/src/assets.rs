//! Sends the page's own files, and those that it has written into the folder.

use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use doorstep_folder::disk;
use doorstep_pages::sheet;
use doorstep_retrain as training;
use doorstep_retrain::KeptModels;

use crate::refusal::Refusal;
use crate::state::Shared;

macro_rules! embed {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../web/", $name)))),*] };
}

const FILES: &[(&str, &str)] = embed![
    "actions.js",
    "add.js",
    "api.js",
    "clock.js",
    "dialogs.js",
    "dom.js",
    "heading.js",
    "home.js",
    "icon.svg",
    "jobs.js",
    "main.js",
    "map.js",
    "models.js",
    "notices.js",
    "panel.js",
    "removals.js",
    "session.js",
    "shift.js",
    "stops.js",
    "timeline.js",
    "tools.js",
    "viewport.js",
    "words.js",
    "base.css",
    "home.css",
    "map.css",
    "shift.css",
    "timeline.css",
];

pub async fn page() -> Html<&'static str> {
    Html(include_str!("../web/index.html"))
}

pub async fn embedded(Path(name): Path<String>) -> Response {
    let Some((_, content)) = FILES.iter().find(|(own, _)| *own == name) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let kind = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    ([(header::CONTENT_TYPE, kind)], *content).into_response()
}

pub async fn model(
    State(workplace): Shared,
    Path((id, part)): Path<(String, String)>,
) -> Result<Response, Refusal> {
    let model = KeptModels(&workplace.folder()).path(&id);
    let path = match &*part {
        "comparison" => return written_page(&disk::beside(&model, training::PAGE)).await,
        "card" => disk::beside(&model, training::CARD),
        "file" => model,
        _ => return Ok(StatusCode::NOT_FOUND.into_response()),
    };
    let saved_as = format!("attachment; filename=\"{}\"", disk::name_of(&path));
    Ok(([(header::CONTENT_DISPOSITION, saved_as)], tokio::fs::read(path).await?).into_response())
}

/// Anyone who can write to the folder could have put it there, so it may run nothing.
pub async fn written_page(path: &std::path::Path) -> Result<Response, Refusal> {
    Ok(([(header::CONTENT_SECURITY_POLICY, sheet::POLICY)], Html(tokio::fs::read(path).await?))
        .into_response())
}
