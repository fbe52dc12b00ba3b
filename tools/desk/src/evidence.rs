//! What leaves the folder for others to check: its tables, its log and its seals.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Multipart, Path, Query, State};
use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use doorstep_folder::{disk, plain_name, shifts_in};
use doorstep_words::{Language, text};
use serde::Deserialize;

use crate::case;
use crate::language::Reader;
use crate::refusal::Refusal;
use crate::shapes::{JobKind, Outcome};
use crate::state::{Shared, in_background};
use crate::uploads::{Upload, unless_busy};

/// The subfolder that the page's seals go into.
const SEALS: &str = "doorstep-seals";

pub async fn log(State(workplace): Shared, Reader { language, .. }: Reader) -> Response {
    let zone = doorstep_folder::now().time_zone().clone();
    case::page(language, move || Ok(doorstep_evidence::log_page(&workplace.folder(), &zone, language)?)).await
}

/// Sets the name under which changes are logged, until the program stops.
pub async fn sign(State(workplace): Shared, Json(typed): Json<String>) -> Result<Json<()>, Refusal> {
    let name = doorstep_labels::typed_name(Some(&typed)).filter(|name| name.chars().count() <= 100);
    let name = name.ok_or(Refusal::new(text!(log_needs_a_name)))?;
    in_background(move || Ok(Json(workplace.sign(name)?))).await
}

pub async fn tables(State(workplace): Shared, Reader { language, .. }: Reader) -> Response {
    let zip = in_background(move || {
        let counted: Arc<_> = workplace.counted(&|| ())?;
        Ok(doorstep_evidence::zipped(&doorstep_evidence::export(&workplace.folder(), &counted)?)?)
    });
    download(language, "doorstep-tables.zip", zip.await)
}

pub async fn sealed(
    State(workplace): Shared,
    Reader { language, .. }: Reader,
    Path(name): Path<String>,
) -> Response {
    let name = plain_name(&name).replace(|it: char| !it.is_ascii(), "_");
    let content = tokio::fs::read(workplace.folder().path.join(SEALS).join(&name)).await;
    download(language, &name, content.map_err(Refusal::from))
}

fn download(language: Language, name: &str, content: Result<Vec<u8>, Refusal>) -> Response {
    match content {
        Ok(bytes) => ([(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""))], bytes)
            .into_response(),
        Err(refusal) => {
            let policy = [(header::CONTENT_SECURITY_POLICY, doorstep_pages::sheet::POLICY)];
            (refusal.status, policy, Html(case::refused(language, &refusal.text))).into_response()
        }
    }
}

#[derive(Deserialize)]
pub struct Sealing {
    #[serde(default)]
    tracks: bool,
}

pub async fn seal(
    State(workplace): Shared,
    Reader { language, .. }: Reader,
    Query(sealing): Query<Sealing>,
) -> Result<Json<()>, Refusal> {
    let folder = workplace.folder();
    unless_busy(workplace.jobs.start(JobKind::Seal, move |job| {
        let (now, seals) = (doorstep_folder::now(), folder.path.join(SEALS));
        std::fs::create_dir_all(&seals)?;
        let stem = now.strftime("seal-%Y-%m-%d").to_string();
        let path = (1..u32::MAX)
            .map(|number| seals.join(format!("{stem}-{number}.zip")))
            .find(|path| !path.exists())
            .unwrap_or_default();
        let done = job.counter(shifts_in(&folder.path)?.len(), 0.0, 0.9);
        let sha256 = doorstep_evidence::seal(
            (&folder.path, &folder.who),
            &path,
            sealing.tracks,
            (language, now),
            &done,
        )?;
        Ok(Outcome::Seal { file: disk::name_of(&path), fingerprint: text!(seal_fingerprint, sha256) })
    }))
}

/// Sets a seal against this folder.
pub async fn verify(State(workplace): Shared, form: Multipart) -> Result<Json<()>, Refusal> {
    let folder = workplace.folder();
    let upload = Upload::receive(&folder.path, form).await?;
    unless_busy(workplace.jobs.start(JobKind::Verify, move |job| {
        let file = upload.files.first().ok_or(Refusal::new(text!(choose_a_file)))?;
        let done = job.counter(shifts_in(&folder.path)?.len(), 0.1, 1.0);
        let verdict = doorstep_evidence::verify(file, Some(&folder.path), &done);
        let verdict = verdict.map_err(|error| Refusal::new(upload.explain(&error)))?;
        Ok(Outcome::Verify { changes: verdict.changes, findings: verdict.findings })
    }))
}
