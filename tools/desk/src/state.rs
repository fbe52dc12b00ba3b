//! What is remembered between requests. None of it is needed to read the folder again.

use std::collections::{HashMap, VecDeque};
use std::path::Path;
use std::sync::Arc;

use axum::extract::State;
use doorstep_folder::disk::{Stamp, stamp};
use doorstep_folder::{Folder, FolderError, ShiftFile};
use doorstep_words::{Language, Text};
use parking_lot::Mutex;

use crate::history::History;
use crate::jobs::Jobs;
use crate::refusal::Refusal;
use crate::shapes::Listed;

/// So many recordings stay in memory, which is enough for a few tabs.
const OPEN_SHIFTS: usize = 4;

pub type Shared = State<Arc<Workplace>>;

pub struct Workplace {
    folder: Mutex<Arc<Folder>>,
    open: Mutex<VecDeque<(Stamp, ShiftFile)>>,
    pub history: History,
    /// For each shift, its row in the list, and what that was made from.
    pub rows: Mutex<HashMap<String, (String, Listed)>>,
    pub jobs: Jobs,
    /// The state of the folder that the latest report was written from, and its language.
    pub reported: Mutex<Option<(u64, Language)>>,
}

impl Workplace {
    pub fn open(path: &Path) -> Result<Self, FolderError> {
        Ok(Self {
            folder: Mutex::new(Arc::new(Folder::open_to_mend(path)?)),
            open: Mutex::default(),
            history: History::default(),
            rows: Mutex::default(),
            jobs: Jobs::default(),
            reported: Mutex::default(),
        })
    }

    pub fn folder(&self) -> Arc<Folder> {
        self.folder.lock().clone()
    }

    /// Takes up maps and a model that have come or gone.
    pub fn reopen(&self) -> Result<Arc<Folder>, FolderError> {
        let folder = Arc::new(self.folder().reopened()?);
        *self.folder.lock() = folder.clone();
        Ok(folder)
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
