//! Takes recordings and maps from the page. They stream to disk, so their size costs no memory.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use axum::Json;
use axum::extract::{Multipart, State};
use doorstep_folder::{Added, Details, disk, packs};
use doorstep_labels::typed_name;
use doorstep_map::BuildError;
use doorstep_words::{Text, text};
use jiff::tz::TimeZone;
use tempfile::TempDir;
use tokio::io::{AsyncWriteExt, BufWriter};

use crate::refusal::Refusal;
use crate::shapes::{Arrival, JobKind, Outcome};
use crate::state::Shared;

const MAX_TEXT_BYTES: usize = 400;

/// A form's files, in a hidden folder that goes when this is dropped, and its other fields.
pub struct Upload {
    hidden: TempDir,
    pub files: Vec<PathBuf>,
    fields: HashMap<String, String>,
}

impl Upload {
    pub async fn receive(folder: &Path, mut form: Multipart) -> Result<Self, Refusal> {
        let mut upload =
            Self { hidden: tempfile::tempdir_in(folder)?, files: Vec::new(), fields: HashMap::new() };
        while let Some(mut field) = form.next_field().await? {
            // Only the last part of a name, so that nothing is written elsewhere.
            let Some(name) = field.file_name().map(|name| disk::name_of(Path::new(name))) else {
                let (name, text) = (field.name().unwrap_or_default().to_owned(), field.text().await?);
                if text.len() > MAX_TEXT_BYTES && name != "columns" {
                    return Err(doorstep_review::EditError::LongName.into());
                }
                upload.fields.insert(name, text);
                continue;
            };
            let path = upload.hidden.path().join(&name);
            let file = tokio::fs::File::create_new(&path).await;
            let mut file = BufWriter::new(
                file.map_err(|error| Refusal::new(text!(file_problem, file = &name, problem = &error)))?,
            );
            while let Some(chunk) = field.chunk().await? {
                file.write_all(&chunk).await?;
            }
            file.flush().await?;
            upload.files.push(path);
        }
        Ok(upload)
    }

    pub fn field(&self, name: &str) -> Option<&str> {
        self.fields.get(name).map(String::as_str)
    }

    /// What the form says of whose the files are.
    pub fn details(&self) -> Result<Details, Refusal> {
        let zone = self.field("zone").map(|name| {
            TimeZone::get(name.trim())
                .map_err(|_| Refusal::new(&doorstep_folder::Problem::UnknownZone(name.into())))
        });
        let [courier, platform] = ["courier", "platform"].map(|name| typed_name(self.field(name)));
        Ok(Details { courier, platform, zone: zone.transpose()? })
    }

    /// An error, with the files called as their owner knows them.
    pub fn explain(&self, error: impl Into<Text>) -> Text {
        error.into().within(self.hidden.path())
    }
}

pub fn unless_busy(has_started: bool) -> Result<Json<()>, Refusal> {
    has_started.then_some(Json(())).ok_or(Refusal::new(text!(desk_busy)))
}

pub async fn recordings(State(workplace): Shared, form: Multipart) -> Result<Json<()>, Refusal> {
    let folder = workplace.folder();
    let upload = Upload::receive(&folder.path, form).await?;
    let details = Some(upload.details()?).filter(|details| details.courier.is_some());
    let details = details.ok_or(Refusal::new(text!(desk_needs_pseudonym)))?;
    unless_busy(workplace.jobs.start(JobKind::Recordings, move |job| {
        let results = folder.add(&upload.files, &details, &job.counter(upload.files.len(), 0.0, 0.9))?;
        let refusals: Vec<_> =
            results.iter().filter_map(|result| Some(upload.explain(result.as_ref().err()?))).collect();
        if refusals.len() == results.len() {
            return Err(Refusal::new(Text::joined(refusals, "\n")));
        }
        let lined_up =
            folder.line_up(&|| ()).map_or_else(|error| vec![Text::from(&error)], |it| it.in_words());
        let added = |added: Added| Arrival { name: added.shift.name(), remarks: added.remarks };
        Ok(Outcome::Recordings {
            refusals,
            lined_up,
            added: results.into_iter().flatten().map(added).collect(),
        })
    }))
}

pub async fn map(State(workplace): Shared, form: Multipart) -> Result<Json<()>, Refusal> {
    let folder = workplace.folder();
    let upload = Upload::receive(&folder.path, form).await?;
    unless_busy(workplace.jobs.start(JobKind::Maps, move |job| {
        let file = upload.files.first().ok_or(Refusal::new(text!(choose_a_file)))?;
        let map = if packs::has_ending(file, "map") {
            packs::map(file).map_err(|error| upload.explain(&error))
        } else {
            let around = upload.fields.contains_key("cut").then(|| folder.surroundings()).transpose()?;
            doorstep_map::build(file, around, &|share| job.reach(share)).map_err(|error| match error {
                BuildError::OutsideExtract { .. } => text!(desk_map_elsewhere, file = disk::name_of(file)),
                error => text!(file_problem, file = disk::name_of(file), problem = &error),
            })
        };
        let added = folder.add_map(&map.map_err(Refusal::new)?, file);
        Ok(Outcome::Maps { file: added.map_err(|error| Refusal::new(upload.explain(&error)))? })
    }))
}
