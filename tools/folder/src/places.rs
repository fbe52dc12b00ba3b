//! Each pseudonym's memory of places. A shift is helped by that courier's earlier shifts in the folder.
//!
//! It is made from those shifts each time, so removing a shift takes its places out. Shifts with no pseudonym may
//! be anybody's, and stand alone.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use doorstep_core::memory::Sighting;
use doorstep_core::track::Samples;
use doorstep_core::{KnownPlaces, Time};
use doorstep_labels::Labels;
use parking_lot::Mutex;
use rayon::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::disk::stamp;
use crate::shift::read_labels;
use crate::{Folder, FolderError, Replay, ShiftFile, cache, disk, log, shifts_in};

/// So many of one courier's shifts are visited at once, each with its own copy of the memory.
const AT_ONCE: usize = 32;
const PAST: &str = "places";

/// What has been found out about a folder's shifts. It holds for one model and one set of maps.
#[derive(Clone, Debug, Default)]
pub struct Recall(Arc<Mutex<HashMap<PathBuf, Arc<Entry>>>>);

/// When a shift started and where its courier called, or `None` if it cannot be analysed.
type Past = Option<(Time, Vec<Sighting>)>;

#[derive(Debug)]
struct Entry {
    path: PathBuf,
    /// Changes whenever its recording, its labels, its replay or its log does.
    made_from: u64,
    pseudonym: Option<String>,
    past: OnceLock<Past>,
}

/// A shift's path, and what came of its turn.
pub type Visited<T> = (PathBuf, Result<T, FolderError>);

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
        let start = Samples::new(self.subject(shift).recording).ok().map(|samples| samples.span.start);
        for (entry, _) in self.in_order(&own, false) {
            let is_earlier =
                |&(then, _): &(Time, &[Sighting])| (Some(then), &entry.path) < (start, &shift.path);
            entry.past().filter(is_earlier).into_iter().for_each(|(_, sightings)| places.remember(sightings));
        }
        Ok(places)
    }

    /// Visits every shift with what its courier's earlier ones say, on all cores, and reads each once at most. A result
    /// is cached as `kind`, so it must follow from the shift, those places and the folder's model, maps and audit. The
    /// results are in the order of the names. `done` is called for each.
    ///
    /// # Errors
    /// If the folder cannot be listed.
    pub fn in_turn<T: Send + Serialize + DeserializeOwned>(
        &self,
        kind: &str,
        done: &(dyn Fn() + Sync),
        visit: impl Fn(&ShiftFile, &KnownPlaces) -> Result<T, FolderError> + Sync,
    ) -> Result<Vec<Visited<T>>, FolderError> {
        let mut couriers = BTreeMap::<_, Vec<_>>::new();
        for entry in self.entries()? {
            couriers
                .entry(entry.pseudonym.clone().ok_or_else(|| entry.path.clone()))
                .or_default()
                .push(entry);
        }
        let career = |own: Vec<Arc<Entry>>| {
            let ordered =
                if let [alone] = &own[..] { vec![(&**alone, None)] } else { self.in_order(&own, true) };
            let mut so_far = 0;
            let turns = ordered.into_iter().map(|(entry, shift)| {
                so_far = cache::key((so_far, entry.made_from));
                let made_from = cache::key((so_far, self.audited.contains(&disk::name_of(&entry.path))));
                (entry, shift, made_from, self.cache.load::<T>(&entry.path, kind, made_from))
            });
            let mut turns: Vec<_> = turns.collect();
            let (mut places, mut results) = (KnownPlaces::default(), Vec::new());
            while !turns.is_empty() {
                let needs_places = turns.iter().any(|(.., cached)| cached.is_none());
                let some = turns.drain(..AT_ONCE.min(turns.len())).map(|turn @ (entry, ..)| {
                    let before = places.clone();
                    entry
                        .past()
                        .filter(|_| needs_places)
                        .into_iter()
                        .for_each(|(_, seen)| places.remember(seen));
                    (turn, before)
                });
                let some = some.collect::<Vec<_>>().into_par_iter();
                results.par_extend(some.map(|((entry, shift, made_from, cached), places)| {
                    let anew = || {
                        let shift = shift.map_or_else(|| ShiftFile::read_kept(&entry.path, None), Ok)?;
                        visit(&shift, &places)
                            .inspect(|it| self.cache.store(&entry.path, kind, made_from, it))
                    };
                    let result = cached.map_or_else(anew, Ok);
                    done();
                    (entry.path.clone(), result)
                }));
            }
            results
        };
        let mut results: Vec<_> = couriers.into_par_iter().flat_map_iter(|(_, own)| career(own)).collect();
        results.sort_by(|a, b| a.0.cmp(&b.0));
        Ok(results)
    }

    /// Each shift with its pseudonym in lower case.
    pub(crate) fn pseudonyms(&self) -> Result<Vec<(PathBuf, Option<String>)>, FolderError> {
        Ok(self.entries()?.iter().map(|entry| (entry.path.clone(), entry.pseudonym.clone())).collect())
    }

    /// Finds the past of each of one courier's shifts, and puts them in time order. Those that had to
    /// be read for that can be kept.
    fn in_order<'a>(&self, own: &'a [Arc<Entry>], keep: bool) -> Vec<(&'a Entry, Option<ShiftFile>)> {
        let complete = |entry: &'a Arc<Entry>| {
            let shift =
                entry.past.get().is_none().then(|| ShiftFile::read_kept(&entry.path, None).ok()).flatten();
            entry.past.get_or_init(|| {
                let past = self.past_of(shift.as_ref()?);
                self.cache.store(&entry.path, PAST, entry.made_from, &(&entry.pseudonym, &past));
                past
            });
            (&**entry, shift.filter(|_| keep))
        };
        let mut ordered: Vec<_> = own.par_iter().map(complete).collect();
        ordered.sort_by_key(|(entry, _)| (entry.past().map(|(start, _)| start), &entry.path));
        ordered
    }

    /// A checked shift also stores the model's labels, which must not pass for a person's.
    fn past_of(&self, shift: &ShiftFile) -> Past {
        let mut said = Labels { checked: false, ..shift.labels.clone() };
        said.stops.retain(|stop| !stop.by.is_inferred());
        let analysis = self.subject(shift).analyse(&said).ok()?;
        Some((analysis.report.span.start, analysis.sightings))
    }

    fn entries(&self) -> Result<Vec<Arc<Entry>>, FolderError> {
        let entry = |path: PathBuf| {
            let companions: Vec<_> =
                doorstep_import::companions(&path).iter().map(|file| stamp(file)).collect();
            let stamps = [&path, &Replay::path_for(&path), &log::path_for(&path)].map(|file| stamp(file));
            // Labels change too often for a file's time to tell.
            let made_from = cache::key((
                &path.file_name(),
                stamps,
                companions,
                disk::digest(&Labels::path_for(&path)).ok(),
            ));
            let known = self.recall.0.lock().get(&path).filter(|entry| entry.made_from == made_from).cloned();
            known.unwrap_or_else(|| {
                let (pseudonym, past) = match self.cache.load::<(_, Past)>(&path, PAST, made_from) {
                    Some((pseudonym, past)) => (pseudonym, past.into()),
                    None => (pseudonym_of(&path), OnceLock::new()),
                };
                Arc::new(Entry { path, made_from, pseudonym, past })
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
