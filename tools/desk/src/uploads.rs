//! Takes recordings and maps from the page. They stream to disk, so their size costs no memory.

use std::collections::HashMap;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use axum::Json;
use axum::extract::{Multipart, State};
use doorstep_folder::{Details, Folder, FolderError, disk};
use doorstep_import::{ImportError, Problem, SourceProblem};
use jiff::tz::TimeZone;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::io::{AsyncWriteExt, BufWriter};

use crate::jobs;
use crate::refusal::Refusal;
use crate::state::{Shared, aside};

const MAX_TEXT_BYTES: usize = 400;

/// A form's files, in a hidden folder that goes when this is dropped, and its other fields.
struct Upload {
    hidden: TempDir,
    files: Vec<PathBuf>,
    fields: HashMap<String, String>,
}

impl Upload {
    async fn receive(folder: &Path, mut form: Multipart) -> Result<Self, Refusal> {
        let mut upload =
            Self { hidden: tempfile::tempdir_in(folder)?, files: Vec::new(), fields: HashMap::new() };
        tokio::fs::create_dir(upload.together()).await?;
        while let Some(mut field) = form.next_field().await? {
            // Only the last part of a name, so that nothing is written elsewhere.
            let Some(name) = field.file_name().map(|name| disk::name_of(Path::new(name))) else {
                let (name, text) = (field.name().unwrap_or_default().to_owned(), field.text().await?);
                if text.len() > MAX_TEXT_BYTES {
                    return Err(doorstep_review::EditError::LongName.into());
                }
                upload.fields.insert(name, text);
                continue;
            };
            let path = upload.together().join(&name);
            let file = tokio::fs::File::create_new(&path).await;
            let mut file = BufWriter::new(file.map_err(|error| Refusal::new(&format!("{name}: {error}")))?);
            while let Some(chunk) = field.chunk().await? {
                file.write_all(&chunk).await?;
            }
            file.flush().await?;
            upload.files.push(path);
        }
        Ok(upload)
    }

    /// The folder with all the files, which is one recording if they belong together.
    fn together(&self) -> PathBuf {
        self.hidden.path().join("recording")
    }

    /// An error, with the files called as their owner knows them.
    fn explain(&self, error: &FolderError) -> String {
        let together = self.together().display().to_string();
        error
            .to_string()
            .replace(&format!("{together}{MAIN_SEPARATOR}"), "")
            .replace(&together, "The chosen files")
    }

    fn add_to(&self, folder: &Folder, details: &Details) -> Vec<Value> {
        let is_labels = |path: &&PathBuf| disk::name_of(path).ends_with(doorstep_labels::SUFFIX);
        let files: Vec<_> = self.files.iter().filter(|path| !is_labels(path)).collect();
        let each = || files.iter().map(|file| folder.add(file, details)).collect();
        // Such as gps.csv with its accel.csv.
        let are_tables = files.iter().all(|file| {
            file.extension().is_some_and(|ending| {
                ["csv", "tsv", "txt", "gpx"].iter().any(|own| ending.eq_ignore_ascii_case(own))
            })
        });
        let outcomes: Vec<_> =
            match (files.len() > 1 && are_tables).then(|| folder.add(&self.together(), details)) {
                None
                | Some(Err(FolderError::Import(ImportError {
                    problem: Problem::Source(SourceProblem::Several(_)),
                    ..
                }))) => each(),
                Some(outcome) => vec![outcome],
            };
        let describe = |outcome: Result<doorstep_folder::Shift, FolderError>| match outcome {
            Ok(shift) => {
                let notes: Vec<_> = shift.imported.notes.iter().map(ToString::to_string).collect();
                json!({"added": shift.name(), "notes": notes})
            }
            Err(error) => json!({"problem": self.explain(&error)}),
        };
        outcomes.into_iter().map(describe).collect()
    }
}

pub async fn recordings(State(workplace): Shared, form: Multipart) -> Result<Json<Vec<Value>>, Refusal> {
    let folder = workplace.folder();
    let mut upload = Upload::receive(&folder.path, form).await?;
    let zone = upload.fields.remove("zone").map(|name| {
        TimeZone::get(name.trim()).map_err(|_| Refusal::new(&doorstep_folder::Problem::UnknownZone(name)))
    });
    let (courier, platform) = (upload.fields.remove("courier"), upload.fields.remove("platform"));
    let details = Details { courier, platform, zone: zone.transpose()? };
    aside(move || Ok(Json(upload.add_to(&folder, &details)))).await
}

pub async fn map(State(workplace): Shared, form: Multipart) -> Result<Json<()>, Refusal> {
    let upload = Upload::receive(&workplace.folder().path, form).await?;
    jobs::start(workplace, move |folder, job| {
        let file = upload.files.first().ok_or(Refusal::new(&"choose a file"))?;
        let added = folder.add_map(file, upload.fields.contains_key("cut"), &|share| job.reach(share));
        let map = added.map_err(|error| Refusal::new(&upload.explain(&error)))?;
        Ok(json!({"name": map.places().name, "food": map.places().food.len()}))
    })
}
