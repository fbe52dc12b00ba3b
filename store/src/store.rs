//! The folder, and what can be done with any shift in it.

use fs4::{FileExt, TryLockError};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use doorstep_core::map::{Map, OsmId};
use doorstep_core::{
    Analysis, Correction, Given, Identity, KnownPlaces, Progress, RouteLine, Span, Time, analyze, route,
};
use doorstep_protocol::journal::{EXTENSION, Entry, Shift, without_boots};
use doorstep_protocol::{Reply, ShiftId};

use crate::assets::Assets;
use crate::places::Recall;
use crate::recorder::Recorder;
use crate::writer::Writer;
use crate::{ShiftReport, ShiftState, Store, StoreError, disk};

const OUTSIDE: &str = "a correction needs a span that lies in the shift";

/// A food place that a pickup may have been at.
#[derive(Clone, Debug, PartialEq)]
pub struct Restaurant {
    /// Its identity on the map.
    pub id: OsmId,
    /// Its name, or nothing.
    pub name: String,
    /// How far it lies from the stop.
    pub distance_m: f32,
}

impl Store {
    /// Opens a folder, making it if need be. Then call [`resume`](Self::resume).
    ///
    /// # Errors
    /// If another store has it open, or storage fails.
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        fs::create_dir_all(folder.join("shifts"))?;
        let lock = File::create(folder.join("lock"))?;
        // The standard library has no such lock on Android.
        match FileExt::try_lock(&lock) {
            Err(TryLockError::WouldBlock) => return Err(StoreError::InUse),
            Err(TryLockError::Error(error)) => log::warn!("this system cannot lock the folder: {error}"),
            Ok(()) => {}
        }
        let assets = Assets::open(&folder.join("assets"))?;
        let store = Self {
            folder: folder.to_owned(),
            assets,
            running: None,
            in_flight: None,
            recall: Recall::default(),
            progress: Progress::default(),
            _lock: lock,
        };
        store.empty_the_bin();
        Ok(store)
    }

    pub(crate) fn shift_folder(&self, id: ShiftId) -> PathBuf {
        self.folder.join("shifts").join(id.to_string())
    }

    pub(crate) fn journal_path(&self, id: ShiftId) -> PathBuf {
        self.shift_folder(id).join("journal").with_extension(EXTENSION)
    }

    /// The shifts that have a journal.
    pub(crate) fn ids(&self) -> Result<Vec<ShiftId>, StoreError> {
        let mut ids = Vec::new();
        for entry in fs::read_dir(self.folder.join("shifts"))? {
            ids.extend(entry?.file_name().to_str().and_then(|name| name.parse::<ShiftId>().ok()));
        }
        ids.retain(|&id| self.journal_path(id).exists());
        ids.sort_unstable();
        Ok(ids)
    }

    pub(crate) fn journal(&self, id: ShiftId) -> Result<Vec<u8>, StoreError> {
        let read = || disk::read(&self.journal_path(id))?.ok_or(StoreError::NoSuchShift);
        let journal = read()?;
        // The running shift's file is its recorder's to write.
        let is_running = self.running.as_ref().is_some_and(|running| running.id == id);
        if !is_running && self.mend(id, &journal)? { read() } else { Ok(journal) }
    }

    /// A journal as it may leave the phone.
    pub(crate) fn journal_to_send(&self, id: ShiftId) -> Result<Vec<u8>, StoreError> {
        self.journal(id).map(without_boots)
    }

    /// Reads a shift in order to add to it.
    pub(crate) fn recorder_of(&self, id: ShiftId) -> Result<Recorder, StoreError> {
        let bytes = self.journal(id)?;
        let shift = Shift::from_journal(&bytes)?;
        let whole = bytes.len() - shift.unread_bytes;
        self.drop_caches(id)?;
        Ok(Recorder::new(id, shift, Writer::open(&self.journal_path(id), &bytes, whole)?))
    }

    /// Analyses a shift, running or over, with the present model, the pack that covers it, and the
    /// places of the shifts before it.
    ///
    /// # Errors
    /// If there is no such shift, or its journal cannot be read.
    pub fn report(&self, id: ShiftId) -> Result<ShiftReport, StoreError> {
        self.with_shift(id, |shift| Ok(self.notes(id)?.added_to(self.analyze(shift)?)))
    }

    /// The lines that were ridden in a shift, in time order. Like the track, they stay on the phone.
    ///
    /// # Errors
    /// As for [`report`](Self::report).
    pub fn route(&self, id: ShiftId) -> Result<Vec<RouteLine>, StoreError> {
        self.with_shift(id, |shift| {
            Ok(route(&self.analysis(shift, &*self.places_before(shift.span.start)?)?.0))
        })
    }

    pub(crate) fn with_shift<T>(
        &self,
        id: ShiftId,
        work: impl FnOnce(&Shift) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        match self.running.as_ref().filter(|running| running.id == id) {
            Some(running) => work(&running.shift),
            None => work(&Shift::from_journal(&self.journal(id)?)?),
        }
    }

    pub(crate) fn analysis<'a>(
        &self,
        shift: &'a Shift,
        places: &KnownPlaces,
    ) -> Result<(Analysis<'a>, Option<&Map>), StoreError> {
        let map = Map::best_for(&self.assets.maps, &shift.recording);
        let given = Given { places, progress: Some(&self.progress), ..Given::NOTHING };
        Ok((analyze(&shift.recording, &self.assets.model, map, given)?, map))
    }

    pub(crate) fn analyze(&self, shift: &Shift) -> Result<ShiftReport, StoreError> {
        let (Analysis { report, unconfirmed, .. }, map) =
            self.analysis(shift, &*self.places_before(shift.span.start)?)?;
        Ok(ShiftReport {
            details: shift.details.clone(),
            report,
            state: ShiftState::of(shift),
            city: map.map(|map| map.places().name.clone()),
            corrections: shift.corrections(),
            was_forgotten: shift.was_forgotten(),
            earnings_cents: None,
            unconfirmed,
        })
    }

    /// The map pack that covers a shift.
    pub fn map_of(&self, shift: &ShiftReport) -> Option<&Map> {
        self.assets.maps.iter().find(|map| Some(&map.places().name) == shift.city.as_ref())
    }

    /// Adds to a shift's journal, if `entry` agrees after a look at the shift.
    fn amend(
        &mut self,
        id: ShiftId,
        entry: impl FnOnce(&Shift) -> Result<Entry, &'static str>,
    ) -> Result<ShiftReport, StoreError> {
        let commit = |recorder: &mut Recorder| -> Result<Vec<Entry>, StoreError> {
            let entry = entry(&recorder.shift).map_err(StoreError::Invalid)?;
            recorder.commit(&entry)?;
            Ok(recorder.shift.amendments.clone())
        };
        let amendments = match self.running.as_mut().filter(|running| running.id == id) {
            Some(running) => commit(running)?,
            None => commit(&mut self.recorder_of(id)?)?,
        };
        self.forget_sent(id);
        self.copy_amendments(id, &amendments);
        self.report(id)
    }

    /// Records what the courier says about a span, and runs the rules again.
    ///
    /// # Errors
    /// If the span lies outside the shift, or the shift cannot be read or written.
    pub fn correct(&mut self, id: ShiftId, correction: Correction) -> Result<ShiftReport, StoreError> {
        let (span, label) = match correction {
            Correction::Stop(span, label) => (span, Some(label)),
            Correction::OffDuty(span) => (span, None),
        };
        self.amend_span(id, span, |from, to| Entry::Corrected { from, to, label })
    }

    /// Records what the courier says that a span was. Unlike a label, that tells a wait from a halt on the way.
    ///
    /// # Errors
    /// As for [`correct`](Self::correct).
    pub fn say(&mut self, id: ShiftId, span: Span, reply: Reply) -> Result<ShiftReport, StoreError> {
        let within = self.with_shift(id, |shift| Ok(span.overlap(shift.span)))?;
        match reply.entry(within.ok_or(StoreError::Invalid(OUTSIDE))?) {
            Some(entry) => self.amend(id, |_| Ok(entry)),
            None => self.report(id),
        }
    }

    /// The food places near the stop in a span, the nearest first. There are none without a map.
    ///
    /// # Errors
    /// If there is no such shift, or its journal cannot be read.
    pub fn restaurants_near(&self, id: ShiftId, span: Span) -> Result<Vec<Restaurant>, StoreError> {
        let shift = self.report(id)?;
        let place = shift
            .report
            .stops
            .iter()
            .find(|stop| stop.span.overlap(span).is_some())
            .and_then(|stop| stop.place);
        let choices = self
            .map_of(&shift)
            .zip(place)
            .and_then(|(map, place)| map.choices_near(place))
            .unwrap_or_default();
        Ok(choices
            .into_iter()
            .map(|(food, distance_m)| Restaurant { id: food.id, name: food.name.clone(), distance_m })
            .collect())
    }

    /// Records that a span was a pickup at this restaurant. It helps to name later pickups there.
    ///
    /// # Errors
    /// As for [`correct`](Self::correct).
    pub fn choose_restaurant(
        &mut self,
        id: ShiftId,
        span: Span,
        restaurant: Identity,
    ) -> Result<ShiftReport, StoreError> {
        self.amend_span(id, span, |from, to| Entry::Named { from, to, restaurant })
    }

    fn amend_span(
        &mut self,
        id: ShiftId,
        span: Span,
        entry: impl FnOnce(i64, i64) -> Entry,
    ) -> Result<ShiftReport, StoreError> {
        self.amend(id, |shift| {
            let span = span.overlap(shift.span).ok_or(OUTSIDE)?;
            Ok(entry(span.start.unix_ms(), span.end.unix_ms()))
        })
    }

    /// Takes back the last correction. If that was an answer, its question is open again.
    ///
    /// # Errors
    /// If there is none, or the shift cannot be read or written.
    pub fn undo_correction(&mut self, id: ShiftId) -> Result<ShiftReport, StoreError> {
        let report = self.amend(id, |shift| {
            (shift.corrections() > 0)
                .then_some(Entry::CorrectionUndone)
                .ok_or("there is no correction to undo")
        })?;
        self.withdraw_replies(id, report.corrections).map(|()| report)
    }

    /// Says when a forgotten shift really ended. What follows is off duty. It can be said again.
    ///
    /// # Errors
    /// If the shift was not forgotten, the time lies outside it, or it cannot be read or written.
    pub fn confirm_end(&mut self, id: ShiftId, end: Time) -> Result<ShiftReport, StoreError> {
        self.amend(id, |shift| {
            let fits = shift.was_forgotten() && (shift.span.start..=shift.span.end).contains(&end);
            let entry = Entry::EndConfirmed { at: end.unix_ms() };
            fits.then_some(entry)
                .ok_or("only a forgotten shift has an end to confirm, and it must lie in the shift")
        })
    }

    /// Copies a shift's journal, even a damaged one. It holds the whole track, but nothing of the phone's boots.
    ///
    /// # Errors
    /// If there is no such shift, or the copy cannot be written.
    pub fn export(&mut self, id: ShiftId, to: &Path) -> Result<(), StoreError> {
        if let Some(running) = self.running.as_mut().filter(|running| running.id == id) {
            running.flush(running.shift.span.end)?;
        }
        Ok(disk::replace(to, &self.journal_to_send(id)?)?)
    }

    /// Removes a shift from the phone, from its memory of places and from the upload queue.
    ///
    /// # Errors
    /// If it is running, there is no such shift, or storage fails.
    pub fn delete(&mut self, id: ShiftId) -> Result<(), StoreError> {
        if self.running.as_ref().is_some_and(|running| running.id == id) {
            return Err(StoreError::Running);
        }
        if !self.journal_path(id).exists() {
            return Err(StoreError::NoSuchShift);
        }
        self.reconsider_places();
        // One rename takes the whole shift away, and works on a full disk.
        self.empty_the_bin();
        fs::rename(self.shift_folder(id), self.bin())?;
        disk::sync_entry(&self.bin())?;
        Ok(fs::remove_dir_all(self.bin())?)
    }

    pub(crate) fn bin(&self) -> PathBuf {
        self.folder.join("shifts").join("deleted")
    }

    /// Completes a deletion that a crash cut short. Usually there is none.
    pub(crate) fn empty_the_bin(&self) {
        let _ = fs::remove_dir_all(self.bin());
    }

    /// Checks a model and swaps it in. Returns its id. Shifts that have been sent are not sent again for it.
    ///
    /// # Errors
    /// If it is refused or cannot be written. The old one then stays.
    pub fn install_model(&mut self, bytes: &[u8]) -> Result<String, StoreError> {
        self.reconsider_places();
        self.assets.install_model(bytes).map(|()| self.model_id())
    }

    /// Checks a map pack and adds it, in place of any of the same name. Returns that name.
    ///
    /// # Errors
    /// If it is refused or cannot be written. The old one then stays.
    pub fn install_map(&mut self, bytes: &[u8]) -> Result<String, StoreError> {
        self.reconsider_places();
        self.assets.install_map(bytes)
    }

    /// Whether any map pack is installed.
    pub fn has_map(&self) -> bool {
        !self.assets.maps.is_empty()
    }

    /// The id of the model in use.
    pub fn model_id(&self) -> String {
        self.assets.model.id()
    }
}
