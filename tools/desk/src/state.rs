//! What is remembered between requests. None of it is needed to read the folder again.

use doorstep_report::Counted;
use std::collections::VecDeque;
use std::path::Path;
use std::sync::Arc;

use axum::extract::State;
use doorstep_folder::disk::{Stamp, stamp};
use doorstep_folder::{Folder, FolderError, ShiftFile};
use doorstep_words::{Language, Text};
use parking_lot::Mutex;

use crate::history::History;
use crate::jobs::{Job, Jobs};
use crate::refusal::Refusal;

/// So many recordings stay in memory, which is enough for a few tabs.
const OPEN_SHIFTS: usize = 4;

pub type Shared = State<Arc<Workplace>>;

pub struct Workplace {
    folder: Mutex<Arc<Folder>>,
    open: Mutex<VecDeque<(Stamp, ShiftFile)>>,
    /// The folder added up, and the state that it was in.
    counted: Mutex<Option<(u64, Arc<Counted>)>>,
    pub history: History,
    pub jobs: Jobs,
    /// The reading of the shifts for the first page.
    pub listing: Job,
    /// The state of the folder that the latest report was written from, and its language.
    pub reported: Mutex<Option<(u64, Language)>>,
}

impl Workplace {
    pub fn open(path: &Path) -> Result<Self, FolderError> {
        Ok(Self {
            folder: Mutex::new(Arc::new(Folder::open_to_mend(path)?)),
            open: Mutex::default(),
            history: History::default(),
            counted: Mutex::default(),
            jobs: Jobs::default(),
            listing: Job::default(),
            reported: Mutex::default(),
        })
    }

    pub fn folder(&self) -> Arc<Folder> {
        self.folder.lock().clone()
    }

    /// Takes up maps and a model that have come or gone.
    pub fn reopen(&self) -> Result<Arc<Folder>, FolderError> {
        let mut folder = self.folder().reopened()?;
        let mut current = self.folder.lock();
        folder.who.clone_from(&current.who);
        *current = Arc::new(folder);
        Ok(current.clone())
    }

    /// Logs later changes under this name.
    pub fn sign(&self, who: String) -> Result<(), FolderError> {
        let mut folder = self.folder().reopened()?;
        folder.who = who;
        *self.folder.lock() = Arc::new(folder);
        Ok(())
    }

    /// The folder as it is now, added up. `done` is called for each shift, if that has to be done anew.
    pub fn counted(&self, done: &(dyn Fn() + Sync)) -> Result<Arc<Counted>, Refusal> {
        let mut latest = self.counted.lock();
        let state = self.folder().state()?;
        if let Some((_, counted)) = latest.as_ref().filter(|(then, _)| *then == state) {
            return Ok(counted.clone());
        }
        let folder = self.sound_folder()?;
        let counted = doorstep_report::count(&folder, &folder.settings()?, doorstep_folder::now(), done)?;
        Ok(latest.insert((state, Arc::new(counted))).1.clone())
    }

    /// The same for making figures, which a damaged map or model would change unseen.
    pub fn sound_folder(&self) -> Result<Arc<Folder>, Refusal> {
        let folder = self.reopen()?;
        folder.damaged.first().map_or(Ok(()), |(_, error)| Err(Refusal::new(error)))?;
        Ok(folder)
    }

    /// A message with its files called as the page calls them.
    pub fn within_folder(&self, message: impl Into<Text>) -> Text {
        message.into().within(&self.folder().path)
    }

    /// A shift, with its labels as they are on disk now.
    pub fn shift(&self, name: &str) -> Result<ShiftFile, FolderError> {
        let is_current =
            |(read, shift): &&(Stamp, ShiftFile)| shift.name() == name && *read == stamp(&shift.path);
        let known = self.open.lock().iter().find(is_current).map(|(_, shift)| shift.clone());
        if let Some(shift) = known {
            return shift.refreshed();
        }
        let shift = self.folder().shift(name)?;
        let mut open = self.open.lock();
        open.push_front((stamp(&shift.path), shift.clone()));
        open.truncate(OPEN_SHIFTS);
        Ok(shift)
    }
}

/// Does work that reads files or takes time, while other requests are answered.
pub async fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    tokio::task::spawn_blocking(work).await.map_err(|error| Refusal::new(error.to_string()))?
}
