//! The platforms' records in a folder. Each file that was added is kept apart, with only the columns that are needed,
//! so that it can be taken out again.

mod add;
mod line_up;

use std::path::PathBuf;

pub use add::AddedRecords;
use doorstep_analytics::Record;
use doorstep_records::{Clock, Table};
use jiff::tz::TimeZone;
pub use line_up::LinedUp;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::log::Event;
use crate::{Folder, FolderError, Problem, disk, dossier, names, packs};

const FOLDER: &str = "records";
const ENDING: &str = ".json";
/// A million orders take less.
const MAX_MB: u64 = 1000;

/// What is kept of one file, zip or folder.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Import {
    /// What it is called in the folder.
    #[serde(skip)]
    pub name: String,
    /// When it was added.
    pub added: jiff::Timestamp,
    /// The SHA-256 of the file as it came. A folder has none.
    pub sha256: Option<String>,
    /// The IANA zone of its couriers' clocks.
    pub zone: String,
    /// The clock of its times that have no offset.
    pub clock: Clock,
    /// What could be used of it.
    pub tables: Vec<Table>,
}

impl Import {
    fn time_zone(&self) -> TimeZone {
        TimeZone::get(&self.zone).unwrap_or(TimeZone::UTC)
    }

    /// Each courier's part of each table, as it was written.
    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.tables.iter().flat_map(|table| &table.records)
    }
}

/// One record for each courier and platform, in which nothing counts twice.
pub fn merged<'a>(imports: impl IntoIterator<Item = &'a Import>) -> Vec<Record> {
    doorstep_records::merge(imports.into_iter().flat_map(|import| {
        let zone = import.time_zone();
        import.tables.iter().map(move |table| (table, table.placed(import.clock, &zone)))
    }))
}

impl Folder {
    /// The records that have been added, the oldest first.
    ///
    /// # Errors
    /// If one is damaged. Going on without it would change the figures unseen.
    pub fn imports(&self) -> Result<Vec<Import>, FolderError> {
        let imports = self.import_names()?.into_par_iter().map(|name| self.import(&name));
        let mut imports: Vec<_> = imports.collect::<Result<_, _>>()?;
        imports.sort_by_key(|import| import.added);
        Ok(imports)
    }

    /// The one with a name that [`import_names`](Self::import_names) gives.
    ///
    /// # Errors
    /// If it is damaged or gone.
    pub fn import(&self, name: &str) -> Result<Import, FolderError> {
        let import = disk::load_up_to(&self.records_folder().join(format!("{name}{ENDING}")), MAX_MB)?;
        Ok(Import {
            name: name.into(),
            ..import.ok_or_else(|| FolderError::at(name, Problem::NoSuchRecords))?
        })
    }

    /// Deletes the record of this name, and takes back the labels that it gave. `done` is called for each shift.
    ///
    /// # Errors
    /// If there is none, or the system refuses.
    pub fn remove_records(&self, name: &str, done: &(dyn Fn() + Sync)) -> Result<LinedUp, FolderError> {
        let lock = disk::lock(&self.path)?;
        let path = names::named(&format!("{name}{ENDING}"), self.import_files()?)
            .map_err(|_| FolderError::at(name, Problem::NoSuchRecords))?;
        std::fs::remove_file(&path).map_err(|error| FolderError::at(&path, error))?;
        self.log(Event::Removed(name.into()))?;
        drop(lock);
        self.line_up(done)
    }

    /// The names of the records' files, damaged or not.
    ///
    /// # Errors
    /// If they cannot be listed.
    pub fn import_names(&self) -> Result<Vec<String>, FolderError> {
        Ok(self.import_files()?.iter().map(|path| disk::name_of(&path.with_extension(""))).collect())
    }

    fn records_folder(&self) -> PathBuf {
        dossier::path_of(&self.path, FOLDER)
    }

    fn import_files(&self) -> Result<Vec<PathBuf>, FolderError> {
        let folder = self.records_folder();
        let all = if folder.exists() { disk::entries(&folder)? } else { Vec::new() };
        Ok(all.into_iter().filter(|path| packs::has_ending(path, &ENDING[1..])).collect())
    }

    fn save_import(&self, import: &Import) -> Result<(), FolderError> {
        dossier::save(&self.records_folder().join(format!("{}{ENDING}", import.name)), import)
    }
}
