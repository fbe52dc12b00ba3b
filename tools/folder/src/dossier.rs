//! The small files that belong to the folder as a whole: what staff have entered, and the audit's draws.

use doorstep_analytics::patterns::Income;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use doorstep_analytics::Parts;
use doorstep_analytics::dossier::PayTerms;
use doorstep_labels::to_lines;
use doorstep_records::Columns;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::log::Event;
use crate::{Folder, FolderError, disk};

/// The subfolder that holds them, the platforms' records and the log.
pub const DOSSIER: &str = "doorstep-dossier";
const SETTINGS: &str = "settings.json";
/// What couriers have told staff. No figure of a report rests on it, so it is in no seal.
pub const TOLD: &str = "told.json";
const DRAWS: &str = "audit.json";

/// What staff have entered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// What pay is set against.
    pub pay: PayTerms,
    /// The width of interval that they want, in percentage points.
    pub wanted_width: f64,
    /// What they have said of tables' columns.
    pub columns: Vec<Columns>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { pay: PayTerms::default(), wanted_width: 4.0, columns: Vec::new() }
    }
}

/// The audit so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Draws {
    /// The oldest first.
    pub draws: Vec<Draw>,
    /// Every shift that was unchecked at a draw.
    pub shifts: Vec<Frozen>,
}

/// One draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draw {
    /// When it was made.
    pub at: jiff::Timestamp,
    /// The model that was in use.
    pub model: String,
    /// The names of the shifts that it drew.
    pub drawn: Vec<String>,
}

/// A shift as the model had it when it was first open to a draw.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frozen {
    /// Its name in the folder.
    pub name: String,
    /// That of its fixes, since a later shift may get the same name.
    pub fingerprint: String,
    /// The number of that draw, from 0.
    pub since: usize,
    /// Whether a draw has drawn it.
    pub is_drawn: bool,
    /// The seconds in each part.
    pub seconds: Parts<f64>,
}

#[derive(Default, Serialize, Deserialize)]
struct Told {
    incomes: BTreeMap<String, Income>,
}

#[derive(Serialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

pub(crate) fn path_of(folder: &Path, name: &str) -> PathBuf {
    folder.join(DOSSIER).join(name)
}

pub(crate) fn save(path: &Path, content: &impl Serialize) -> Result<(), FolderError> {
    let folder = path.parent().unwrap_or(path);
    std::fs::create_dir_all(folder).map_err(|error| FolderError::at(folder, error))?;
    disk::replace(path, to_lines(&Versioned { version: 1, content }).as_bytes())
}

pub(crate) fn draws_in(folder: &Path) -> Result<Draws, FolderError> {
    load(folder, DRAWS)
}

fn load<T: DeserializeOwned + Default>(folder: &Path, name: &str) -> Result<T, FolderError> {
    Ok(disk::load(&path_of(folder, name))?.unwrap_or_default())
}

impl Folder {
    /// What the work is to each courier who has told staff, by pseudonym in lower case. It is never synced.
    ///
    /// # Errors
    /// If its file is damaged.
    pub fn incomes(&self) -> Result<BTreeMap<String, Income>, FolderError> {
        Ok(load::<Told>(&self.path, TOLD)?.incomes)
    }

    /// Notes what some couriers have told, or with `None` forgets it.
    ///
    /// # Errors
    /// If its file is damaged, or the system refuses.
    pub fn note_incomes(&self, changed: BTreeMap<String, Option<Income>>) -> Result<(), FolderError> {
        let _lock = disk::lock(&self.path)?;
        let mut incomes = self.incomes()?;
        incomes.retain(|courier, _| !changed.contains_key(courier));
        incomes.extend(changed.into_iter().filter_map(|(courier, income)| Some((courier, income?))));
        save(&path_of(&self.path, TOLD), &Told { incomes })
    }

    /// As they are on disk now.
    ///
    /// # Errors
    /// If their file is damaged.
    pub fn settings(&self) -> Result<Settings, FolderError> {
        load(&self.path, SETTINGS)
    }

    /// Changes some of them, and leaves what others have changed.
    ///
    /// # Errors
    /// If their file is damaged, or the system refuses.
    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) -> Result<(), FolderError> {
        let _lock = disk::lock(&self.path)?;
        let before = self.settings()?;
        let mut settings = before.clone();
        change(&mut settings);
        save(&path_of(&self.path, SETTINGS), &settings)?;
        if settings.pay == before.pay { Ok(()) } else { self.log(Event::Terms(settings.pay)) }
    }

    /// As they are on disk now.
    ///
    /// # Errors
    /// If their file is damaged.
    pub fn draws(&self) -> Result<Draws, FolderError> {
        draws_in(&self.path)
    }

    /// Adds the draw that `draw` makes, if it makes one, and returns the names that it drew. Open the folder anew to
    /// check them.
    ///
    /// # Errors
    /// If the file is damaged, or the system refuses.
    pub fn record_draw(
        &self,
        draw: impl FnOnce(&mut Draws) -> Vec<String>,
    ) -> Result<Vec<String>, FolderError> {
        let _lock = disk::lock(&self.path)?;
        let mut draws = self.draws()?;
        let drawn = draw(&mut draws);
        if !drawn.is_empty() {
            draws.draws.push(Draw { at: crate::log::now(), model: self.model.id(), drawn: drawn.clone() });
            save(&path_of(&self.path, DRAWS), &draws)?;
            self.log(Event::Drawn(drawn.clone()))?;
        }
        Ok(drawn)
    }
}
