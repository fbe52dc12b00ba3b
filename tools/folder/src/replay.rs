//! What the analysis made of a recording, kept so that a later model or version can be set against it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use doorstep_core::Span;
use doorstep_core::report::{Report, Totals};
use doorstep_labels::{Labels, Source, TrueStop, to_lines};
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::{Folder, FolderError, Problem, ShiftFile, disk};

/// The result for one recording, with no help from its labels.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    version: u32,
    /// The release that made it.
    pub doorstep: String,
    /// The id of the model.
    pub model: String,
    /// The recording's fingerprint.
    pub recording: String,
    /// The digest of each of the recording's files, by its path from the recording.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) files: BTreeMap<String, String>,
    /// Whether Doorstep copied those files into the folder, and so may delete them.
    #[serde(default, rename = "copied", skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_of_a_copy: bool,
    /// How the shift's time divided in that replay.
    pub totals: Totals,
    /// Each stop that it found, with its label.
    pub stops: Vec<TrueStop>,
}

impl Replay {
    /// Analyses a shift with the folder's model and maps.
    ///
    /// # Errors
    /// If the recording is empty or too long.
    pub fn of(folder: &Folder, shift: &ShiftFile) -> Result<Self, FolderError> {
        let analysis = folder.subject(shift).analyse(&Labels::default());
        let report = analysis.map_err(|error| FolderError::at(&shift.path, error))?.report;
        let mut replay = Self::from_report(shift, report)?;
        // What someone has put among the copied files since is theirs.
        if let Some(kept) = Self::load(&shift.path).ok().flatten().filter(|kept| kept.is_of_a_copy) {
            replay.files.retain(|name, _| kept.files.contains_key(name));
            replay.is_of_a_copy = true;
        }
        Ok(replay)
    }

    pub(crate) fn from_report(shift: &ShiftFile, report: Report) -> Result<Self, FolderError> {
        let digest = |(name, file): (String, PathBuf)| Ok((name, disk::digest(&file)?));
        let files = disk::files_in(&shift.path).and_then(|files| files.into_iter().map(digest).collect());
        Ok(Self {
            version: 1,
            files: files.map_err(|error: std::io::Error| FolderError::at(&shift.path, error))?,
            is_of_a_copy: false,
            doorstep: env!("CARGO_PKG_VERSION").into(),
            recording: shift.fingerprint(),
            totals: report.totals,
            stops: report
                .stops
                .iter()
                .map(|stop| TrueStop::new(stop.span, stop.label, Source::Model))
                .collect(),
            model: report.model,
        })
    }

    /// Where the replay of a recording lies.
    pub fn path_for(recording: &Path) -> PathBuf {
        disk::beside(recording, ".replay.json")
    }

    /// The replay that is kept beside a recording, if there is one.
    ///
    /// # Errors
    /// If that is damaged, or of a later version.
    pub fn load(recording: &Path) -> Result<Option<Self>, FolderError> {
        disk::load(&Self::path_for(recording))
    }

    /// Keeps it beside a recording.
    ///
    /// # Errors
    /// If the system refuses.
    pub fn save(&self, recording: &Path) -> Result<(), FolderError> {
        disk::replace(&Self::path_for(recording), to_lines(self).as_bytes())
    }

    /// Fails unless a shift is still the recording that this was made from.
    ///
    /// # Errors
    /// If one of its files has changed or gone.
    pub fn vouch_for(&self, shift: &ShiftFile) -> Result<(), FolderError> {
        let is_unchanged = |(name, digest): (&String, &String)| {
            let file = if name == "." { shift.path.clone() } else { shift.path.join(name) };
            disk::digest(&file).is_ok_and(|now| now == *digest)
        };
        // A folder can gain a file of positions. Of a replay that lists no files, the fixes are all that is known.
        let has_its_fixes = self.files.contains_key(".") || self.recording == shift.fingerprint();
        let is_as_it_was = has_its_fixes && self.files.iter().all(is_unchanged);
        is_as_it_was.then_some(()).ok_or_else(|| FolderError::at(&shift.path, Problem::Altered))
    }

    /// A span that the shift lies within, if it has a stop.
    pub(crate) fn bounds(&self) -> Option<Span> {
        let Totals { working_s, waiting_s, unknown_s, off_duty_s, .. } = self.totals;
        let length_s = working_s + waiting_s + unknown_s + off_duty_s;
        Some(Span::new(
            self.stops.last()?.span.end.plus_s(-length_s),
            self.stops.first()?.span.start.plus_s(length_s),
        ))
    }
}

impl ShiftFile {
    /// Reads a shift that is to be counted, shown or learned from.
    ///
    /// # Errors
    /// If it cannot be read, has been altered since it was added, or holds many shifts.
    pub fn read_kept(path: &Path, zone: Option<&TimeZone>) -> Result<Self, FolderError> {
        let shift = Self::read(path, zone)?;
        Replay::load(path)?.iter().try_for_each(|replay| replay.vouch_for(&shift))?;
        if shift.imported.has_many_shifts() {
            Err(FolderError::at(path, Problem::ManyShifts))
        } else {
            Ok(shift)
        }
    }
}
