//! Adds and removes the platforms' records.

use std::sync::OnceLock;

use axum::Json;
use axum::extract::{Multipart, Path, State};
use doorstep_folder::{Folder, FolderError, shifts_in};
use doorstep_records::{Columns, Headings, Problem};
use doorstep_words::text;

use crate::refusal::Refusal;
use crate::shapes::{JobKind, ListedRecord, Outcome, Remarked, UnknownTable};
use crate::state::{Shared, in_background};
use crate::uploads::{Upload, unless_busy};

/// A table whose columns are not known is no refusal: the page asks, and sends the files again with `columns`.
pub async fn add(State(workplace): Shared, form: Multipart) -> Result<Json<()>, Refusal> {
    let folder = workplace.folder();
    let upload = Upload::receive(&folder.path, form).await?;
    let details = upload.details()?;
    let said: Vec<Columns> =
        upload.field("columns").and_then(|it| serde_json::from_str(it).ok()).unwrap_or_default();
    if !said.iter().all(Columns::is_complete) {
        return Err(Refusal::new(text!(columns_incomplete)));
    }
    unless_busy(workplace.jobs.start(JobKind::Records, move |job| {
        let asks = upload.field("ask").is_some();
        let known = if asks { Vec::new() } else { folder.settings()?.columns };
        let headings = Headings { known: [known, said.clone()].concat(), must_be_known: asks };
        // The file is added before the first step, at which the job may be stopped.
        let (remembered, step) = (OnceLock::new(), job.counter(shifts_in(&folder.path)?.len(), 0.1, 1.0));
        let done = || {
            remembered.get_or_init(|| remember(&folder, &said));
            step();
        };
        let added = match folder.add_records(&upload.files, &details, &headings, &done) {
            Ok(added) => added,
            Err(FolderError::Records(error)) => {
                let Problem::UnknownTable(table) = error.problem else {
                    return Err(Refusal::new(upload.explain(&*error)));
                };
                let (file, guesses) = (upload.explain(error.file), table.guesses.into_iter().collect());
                let unknown =
                    Some(UnknownTable { file, guesses, headings: table.headings, samples: table.samples });
                return Ok(Outcome::Records { files: Vec::new(), lined_up: Vec::new(), unknown });
            }
            Err(error) => return Err(Refusal::new(upload.explain(&error))),
        };
        remembered.into_inner().unwrap_or_else(|| remember(&folder, &said))?;
        let files = added.files.into_iter().map(|(sum, remarks)| Remarked { sum, remarks }).collect();
        Ok(Outcome::Records { files, lined_up: added.lined_up.in_words(), unknown: None })
    }))
}

fn remember(folder: &Folder, said: &[Columns]) -> Result<(), FolderError> {
    if said.is_empty() {
        return Ok(());
    }
    folder.change_settings(|settings| {
        settings.columns.retain(|old| said.iter().all(|new| new.headings != old.headings));
        settings.columns.extend_from_slice(said);
    })
}

pub async fn list(State(workplace): Shared) -> Result<Json<Vec<ListedRecord>>, Refusal> {
    in_background(move || listed(&workplace.folder()).map(Json)).await
}

/// One that is damaged is listed too, so that it can be removed.
fn listed(folder: &Folder) -> Result<Vec<ListedRecord>, Refusal> {
    let entry = |name: String| {
        let content = match folder.import(&name) {
            Ok(import) => Remarked { sum: import.in_words(), remarks: import.remarks().collect() },
            Err(error) => {
                Remarked { sum: doorstep_words::Text::from(&error).within(&folder.path), remarks: Vec::new() }
            }
        };
        ListedRecord { name, content }
    };
    Ok(folder.import_names()?.into_iter().map(entry).collect())
}

pub async fn remove(State(workplace): Shared, Path(name): Path<String>) -> Result<Json<()>, Refusal> {
    in_background(move || Ok(Json(workplace.folder().remove_records(&name, &|| ()).map(drop)?))).await
}
