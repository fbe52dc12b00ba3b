//! Each pseudonym's memory of places. A shift is helped by that courier's earlier shifts in the folder.
//!
//! Nothing of it is stored, so removing a shift takes its places out. Shifts with no pseudonym may
//! be anybody's, and stand alone.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use doorstep_core::memory::Sighting;
use doorstep_core::track::Track;
use doorstep_core::{KnownPlaces, Time};
use doorstep_labels::Labels;
use parking_lot::Mutex;
use rayon::prelude::*;

use crate::disk::{Stamp, stamp};
use crate::shift::read_labels;
use crate::{Folder, FolderError, Replay, ShiftFile, shifts_in};

/// So many of one courier's shifts are visited at once, each with its own copy of the memory.
const AT_ONCE: usize = 32;

/// What has been found out about a folder's shifts. It holds for one model and one set of maps.
#[derive(Clone, Debug, Default)]
pub struct Recall(Arc<Mutex<HashMap<PathBuf, Arc<Entry>>>>);

#[derive(Debug)]
struct Entry {
    path: PathBuf,
    /// Of the recording, its labels and its replay.
    stamps: [Stamp; 3],
    pseudonym: Option<String>,
    /// `None` inside if the shift cannot be analysed.
    past: OnceLock<Option<(Time, Vec<Sighting>)>>,
}

/// One shift, when its turn comes.
pub struct Turn<'a> {
    /// Where its recording is.
    pub path: &'a Path,
    /// What the courier's earlier shifts say.
    pub places: KnownPlaces,
    /// Changes whenever the files of this shift or of one of those do.
    pub stamps: Vec<[Stamp; 3]>,
    already_read: Option<&'a ShiftFile>,
}

impl Turn<'_> {
    /// The shift itself.
    ///
    /// # Errors
    /// If it cannot be read.
    pub fn shift(&self) -> Result<ShiftFile, FolderError> {
        self.already_read.cloned().map_or_else(|| ShiftFile::read_kept(self.path, None), Ok)
    }
}

impl Folder {
    /// What the earlier shifts with this shift's pseudonym say of their places.
    ///
    /// # Errors
    /// If the folder cannot be listed.
    pub fn places_before(&self, shift: &ShiftFile) -> Result<KnownPlaces, FolderError> {
        let (pseudonym, mut places) = (shift.labels.pseudonym(), KnownPlaces::default());
        if pseudonym.is_none() {
            return Ok(places);
        }
        let mut own = self.entries()?;
        own.retain(|entry| entry.pseudonym == pseudonym && entry.path != shift.path);
        let start = Track::new(self.subject(shift).recording).ok().map(|track| track.span.start);
        for (entry, _) in self.in_order(&own, false) {
            let is_earlier =
                |&(then, _): &(Time, &[Sighting])| (Some(then), &entry.path) < (start, &shift.path);
            entry.past().filter(is_earlier).into_iter().for_each(|(_, sightings)| places.remember(sightings));
        }
        Ok(places)
    }

    /// Visits every shift, on all cores, and reads each once at most. The results are in the order of the names.
    ///
    /// # Errors
    /// If the folder cannot be listed.
    pub fn in_turn<T: Send>(&self, visit: impl Fn(&Turn) -> T + Sync) -> Result<Vec<T>, FolderError> {
        let mut couriers = BTreeMap::<_, Vec<_>>::new();
        for entry in self.entries()? {
            couriers
                .entry(entry.pseudonym.clone().ok_or_else(|| entry.path.clone()))
                .or_default()
                .push(entry);
        }
        let career = |own: Vec<Arc<Entry>>| {
            let (mut places, mut stamps, mut results) = (KnownPlaces::default(), Vec::new(), Vec::new());
            let ordered =
                if let [alone] = &own[..] { vec![(&**alone, None)] } else { self.in_order(&own, true) };
            for some in ordered.chunks(AT_ONCE) {
                let mut turns = Vec::new();
                for (entry, shift) in some {
                    stamps.push(entry.stamps);
                    let (path, already_read) = (&entry.path, shift.as_ref());
                    turns.push(Turn { path, places: places.clone(), stamps: stamps.clone(), already_read });
                    entry.past().into_iter().for_each(|(_, sightings)| places.remember(sightings));
                }
                results.par_extend(turns.par_iter().map(|turn| (turn.path.to_owned(), visit(turn))));
            }
            results
        };
        let mut results: Vec<_> = couriers.into_par_iter().flat_map_iter(|(_, own)| career(own)).collect();
        results.sort_by(|a, b| a.0.cmp(&b.0));
        Ok(results.into_iter().map(|(_, result)| result).collect())
    }

    /// Finds the past of each of one courier's shifts, and puts them in time order. Those that had to
    /// be read for that can be kept.
    fn in_order<'a>(&self, own: &'a [Arc<Entry>], keep: bool) -> Vec<(&'a Entry, Option<ShiftFile>)> {
        let complete = |entry: &'a Arc<Entry>| {
            let shift =
                entry.past.get().is_none().then(|| ShiftFile::read_kept(&entry.path, None).ok()).flatten();
            entry.past.get_or_init(|| self.past_of(shift.as_ref()?));
            (&**entry, shift.filter(|_| keep))
        };
        let mut ordered: Vec<_> = own.par_iter().map(complete).collect();
        ordered.sort_by_key(|(entry, _)| (entry.past().map(|(start, _)| start), &entry.path));
        ordered
    }

    /// A checked shift also stores the model's labels, which must not pass for a person's.
    fn past_of(&self, shift: &ShiftFile) -> Option<(Time, Vec<Sighting>)> {
        let mut said = Labels { checked: false, ..shift.labels.clone() };
        said.stops.retain(|stop| !stop.by.is_inferred());
        let analysis = self.subject(shift).analyse(&said).ok()?;
        Some((analysis.report.span.start, analysis.sightings))
    }

    fn entries(&self) -> Result<Vec<Arc<Entry>>, FolderError> {
        let entry = |path: PathBuf| {
            let stamps = [stamp(&path), stamp(&Labels::path_for(&path)), stamp(&Replay::path_for(&path))];
            let known = self.recall.0.lock().get(&path).filter(|entry| entry.stamps == stamps).cloned();
            known.unwrap_or_else(|| {
                Arc::new(Entry { pseudonym: pseudonym_of(&path), past: OnceLock::new(), stamps, path })
            })
        };
        let entries: Vec<_> = shifts_in(&self.path)?.into_par_iter().map(entry).collect();
        *self.recall.0.lock() = entries.iter().map(|entry| (entry.path.clone(), entry.clone())).collect();
        Ok(entries)
    }
}

impl Entry {
    fn past(&self) -> Option<(Time, &[Sighting])> {
        self.past.get()?.as_ref().map(|(start, sightings)| (*start, sightings.as_slice()))
    }
}

/// With no labels beside it, only a journal names its courier.
fn pseudonym_of(path: &Path) -> Option<String> {
    let is_journal = path
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case(doorstep_protocol::journal::EXTENSION));
    match read_labels(path).ok()?.0 {
        Some(labels) => labels.pseudonym(),
        None if is_journal => ShiftFile::read(path, None).ok()?.labels.pseudonym(),
        None => None,
    }
}
