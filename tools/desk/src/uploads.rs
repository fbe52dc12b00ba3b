//! Takes recordings and maps from the page. They stream to disk, so their size costs no memory.

use std::collections::HashMap;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use axum::Json;
use axum::extract::{Multipart, State};
use doorstep_folder::{Added, Details, disk, packs};
use doorstep_labels::typed_name;
use doorstep_map::BuildError;
use jiff::tz::TimeZone;
use serde_json::json;
use tempfile::TempDir;
use tokio::io::{AsyncWriteExt, BufWriter};

use crate::jobs::Kind;
use crate::refusal::Refusal;
use crate::state::Shared;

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
            let path = upload.hidden.path().join(&name);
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

    /// An error, with the files called as their owner knows them.
    fn explain(&self, error: &impl ToString) -> String {
        error.to_string().replace(&format!("{}{MAIN_SEPARATOR}", self.hidden.path().display()), "")
    }
}

fn unless_busy(has_started: bool) -> Result<Json<()>, Refusal> {
    has_started
        .then_some(Json(()))
        .ok_or(Refusal::new(&"earlier files are still being added: try again in a moment"))
}

pub async fn recordings(State(workplace): Shared, form: Multipart) -> Result<Json<()>, Refusal> {
    let folder = workplace.folder();
    let mut upload = Upload::receive(&folder.path, form).await?;
    let zone = upload.fields.remove("zone").map(|name| {
        TimeZone::get(name.trim()).map_err(|_| Refusal::new(&doorstep_folder::Problem::UnknownZone(name)))
    });
    let courier = typed_name(upload.fields.get("courier").map(String::as_str));
    let courier = Some(courier.ok_or(Refusal::new(&"give the courier a pseudonym"))?);
    let details = Details { courier, platform: upload.fields.remove("platform"), zone: zone.transpose()? };
    unless_busy(workplace.jobs.start(Kind::Recordings, move |job| {
        let results = folder.add(&upload.files, &details, &job.counter(upload.files.len(), 0.0, 0.9))?;
        let refusals: Vec<_> = results.iter().filter_map(|result| Some(upload.explain(result.as_ref().err()?))).collect();
        if refusals.len() == results.len() {
            return Err(Refusal::new(&refusals.join("\n")));
        }
        let added = |added: Added| json!({"name": added.shift.name(), "remarks": added.remarks});
        Ok(json!({"refusals": refusals, "added": results.into_iter().flatten().map(added).collect::<Vec<_>>()}))
    }))
}

pub async fn map(State(workplace): Shared, form: Multipart) -> Result<Json<()>, Refusal> {
    let folder = workplace.folder();
    let upload = Upload::receive(&folder.path, form).await?;
    unless_busy(workplace.jobs.start(Kind::Maps, move |job| {
        let file = upload.files.first().ok_or(Refusal::new(&"choose a file"))?;
        let map = if packs::has_ending(file, "map") {
            packs::map(file).map_err(|error| upload.explain(&error))
        } else {
            let around = upload.fields.contains_key("cut").then(|| folder.surroundings()).transpose()?;
            doorstep_map::build(file, around, &|share| job.reach(share)).map_err(|error| match error {
                BuildError::OutsideExtract { .. } => format!(
                    "{}: this map does not reach the place of the folder's shifts: is it of another country?",
                    disk::name_of(file)
                ),
                error => format!("{}: {error}", disk::name_of(file)),
            })
        };
        let added = folder.add_map(&map.map_err(|why| Refusal::new(&why))?, file);
        Ok(json!({"file": added.map_err(|error| Refusal::new(&upload.explain(&error)))?}))
    }))
}
