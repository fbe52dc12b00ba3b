//! The phone's memory of places. Each shift keeps its own part of it in its own folder, so deleting
//! the shift takes that part out. None of it is ever uploaded or exported.

use std::cell::{Ref, RefCell};

use doorstep_core::memory::{MAX_SHIFTS, Sighting};
use doorstep_core::{Format, KnownPlaces, Time};
use doorstep_protocol::ShiftId;
use doorstep_protocol::journal::Shift;
use serde::{Deserialize, Serialize};

use crate::history::MadeFrom;
use crate::{Store, StoreError, disk};

/// Saves analysing a shift again. It can always be made anew from the journal.
pub(crate) const PLACES: &str = "places.bin";
const FORMAT: Format = Format { kind: "cache of places", magic: b"DOORPLC\n", version: 1 };

/// What is held in memory between calls.
#[derive(Default)]
pub(crate) struct Recall {
    /// The shifts that are not running, in time order.
    shifts: RefCell<Option<Vec<Entry>>>,
    /// The places that were last asked for, with their [`fingerprint`](Store::places_fingerprint).
    places: RefCell<Option<(u32, KnownPlaces)>>,
}

#[derive(Clone, Copy)]
struct Entry {
    start: Time,
    id: ShiftId,
    checksum: u32,
    has_guesses: bool,
    has_words: bool,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    made_from: MadeFrom,
    start: Time,
    sightings: Vec<Sighting>,
}

impl Store {
    /// Changes whenever the places that are known at `start` do.
    pub(crate) fn places_fingerprint(&self, start: Time) -> Result<u32, StoreError> {
        let mut hasher = crc32fast::Hasher::new();
        self.remembered_at(start)?.iter().for_each(|entry| hasher.update(&entry.checksum.to_le_bytes()));
        Ok(hasher.finalize())
    }

    /// What the shifts before `start` say of their places.
    pub(crate) fn places_before(&self, start: Time) -> Result<Ref<'_, KnownPlaces>, StoreError> {
        let fingerprint = self.places_fingerprint(start)?;
        if self.recall.places.borrow().as_ref().is_none_or(|(held, _)| *held != fingerprint) {
            let mut places = KnownPlaces::default();
            for (stored, _) in
                self.remembered_at(start)?.iter().filter_map(|entry| self.places_of(entry.id).ok())
            {
                places.remember(&stored.sightings);
            }
            self.recall.places.replace(Some((fingerprint, places)));
        }
        Ok(Ref::map(self.recall.places.borrow(), |held| {
            held.as_ref().map_or(KnownPlaces::NONE, |(_, places)| places)
        }))
    }

    /// Follows any change to a shift that is not running, to the model or to a map.
    pub(crate) fn reconsider_places(&self) {
        self.recall.shifts.take();
        self.recall.places.take();
    }

    /// The shifts before `start` of which anything is still known: the latest, and those with a person's word.
    fn remembered_at(&self, start: Time) -> Result<Vec<Entry>, StoreError> {
        let mut held = self.recall.shifts.borrow_mut();
        let all = match held.take() {
            Some(all) => all,
            None => self.entries()?,
        };
        let earlier = held.insert(all).iter().filter(|entry| entry.start < start);
        let mut recent = 0;
        let is_known = |entry: &&Entry| {
            recent += usize::from(entry.has_guesses);
            entry.has_words || (entry.has_guesses && recent <= MAX_SHIFTS)
        };
        let mut known: Vec<_> = earlier.rev().filter(is_known).copied().collect();
        known.reverse();
        Ok(known)
    }

    /// A shift that cannot be read says nothing.
    fn entries(&self) -> Result<Vec<Entry>, StoreError> {
        let (running, mut entries) = (self.running.as_ref().map(|running| running.id), Vec::<Entry>::new());
        for id in self.ids()?.into_iter().filter(|&id| Some(id) != running) {
            let Ok((Stored { start, sightings, .. }, checksum)) = self.places_of(id) else { continue };
            let has = |is_given: bool| sightings.iter().any(|seen| seen.is_given == is_given);
            let entry = Entry { start, id, checksum, has_guesses: has(false), has_words: has(true) };
            entries.insert(entries.partition_point(|other| other.start <= start), entry);
        }
        Ok(entries)
    }

    /// One shift's part of the memory, and its checksum.
    fn places_of(&self, id: ShiftId) -> Result<(Stored, u32), StoreError> {
        let (path, made_from) = (self.shift_folder(id).join(PLACES), self.made_from(id)?);
        let file = disk::read(&path).ok().flatten().unwrap_or_default();
        let kept = FORMAT.open(&file).and_then(|(_, body)| FORMAT.decode::<Stored>(body));
        if let Some(stored) = kept.ok().filter(|stored| stored.made_from == made_from) {
            return Ok((stored, Format::checksum(&file)));
        }
        let shift = Shift::from_journal(&self.journal(id)?)?;
        let sightings = self.analysis(&shift, KnownPlaces::NONE)?.0.sightings;
        let stored = Stored { made_from, start: shift.span.start, sightings };
        let content = FORMAT.write(&stored);
        if let Err(error) = disk::replace(&path, &content) {
            log::warn!("a shift's places will have to be found again: {error}");
        }
        Ok((stored, Format::checksum(&content)))
    }
}
