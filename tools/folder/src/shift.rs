//! A recording with the labels beside it.

use doorstep_protocol::Vehicle;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use doorstep_core::map::Map;
use doorstep_core::{Fix, KnownPlaces, Model, Recording, Span};
use doorstep_import::Imported;
use doorstep_labels::Labels;
use doorstep_review::Subject;
use doorstep_words::{Text, text};
use jiff::tz::TimeZone;

use crate::log::{self, Via};
use crate::{FolderError, Problem, disk, ride};

/// A recording and its labels, as they were when read.
#[derive(Clone, Debug)]
pub struct ShiftFile {
    /// Where the recording is.
    pub path: PathBuf,
    /// The samples, as they were read.
    pub imported: Arc<Imported>,
    /// Its labels. With no file, they hold what a journal says of the courier.
    pub labels: Labels,
    /// Changes whenever the labels file does. Empty if there is none.
    pub revision: String,
}

impl ShiftFile {
    /// Reads a recording, with the files that go with it and its labels. Without `zone`, that of the
    /// labels is used.
    ///
    /// # Errors
    /// If any cannot be read, or the labels are of another time.
    pub fn read(path: &Path, zone: Option<&TimeZone>) -> Result<Self, FolderError> {
        Self::of_files(path, &doorstep_import::companions(path), zone)
    }

    /// The same as [`read`](Self::read), with no other files than these.
    ///
    /// # Errors
    /// As for that.
    pub fn of_files(
        path: &Path,
        companions: &[PathBuf],
        zone: Option<&TimeZone>,
    ) -> Result<Self, FolderError> {
        let (labels, revision) = read_labels(path)?;
        if labels.is_some() && !path.exists() {
            return Err(FolderError::at(path, Problem::Orphaned));
        }
        let named = labels.as_ref().and_then(|labels| labels.time_zone.as_deref()).map(|name| {
            TimeZone::get(name)
                .map_err(|_| FolderError::at(Labels::path_for(path), Problem::UnknownZone(name.into())))
        });
        let imported = doorstep_import::read_with(path, companions, zone.or(named.transpose()?.as_ref()))?;
        Self::join(path, Arc::new(imported), labels, revision)
    }

    /// The same recording with its labels as they are now.
    ///
    /// # Errors
    /// As for [`read`](Self::read).
    pub fn refreshed(&self) -> Result<Self, FolderError> {
        let (labels, revision) = read_labels(&self.path)?;
        if labels.as_ref().and_then(|labels| labels.time_zone.as_ref()) != self.labels.time_zone.as_ref() {
            return Self::read(&self.path, None);
        }
        Self::join(&self.path, self.imported.clone(), labels, revision)
    }

    fn join(
        path: &Path,
        imported: Arc<Imported>,
        labels: Option<Labels>,
        revision: String,
    ) -> Result<Self, FolderError> {
        let mut labels = labels.unwrap_or_else(|| {
            let details = imported.details.clone().unwrap_or_default();
            let platform = Some(details.platforms.join(", ")).filter(|names| !names.is_empty());
            let vehicle = details.vehicle.map(|vehicle| match vehicle {
                Vehicle::Bike => "bike".into(),
                Vehicle::Scooter => "scooter".into(),
                Vehicle::Car => "car".into(),
            });
            Labels { courier: details.courier, platform, vehicle, ..Labels::default() }
        });
        labels.simulated |= imported.is_simulated;
        if !are_of(&labels, &imported.recording) {
            return Err(FolderError::at(Labels::path_for(path), Problem::ForeignLabels));
        }
        Ok(Self { path: path.into(), imported, labels, revision })
    }

    /// The shifts in a recording that may span many days, each with the labels of its time.
    ///
    /// # Errors
    /// If it spans many days, and has no shift.
    pub fn into_shifts(self) -> Result<Vec<Self>, FolderError> {
        if !self.imported.has_many_shifts() {
            return Ok(vec![self]);
        }
        let Self { path, imported, labels, revision } = self;
        let shift = |imported: Imported| {
            let times = || imported.recording.fixes().iter().map(Fix::time);
            let whole = times().min().zip(times().max()).map(|(first, last)| Span::new(first, last));
            let meets = |span: Span| whole.is_some_and(|whole| whole.overlap(span).is_some());
            let mut labels = labels.clone();
            labels.stops.retain(|stop| meets(stop.span));
            labels.off_duty.retain(|&span| meets(span));
            labels.gaits.retain(|run| meets(run.span));
            labels.platform_times.retain(|time| meets(Span::new(time.minute, time.minute.plus_s(60.0))));
            Self { path: path.clone(), imported: Arc::new(imported), labels, revision: revision.clone() }
        };
        let shifts: Vec<_> = Arc::unwrap_or_clone(imported).into_shifts().into_iter().map(shift).collect();
        if shifts.is_empty() { Err(FolderError::at(path, Problem::NeverTravels)) } else { Ok(shifts) }
    }

    /// What reading it left out, repaired or assumed.
    pub fn notes(&self) -> Vec<Text> {
        let is_dated = !self.imported.notes.iter().any(doorstep_import::Note::is_of_no_date);
        let zone = (self.imported.zone.is_none() && is_dated).then(|| text!(note_no_zone));
        let lists = self.labels.unused_lists().map(|key| text!(note_unused_list, key));
        self.imported.notes.iter().map(Text::from).chain(zone).chain(lists).collect()
    }

    /// Replaces the labels file, if that is still as it was read, and logs who did and how. The recording is never
    /// touched.
    ///
    /// # Errors
    /// If another tab, program or person has changed it since, or the system refuses.
    pub fn save(&mut self, labels: Labels, via: Via, who: &str) -> Result<(), FolderError> {
        let (path, text) = (Labels::path_for(&self.path), labels.to_json());
        let _lock = disk::lock(self.path.parent().unwrap_or(&self.path))?;
        if read_labels(&self.path)?.1 != self.revision {
            return Err(FolderError::at(path, Problem::ChangedElsewhere));
        }
        log::note(&self.path, Some(&self.labels), &labels, via, who)?;
        disk::replace(&path, text.as_bytes())?;
        (self.labels, self.revision) = (labels, revision_of(&text));
        Ok(())
    }

    /// The name of its file or folder.
    pub fn name(&self) -> String {
        disk::name_of(&self.path)
    }

    /// The zone of the courier's clock, or failing that this computer's.
    pub fn zone(&self) -> TimeZone {
        self.imported.zone.clone().unwrap_or_else(|| TimeZone::try_system().unwrap_or(TimeZone::UTC))
    }

    /// Whether any fix is marked as mock, which keeps a shift out of training and reports.
    pub fn has_mock_fixes(&self) -> bool {
        self.imported.recording.fixes().iter().any(Fix::is_mock)
    }

    /// The same for two files with the same fixes, whatever their names.
    pub fn fingerprint(&self) -> String {
        ride::fingerprint(&self.imported.recording)
    }

    /// The shift by itself, with a model and whichever of some maps covers it.
    pub fn subject<'a>(&'a self, model: &'a Model, maps: &'a [Map]) -> Subject<'a> {
        let recording = &self.imported.recording;
        Subject {
            recording,
            places: KnownPlaces::NONE,
            model,
            map: Map::best_for(maps, recording),
            is_audited: false,
        }
    }
}

/// Whether some labels can be those of a recording.
pub(crate) fn are_of(labels: &Labels, recording: &Recording) -> bool {
    let declared = recording.span().into_iter().flat_map(|span| [span.start, span.end]);
    let times = || recording.fixes().iter().map(Fix::time).chain(declared.clone());
    let meets = |stop: &doorstep_labels::TrueStop| {
        times().any(|time| time >= stop.span.start) && times().any(|time| time <= stop.span.end)
    };
    labels.stops.is_empty() || labels.stops.iter().any(meets)
}

/// The labels beside a recording, if there are any, and their revision.
///
/// # Errors
/// If they cannot be read.
pub fn read_labels(recording: &Path) -> Result<(Option<Labels>, String), FolderError> {
    labels_at(&Labels::path_for(recording))
}

/// The labels in a file, if there is one, and their revision.
pub(crate) fn labels_at(path: &Path) -> Result<(Option<Labels>, String), FolderError> {
    let Some(text) = disk::text(path)? else { return Ok((None, String::new())) };
    let labels = Labels::from_json(&text).map_err(|error| FolderError::at(path, error))?;
    Ok((Some(labels), revision_of(&text)))
}

fn revision_of(text: &str) -> String {
    format!("{}-{:08x}", text.len(), crc32fast::hash(text.as_bytes()))
}
