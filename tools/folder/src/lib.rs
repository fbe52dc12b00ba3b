//! A folder of recorded shifts with their labels, maps and models. `docs/folders.md` gives its layout.

mod add;
mod anonymise;
pub mod disk;
mod error;
pub mod packs;
mod places;
mod replay;
mod report;
mod shift;
pub mod training;

use std::path::{Path, PathBuf};

pub use add::Details;
pub use anonymise::{Anonymous, anonymise};
use doorstep_core::Model;
use doorstep_core::map::Map;
use doorstep_review::Subject;
pub use error::{FolderError, Problem};
pub use places::Turn;
pub use replay::Replay;
pub use report::Counted;
pub use shift::Shift;

/// The model that a folder uses in place of the bundled one.
pub const CURRENT_MODEL: &str = "current.model";
/// Where the report goes, unless another file is named.
pub const REPORT: &str = "doorstep-report.html";

/// A folder, with what its shifts are analysed with.
#[derive(Debug)]
pub struct Folder {
    /// Where it is.
    pub path: PathBuf,
    /// Its map packs, in the order of their files' names.
    pub maps: Vec<Map>,
    /// Its current model, or the bundled one.
    pub model: Model,
    recall: places::Recall,
}

impl Folder {
    /// Opens a folder's maps and model. Shifts are read when they are asked for.
    ///
    /// # Errors
    /// If it is no folder, or one of those files is damaged.
    pub fn open(path: &Path) -> Result<Self, FolderError> {
        let current = Some(path.join(CURRENT_MODEL)).filter(|current| current.exists());
        Ok(Self {
            maps: packs::maps_in(path)?,
            model: packs::model(current.as_deref())?,
            path: path.into(),
            recall: places::Recall::default(),
        })
    }

    /// Opens the folder anew. What was found out about its shifts is kept, if the model and maps are the same.
    ///
    /// # Errors
    /// As for [`open`](Self::open).
    pub fn reopened(&self) -> Result<Self, FolderError> {
        let mut folder = Self::open(&self.path)?;
        if folder.model.id() == self.model.id()
            && folder.maps.iter().map(Map::places).eq(self.maps.iter().map(Map::places))
        {
            folder.recall = self.recall.clone();
        }
        Ok(folder)
    }

    /// Reads the shift with one of the names that [`shifts_in`] gives.
    ///
    /// # Errors
    /// If there is none of that name, or its recording or labels cannot be read.
    pub fn shift(&self, name: &str) -> Result<Shift, FolderError> {
        Shift::read(&self.path_of(name)?, None)
    }

    /// Where the shift with that name lies. No other name leads anywhere.
    ///
    /// # Errors
    /// If there is none.
    pub fn path_of(&self, name: &str) -> Result<PathBuf, FolderError> {
        let path = shifts_in(&self.path)?.into_iter().find(|path| disk::name_of(path) == name);
        path.ok_or_else(|| FolderError::at(name, Problem::NoSuchShift))
    }

    /// Deletes a recording, with its labels and its replay.
    ///
    /// # Errors
    /// If the system refuses.
    pub fn remove(&self, recording: &Path) -> Result<(), FolderError> {
        let _lock = disk::lock(&self.path)?;
        // The labels go last: while they are there, the shift is still listed and can be removed again.
        let files =
            [recording.into(), Replay::path_for(recording), doorstep_labels::Labels::path_for(recording)];
        let remove = |path: &PathBuf| {
            let removed =
                if path.is_dir() { std::fs::remove_dir_all(path) } else { std::fs::remove_file(path) };
            removed.map_err(|error| FolderError::at(path, error))
        };
        files.iter().filter(|path| path.exists()).try_for_each(remove)
    }

    /// A shift by itself, with this folder's model and the map that covers it.
    pub fn subject<'a>(&'a self, shift: &'a Shift) -> Subject<'a> {
        shift.subject(&self.model, &self.maps)
    }
}

/// The recordings in a folder, in the order of their names. One that is missing is still listed if
/// its labels are there.
///
/// # Errors
/// If the folder cannot be listed.
pub fn shifts_in(folder: &Path) -> Result<Vec<PathBuf>, FolderError> {
    let recording_of = |path: PathBuf| match path
        .to_str()
        .and_then(|path| path.strip_suffix(doorstep_labels::SUFFIX))
    {
        Some(recording) => Some(recording.into()),
        // A folder that a README describes holds other things than one recording.
        None => (doorstep_import::is_recording(&path) && !path.join("README.md").exists()).then_some(path),
    };
    let mut paths: Vec<PathBuf> = disk::entries(folder)?.into_iter().filter_map(recording_of).collect();
    paths.sort();
    paths.dedup();
    Ok(paths)
}
