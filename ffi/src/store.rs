//! The one object of the API.

#![allow(
    clippy::missing_errors_doc,
    reason = "every call can fail, in the ways that `DoorstepError` describes"
)]
#![allow(clippy::needless_pass_by_value, reason = "UniFFI passes arguments by value")]

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use doorstep_core::{Correction, Identity, Label, Span, Time};
use doorstep_store::{Outage, ShiftId, Store, StoreError};

use crate::{
    Acceleration, DoorstepError, Fix, History, LiveStatus, Now, PeriodTotals, Restaurant, ShiftDetails,
    ShiftReport, UploadOutcome, UploadTask,
};

/// A phone's shifts. Keep one for the whole app. Any thread may call it, but calls touch storage,
/// so keep them off the main thread.
#[derive(uniffi::Object)]
pub struct ShiftStore {
    folder: PathBuf,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// Absent after a panic, which may have left it half changed. Boxed, because every call takes it out.
    store: Option<Box<Store>>,
    /// Whether a panic cut a shift short, which the next call with the time then resumes.
    must_resume: bool,
}

/// Boxed, so that the library has one `guard` and not a copy in every call.
type Work<'a> = Box<dyn FnOnce(&mut Store) -> Result<(), StoreError> + 'a>;

impl ShiftStore {
    /// Runs one call. A panic becomes an error, and the next call starts again from what is on disk.
    fn guard(&self, now: Option<&doorstep_store::Now>, work: Work) -> Result<(), DoorstepError> {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let State { store, must_resume } = &mut *state;
        let attempt = catch_unwind(AssertUnwindSafe(|| {
            let mut open = store.take().map_or_else(|| Store::open(&self.folder).map(Box::new), Ok)?;
            let resumed = match now {
                Some(now) if std::mem::take(must_resume) => open.resume(now).map(drop),
                _ => Ok(()),
            };
            let outcome = resumed.and_then(|()| work(&mut open));
            *store = Some(open);
            outcome
        }));
        *must_resume |= attempt.is_err();
        Ok(attempt.map_err(|_| DoorstepError::Internal)??)
    }

    fn call<T>(
        &self,
        now: Option<&doorstep_store::Now>,
        work: impl FnOnce(&mut Store) -> Result<T, StoreError>,
    ) -> Result<T, DoorstepError> {
        let mut answer = None;
        self.guard(now, Box::new(|store| work(store).map(|value| answer = Some(value))))?;
        answer.ok_or(DoorstepError::Internal)
    }

    pub(crate) fn with<T>(
        &self,
        work: impl FnOnce(&mut Store) -> Result<T, StoreError>,
    ) -> Result<T, DoorstepError> {
        self.call(None, work)
    }

    pub(crate) fn at<T>(
        &self,
        now: Now,
        work: impl FnOnce(&mut Store, &doorstep_store::Now) -> Result<T, StoreError>,
    ) -> Result<T, DoorstepError> {
        let now = now.into();
        self.call(Some(&now), |store| work(store, &now))
    }

    pub(crate) fn reporting(
        &self,
        shift_id: &str,
        work: impl FnOnce(&mut Store, ShiftId) -> Result<doorstep_store::ShiftReport, StoreError>,
    ) -> Result<ShiftReport, DoorstepError> {
        let id = shift_id.parse().map_err(StoreError::from)?;
        self.with(|store| Ok(ShiftReport::new(id, work(store, id)?)))
    }
}

#[uniffi::export]
impl ShiftStore {
    /// Opens a folder that is private to the app and left out of backups. Then call `resume`.
    #[uniffi::constructor]
    pub fn new(folder: String) -> Result<Self, DoorstepError> {
        let store = Self { folder: folder.into(), state: Mutex::default() };
        store.with(|_| Ok(()))?;
        Ok(store)
    }

    /// Starts a shift, and returns its id.
    pub fn start(&self, details: ShiftDetails, now: Now) -> Result<String, DoorstepError> {
        self.at(now, |store, now| Ok(store.start(details.into(), now)?.to_string()))
    }

    /// Carries on with the shift that was running when the app died, if any, and returns its id.
    /// The time since is unknown. A shift left for two hours is closed as forgotten instead, and a paused one after eight.
    pub fn resume(&self, now: Now) -> Result<Option<String>, DoorstepError> {
        self.at(now, |store, now| Ok(store.resume(now)?.map(|id| id.to_string())))
    }

    /// Adds positions. Push at least every two seconds while there are any.
    pub fn push_fixes(&self, fixes: Vec<Fix>, now: Now) -> Result<(), DoorstepError> {
        let locations: Vec<_> = fixes.into_iter().filter_map(Fix::for_store).collect();
        self.at(now, |store, now| store.push_locations(&locations, now))
    }

    /// Adds accelerometer samples, best at 25 to 100 Hz. Push at least every two seconds.
    pub fn push_accelerations(&self, samples: Vec<Acceleration>, now: Now) -> Result<(), DoorstepError> {
        self.at(now, |store, now| {
            store.push_accelerometer(samples.into_iter().filter_map(Acceleration::for_store), now)
        })
    }

    /// Analyses the running shift so far, if there is one. Every ten seconds is often enough.
    pub fn status(&self, now: Now) -> Result<Option<LiveStatus>, DoorstepError> {
        self.at(now, |store, now| Ok(store.status(now)?.map(LiveStatus::from)))
    }

    /// Notes a tester's button press: a hint about the stop in progress or the one just left.
    pub fn mark(&self, label: Label, now: Now) -> Result<(), DoorstepError> {
        self.at(now, |store, now| store.mark(label, now))
    }

    /// Takes back the last press, if there is one.
    pub fn undo_mark(&self, now: Now) -> Result<(), DoorstepError> {
        self.at(now, Store::undo_mark)
    }

    /// Goes off duty, or back on. No sample from a pause is kept.
    pub fn set_paused(&self, paused: bool, now: Now) -> Result<(), DoorstepError> {
        self.at(now, |store, now| store.set_paused(paused, now))
    }

    /// Gives the reason for a silence that has begun or is about to. It ends with the next fix.
    pub fn report_outage(&self, outage: Outage, now: Now) -> Result<(), DoorstepError> {
        self.at(now, |store, now| store.report_outage(outage, now))
    }

    /// Notes the battery's level for the shift's diagnostic. Call it at the start, every ten minutes and before the end.
    pub fn note_battery(&self, percent: u8, charging: bool, now: Now) -> Result<(), DoorstepError> {
        self.at(now, |store, now| store.note_battery(percent, charging, now))
    }

    /// Ends the running shift, which puts its summary in the upload queue.
    pub fn finish(&self, now: Now) -> Result<ShiftReport, DoorstepError> {
        self.at(now, |store, now| {
            let id = store.finish(now)?;
            Ok(ShiftReport::new(id, store.report(id)?))
        })
    }

    /// The shifts on the phone.
    pub fn history(&self) -> Result<History, DoorstepError> {
        self.with(|store| Ok(store.history()?.into()))
    }

    /// The totals of each day with a shift, the latest first.
    pub fn totals_by_day(&self) -> Result<Vec<PeriodTotals>, DoorstepError> {
        self.with(|store| Ok(store.totals_by_day()?.into_iter().map(Into::into).collect()))
    }

    /// The same for weeks from Monday to Sunday.
    pub fn totals_by_week(&self) -> Result<Vec<PeriodTotals>, DoorstepError> {
        self.with(|store| Ok(store.totals_by_week()?.into_iter().map(Into::into).collect()))
    }

    /// Analyses a shift, running or over.
    pub fn report(&self, shift_id: String) -> Result<ShiftReport, DoorstepError> {
        self.reporting(&shift_id, |store, id| store.report(id))
    }

    /// The whole report as JSON, with the keys that `doorstep analyze --json` gives it.
    pub fn report_json(&self, shift_id: String) -> Result<String, DoorstepError> {
        let report = self.with(|store| store.report(shift_id.parse()?))?.report;
        serde_json::to_string(&report).map_err(|_| DoorstepError::Internal)
    }

    /// Says that a span was one stop with this label, whatever was detected there, and runs the
    /// rules again. That relabels, merges, splits, moves or adds a stop.
    pub fn correct(
        &self,
        shift_id: String,
        start_ms: i64,
        end_ms: i64,
        label: Label,
    ) -> Result<ShiftReport, DoorstepError> {
        self.reporting(&shift_id, |store, id| {
            store.correct(id, Correction::Stop(span(start_ms, end_ms), label))
        })
    }

    /// The food places near the stop in a span, the nearest first. There are none without a map.
    pub fn restaurants_near(
        &self,
        shift_id: String,
        start_ms: i64,
        end_ms: i64,
    ) -> Result<Vec<Restaurant>, DoorstepError> {
        let near = self.with(|store| store.restaurants_near(shift_id.parse()?, span(start_ms, end_ms)))?;
        Ok(near.into_iter().map(Into::into).collect())
    }

    /// Says that a span was a pickup at one of `restaurants_near` or, with no id, at none of them.
    /// It helps to name later pickups there. It is undone as a correction is.
    pub fn choose_restaurant(
        &self,
        shift_id: String,
        start_ms: i64,
        end_ms: i64,
        restaurant_id: Option<String>,
    ) -> Result<ShiftReport, DoorstepError> {
        self.reporting(&shift_id, |store, id| {
            let (span, mut chosen) = (span(start_ms, end_ms), Identity::Unmapped);
            if let Some(wanted) = restaurant_id {
                let found =
                    store.restaurants_near(id, span)?.into_iter().find(|near| near.id.to_string() == wanted);
                chosen = Identity::Mapped(
                    found.ok_or(StoreError::Invalid("that restaurant is not near this stop"))?.id,
                );
            }
            store.choose_restaurant(id, span, chosen)
        })
    }

    /// Says that the courier was not at work during a span.
    pub fn mark_off_duty(
        &self,
        shift_id: String,
        start_ms: i64,
        end_ms: i64,
    ) -> Result<ShiftReport, DoorstepError> {
        self.reporting(&shift_id, |store, id| store.correct(id, Correction::OffDuty(span(start_ms, end_ms))))
    }

    /// Takes back the last correction of any kind.
    pub fn undo_correction(&self, shift_id: String) -> Result<ShiftReport, DoorstepError> {
        self.reporting(&shift_id, Store::undo_correction)
    }

    /// Says when a forgotten shift really ended. What follows is off duty.
    pub fn confirm_end(&self, shift_id: String, end_ms: i64) -> Result<ShiftReport, DoorstepError> {
        self.reporting(&shift_id, |store, id| store.confirm_end(id, Time::from_unix_ms(end_ms)))
    }

    /// Copies a shift's journal to a path that should end in `.shift`. It holds the whole track, so
    /// share it only when the courier chooses to.
    pub fn export(&self, shift_id: String, path: String) -> Result<(), DoorstepError> {
        self.with(|store| store.export(shift_id.parse()?, Path::new(&path)))
    }

    /// Removes a shift from the phone, from its memory of places and from the upload queue.
    pub fn delete(&self, shift_id: String) -> Result<(), DoorstepError> {
        self.with(|store| store.delete(shift_id.parse()?))
    }

    /// Checks a model, swaps it in and returns its id. A bad one leaves the old in place.
    pub fn install_model(&self, bytes: Vec<u8>) -> Result<String, DoorstepError> {
        self.with(|store| store.install_model(&bytes))
    }

    /// Checks a map pack, adds it in place of any of the same name, and returns that name.
    pub fn install_map(&self, bytes: Vec<u8>) -> Result<String, DoorstepError> {
        self.with(|store| store.install_map(&bytes))
    }

    /// Records that the courier agrees to uploads, or no longer does. Nothing is sent without it.
    pub fn set_consent(&self, consent: bool) -> Result<(), DoorstepError> {
        self.with(|store| store.set_consent(consent))
    }

    /// Whether the courier has consented.
    pub fn has_consent(&self) -> Result<bool, DoorstepError> {
        self.with(|store| store.has_consent())
    }

    /// Sets where summaries go: an HTTPS address, or HTTP on loopback. The queue is kept.
    pub fn set_server(&self, url: String, token: String) -> Result<(), DoorstepError> {
        self.with(|store| store.set_server(&url, &token))
    }

    /// The next thing to do about uploads. Call it until it stops saying `Send`.
    pub fn next_upload(&self, wall_ms: i64) -> Result<UploadTask, DoorstepError> {
        self.with(|store| Ok(store.next_upload(Time::from_unix_ms(wall_ms))?.into()))
    }

    /// Says what came of a request.
    pub fn report_upload(
        &self,
        ticket: u64,
        outcome: UploadOutcome,
        wall_ms: i64,
    ) -> Result<(), DoorstepError> {
        self.with(|store| store.report_upload(ticket, &outcome.into(), Time::from_unix_ms(wall_ms)))
    }

    /// Tries again at once: after a refused token, during a back-off, and with the shifts set aside.
    pub fn retry_uploads(&self) -> Result<(), DoorstepError> {
        self.with(Store::retry_uploads)
    }
}

fn span(start_ms: i64, end_ms: i64) -> Span {
    Span::new(Time::from_unix_ms(start_ms), Time::from_unix_ms(end_ms))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn panic_becomes_an_error_and_the_shift_goes_on() {
        let folder = tempfile::tempdir().unwrap();
        let store = ShiftStore::new(folder.path().display().to_string()).unwrap();
        let now = |seconds: i64| Now {
            wall_ms: 1_780_000_000_000,
            since_boot_ns: seconds * 1_000_000_000,
            boot_id: "1".into(),
        };
        let details = doorstep_store::Details { time_zone: "UTC".into(), ..Default::default() };
        let id = store.start(details.into(), now(100)).unwrap();

        let outcome: Result<(), _> = store.with(|_| panic!("a fault"));
        assert!(matches!(outcome, Err(DoorstepError::Internal)));
        assert_eq!(store.status(now(105)).unwrap().unwrap().shift_id, id);
    }
}
