//! A folder of recorded shifts with their labels, maps and models. `docs/folders.md` gives its layout.

mod add;
mod anonymise;
mod areas;
mod cache;
mod contents;
pub mod disk;
mod dossier;
pub mod entered;
mod error;
pub mod log;
mod names;
pub mod packs;
mod places;
pub mod records;
mod removal;
mod replay;
mod ride;
mod shift;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub use add::{Added, Details};
pub use anonymise::{Anonymous, anonymise};
pub use contents::{Contents, shifts_in};
use doorstep_core::Model;
use doorstep_core::map::Map;
use doorstep_review::Subject;
pub use dossier::{DOSSIER, Draw, Draws, Frozen, Settings, TOLD};
pub use error::{FolderError, Problem};
pub use names::plain_name;
pub use places::Visited;
pub use replay::Replay;
pub use ride::Ride;
pub use shift::{ShiftFile, read_labels};

/// The model that a folder uses in place of the bundled one.
pub const CURRENT_MODEL: &str = "current.model";
/// Where the report goes, unless another file is named.
pub const REPORT: &str = "doorstep-report.html";

/// The time on this computer's clock.
pub fn now() -> jiff::ZonedDateTime {
    let zone = jiff::tz::TimeZone::try_system().unwrap_or(jiff::tz::TimeZone::UTC);
    jiff::ZonedDateTime::new(log::now(), zone)
}

/// A folder, with what its shifts are analysed with.
#[derive(Debug)]
pub struct Folder {
    /// Where it is.
    pub path: PathBuf,
    /// Its map packs, in the order of their files' names.
    pub maps: Vec<Map>,
    /// The name of each pack's file.
    pub map_files: Vec<String>,
    /// Its current model, or the bundled one.
    pub model: Model,
    /// The packs and the model that could not be opened, each with its file's name. No figure may be made
    /// while there is one.
    pub damaged: Vec<(String, FolderError)>,
    /// The name under which changes are logged. At first it is that of the user's account.
    pub who: String,
    /// The names of the shifts that an audit has drawn.
    pub audited: BTreeSet<String>,
    recall: places::Recall,
    cache: cache::Cache,
}

impl Folder {
    /// Opens a folder's maps and model. Shifts are read when they are asked for.
    ///
    /// # Errors
    /// If it is no folder, or one of those files is damaged.
    pub fn open(path: &Path) -> Result<Self, FolderError> {
        let mut folder = Self::open_to_mend(path)?;
        if folder.damaged.is_empty() { Ok(folder) } else { Err(folder.damaged.swap_remove(0).1) }
    }

    /// Opens a folder without the packs and the model that are damaged, so that a person can take those out.
    ///
    /// # Errors
    /// If it is no folder.
    pub fn open_to_mend(path: &Path) -> Result<Self, FolderError> {
        let (mut maps, mut map_files, mut damaged) = (Vec::new(), Vec::new(), Vec::new());
        for (name, pack) in packs::open_all(path)? {
            match pack {
                Ok(map) => {
                    maps.push(map);
                    map_files.push(name);
                }
                Err(error) => damaged.push((name, error)),
            }
        }
        let current = Some(path.join(CURRENT_MODEL)).filter(|current| current.exists());
        let model = packs::model(current.as_deref()).or_else(|error| {
            damaged.push((CURRENT_MODEL.into(), error));
            packs::model(None)
        })?;
        let drawn =
            dossier::draws_in(path).unwrap_or_default().shifts.into_iter().filter(|shift| shift.is_drawn);
        let packs: Vec<_> = map_files.iter().map(|name| disk::stamp(&path.join(name))).collect();
        Ok(Self {
            who: ["DOORSTEP_NAME", "USER", "USERNAME"]
                .into_iter()
                .find_map(|it| std::env::var(it).ok())
                .unwrap_or("?".into()),
            audited: drawn.map(|shift| shift.name).collect(),
            recall: places::Recall::default(),
            cache: cache::Cache::new((model.id(), packs, now().time_zone().iana_name())),
            path: path.into(),
            maps,
            map_files,
            model,
            damaged,
        })
    }

    /// The same folder, with every shift read and analysed anew.
    #[must_use]
    pub fn uncached(self) -> Self {
        Self { recall: places::Recall::default(), cache: cache::Cache::OFF, ..self }
    }

    /// The same folder, with other maps than its own.
    #[must_use]
    pub fn with_maps(self, maps: Vec<Map>) -> Self {
        let content: Vec<_> = maps.iter().map(Map::to_bytes).collect();
        let cache = cache::Cache::new((self.model.id(), content));
        Self { maps, cache, ..self.uncached() }
    }

    /// Opens the folder anew. What was found out about its shifts is kept, if the model and maps are the same.
    ///
    /// # Errors
    /// As for [`open_to_mend`](Self::open_to_mend).
    pub fn reopened(&self) -> Result<Self, FolderError> {
        let mut folder = Self::open_to_mend(&self.path)?;
        folder.who.clone_from(&self.who);
        if folder.cache == self.cache && self.cache != cache::Cache::OFF {
            folder.recall = self.recall.clone();
        }
        Ok(folder)
    }

    /// Reads the shift with one of the names that [`shifts_in`] gives.
    ///
    /// # Errors
    /// If there is none of that name, or its recording or labels cannot be read.
    pub fn shift(&self, name: &str) -> Result<ShiftFile, FolderError> {
        ShiftFile::read_kept(&names::named(name, shifts_in(&self.path)?)?, None)
    }

    /// Changes whenever a file does that a report rests on.
    ///
    /// # Errors
    /// If the folder cannot be listed.
    pub fn state(&self) -> Result<u64, FolderError> {
        let entries = disk::entries(&self.path)?.into_iter().filter(|path| !path.ends_with(REPORT));
        let stamps: Vec<_> = entries.map(|path| (disk::stamp(&path), path)).collect();
        Ok(cache::key(stamps))
    }

    /// A shift by itself, with this folder's model and the map that covers it.
    pub fn subject<'a>(&'a self, shift: &'a ShiftFile) -> Subject<'a> {
        Subject { is_audited: self.audited.contains(&shift.name()), ..shift.subject(&self.model, &self.maps) }
    }
}
