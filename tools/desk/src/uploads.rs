//! Takes recordings and maps from the page. They stream to disk, so their size costs no memory.

use std::collections::HashMap;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use axum::Json;
use axum::extract::{Multipart, State};
use doorstep_folder::{Details, Folder, disk};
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
        tokio::fs::create_dir(upload.arrivals()).await?;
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
            let path = upload.arrivals().join(&name);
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

    fn arrivals(&self) -> PathBuf {
        self.hidden.path().join("arrivals")
    }

    /// An error, with the files called as their owner knows them.
    fn explain(&self, error: &impl ToString) -> String {
        let without =
            |text: String, folder: &Path| text.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "");
        without(without(error.to_string(), &self.arrivals()), self.hidden.path())
    }

    /// Each file is a recording, except that a `gps.csv` and its `accel.csv` go into one folder.
    fn recordings(&self) -> std::io::Result<Vec<PathBuf>> {
        let files =
            self.files.iter().filter(|path| !disk::name_of(path).ends_with(doorstep_labels::SUFFIX)).cloned();
        let (parts, mut whole): (Vec<_>, Vec<_>) =
            files.partition(|path| doorstep_import::is_part_of_a_folder(path));
        if parts.len() < 2 {
            return Ok([parts, whole].concat());
        }
        let together = self.hidden.path().join("recording");
        std::fs::create_dir(&together)?;
        parts.iter().try_for_each(|part| std::fs::rename(part, together.join(disk::name_of(part))))?;
        whole.push(together);
        Ok(whole)
    }

    fn add_to(&self, folder: &Folder, details: &Details) -> Result<Vec<Value>, Refusal> {
        let add = |path: &PathBuf| {
            let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
            let problem = match (folder.add(path, details), &*ending) {
                (Ok(shift), _) => {
                    let notes: Vec<_> = shift.imported.notes.iter().map(ToString::to_string).collect();
                    return json!({"added": shift.name(), "notes": notes});
                }
                (Err(_), "pbf" | "map") => format!("{} is a map: use “Add a map”", disk::name_of(path)),
                (Err(_), "png" | "jpg" | "jpeg" | "heic" | "pdf") => {
                    format!("{} is not a recording", disk::name_of(path))
                }
                (Err(error), _) => self.explain(&error),
            };
            json!({"problem": problem})
        };
        Ok(self.recordings()?.iter().map(add).collect())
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
    aside(move || upload.add_to(&folder, &details).map(Json)).await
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
