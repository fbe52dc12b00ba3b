//! The list of shifts.

use std::time::UNIX_EPOCH;

use doorstep_core::report::{Activity, Totals, Warning};
use doorstep_core::{Span, Time};
use doorstep_protocol::journal::{Entry, frames};
use doorstep_protocol::{ShiftId, Summary};
use jiff::civil::Date;
use jiff::tz::Offset;
use serde::{Deserialize, Serialize};

use crate::places::PLACES;
use crate::upload::{Allowed, UploadState};
use crate::{ShiftReport, ShiftState, Store, StoreError, disk};

/// Saves analysing a shift again. It can always be made anew from the journal.
pub(crate) const DIGEST: &str = "digest.json";

/// A line of the history.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    /// From Start to Finish, or to now.
    pub span: Span,
    /// The same without any time off duty at its end, as after a confirmed end or a last pause.
    pub worked: Span,
    /// The local day of its start.
    pub day: Date,
    /// How far the courier's clock was ahead of UTC then.
    pub utc_offset_s: i32,
    /// How far it has come.
    pub state: ShiftState,
    /// How its time divides.
    pub totals: Totals,
    /// How many deliveries were seen from pickup to hand-over.
    pub deliveries: usize,
    /// Whether it is in the totals of its day and week. One that does not look like delivery work is
    /// not, once it is over, until the courier labels a visit in it.
    pub counts: bool,
    /// Whether the server has it.
    pub upload: UploadState,
    /// What the courier has typed in as its earnings, in euro cents.
    pub earnings_cents: Option<u32>,
    /// The platforms that it was for, once it is over.
    pub platforms: Vec<String>,
    /// Whether it is over and has mock positions, as a replayed shift has.
    pub is_mock: bool,
}

/// A shift in the history, or why it cannot be shown.
pub type Listed = (ShiftId, Result<Listing, StoreError>);

/// What a cache holds for. If any of it changes, the cache is made anew.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct MadeFrom {
    journal_bytes: u64,
    assets_fingerprint: u32,
    release: String,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Digest {
    made_from: MadeFrom,
    /// When Start was pressed, and the fingerprint of the places that were known then. Release 0.1 wrote neither
    /// this nor the next field, and its digests are read only for the summary that was sent.
    places: Option<(Time, u32)>,
    #[serde(default)]
    is_delivery_work: bool,
    /// What the summary was allowed to have.
    #[serde(default)]
    allowed: Allowed,
    #[serde(default)]
    earnings_cents: Option<u32>,
    /// The end of its last time on duty.
    #[serde(default)]
    worked_until: Option<Time>,
    span: Span,
    utc_offset_s: i32,
    state: ShiftState,
    totals: Totals,
    deliveries: usize,
    /// What there is to upload. If an earlier model's summary was sent, it is still that.
    pub summary: Option<Summary>,
}

impl Store {
    /// Whether a shift is known to be over without a look at its journal. Only those have a digest.
    pub(crate) fn is_known_over(&self, id: ShiftId) -> bool {
        let stored = disk::load::<Digest>(&self.shift_folder(id), DIGEST).ok().flatten();
        stored.is_some_and(|digest| self.has_journal_of(id, &digest))
    }

    /// Whether a shift's journal is as long as when a digest was made of it.
    pub(crate) fn has_journal_of(&self, id: ShiftId, digest: &Digest) -> bool {
        std::fs::metadata(self.journal_path(id))
            .is_ok_and(|file| file.len() == digest.made_from.journal_bytes)
    }

    /// Comes before any change to a journal, whose length alone may not show it.
    pub(crate) fn drop_caches(&self, id: ShiftId) -> Result<(), StoreError> {
        self.reconsider_places();
        Ok([DIGEST, PLACES].iter().try_for_each(|cache| disk::remove(&self.shift_folder(id).join(cache)))?)
    }

    pub(crate) fn made_from(&self, id: ShiftId) -> Result<MadeFrom, StoreError> {
        let length = match std::fs::metadata(self.journal_path(id)) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => {
                return Err(StoreError::NoSuchShift);
            }
            file => file?.len(),
        };
        Ok(MadeFrom {
            journal_bytes: length,
            assets_fingerprint: self.assets.fingerprint,
            release: [env!("CARGO_PKG_VERSION"), doorstep_core::SOURCE_HASH].join("+"),
        })
    }

    /// Whether the places that were known at a shift's start are still those that its digest was made with.
    fn has_places_of(&self, digest: &Digest) -> Result<bool, StoreError> {
        let Some((start, fingerprint)) = digest.places else { return Ok(false) };
        Ok(fingerprint == self.places_fingerprint(start)?)
    }

    pub(crate) fn digest(&self, id: ShiftId) -> Result<Digest, StoreError> {
        let (made_from, folder, allowed) = (self.made_from(id)?, self.shift_folder(id), self.allowed());
        let outdated = match disk::load::<Digest>(&folder, DIGEST).ok().flatten() {
            Some(digest)
                if digest.made_from == made_from
                    && digest.allowed == allowed
                    && self.has_places_of(&digest)? =>
            {
                return Ok(digest);
            }
            other => other,
        };
        let (start, shift) = self.with_shift(id, |shift| Ok((shift.span.start, self.analyze(shift)?)))?;
        let (ShiftReport { details, report, state, .. }, notes) = (&shift, self.notes(id)?);
        let (state, earnings_cents) = (*state, notes.earnings_cents);
        let mut summary =
            self.sent_by_another_model(id, outdated).or_else(|| self.summary_with_zones(&shift));
        if let Some(summary) = &mut summary {
            notes.add_to(summary, allowed.earnings);
            for stop in &mut summary.stops {
                stop.zone.take_if(|_| !allowed.zones);
            }
        }
        let digest = Digest {
            places: Some((start, self.places_fingerprint(start)?)),
            is_delivery_work: !report.warnings.contains(&Warning::NotDeliveryWork),
            span: report.span,
            worked_until: Some(
                report
                    .timeline
                    .iter()
                    .rfind(|period| period.activity != Activity::OffDuty)
                    .map_or(report.span.start, |last| last.span.end),
            ),
            utc_offset_s: details.utc_offset_s,
            totals: report.totals,
            deliveries: report.deliveries.len(),
            summary,
            allowed,
            earnings_cents,
            made_from,
            state,
        };
        if state != ShiftState::Running
            && let Err(error) = disk::save(&folder, DIGEST, &digest)
        {
            log::warn!("a shift will have to be analysed again: {error}");
        }
        Ok(digest)
    }

    /// One shift's line of the history.
    ///
    /// # Errors
    /// If there is no such shift, or it cannot be read.
    pub fn listing(&self, id: ShiftId) -> Result<Listing, StoreError> {
        let Digest {
            span,
            worked_until,
            state,
            totals,
            deliveries,
            utc_offset_s,
            is_delivery_work,
            earnings_cents,
            summary,
            ..
        } = self.digest(id)?;
        Ok(Listing {
            worked: Span::new(span.start, worked_until.unwrap_or(span.end)),
            day: local_day(span.start, utc_offset_s),
            counts: is_delivery_work || state == ShiftState::Running,
            upload: self.upload_state(id, summary.as_ref()),
            is_mock: summary.as_ref().is_some_and(|summary| summary.mock),
            platforms: summary.map(|summary| summary.platforms).unwrap_or_default(),
            span,
            utc_offset_s,
            state,
            totals,
            deliveries,
            earnings_cents,
        })
    }

    /// Every shift, the latest first. Those that cannot be read come last, each with its error.
    ///
    /// # Errors
    /// If the folder cannot be listed.
    pub fn history(&self) -> Result<Vec<Listed>, StoreError> {
        let mut history: Vec<Listed> = self.ids()?.into_iter().map(|id| (id, self.listing(id))).collect();
        history.sort_unstable_by_key(|(id, listing)| {
            (std::cmp::Reverse(listing.as_ref().ok().map(|listing| listing.span.start)), *id)
        });
        Ok(history)
    }

    /// By its old digest, or the start of its journal, or else the time at which that was last written.
    pub(crate) fn day_of_unreadable(&self, id: ShiftId) -> Result<Date, StoreError> {
        if let Ok(Some(digest)) = disk::load::<Digest>(&self.shift_folder(id), DIGEST) {
            return Ok(local_day(digest.span.start, digest.utc_offset_s));
        }
        let mut day = None;
        let _ = frames::read(&self.journal(id).unwrap_or_default(), |entry| {
            if let Entry::Started { at, details } = entry {
                day = Some(local_day(Time::from_unix_ms(at), details.utc_offset_s));
            }
            false
        });
        let written = std::fs::metadata(self.journal_path(id))?.modified()?.duration_since(UNIX_EPOCH);
        Ok(day.unwrap_or_else(|| {
            local_day(Time::from_unix_ms(written.unwrap_or_default().as_millis() as i64), 0)
        }))
    }
}

fn local_day(time: Time, utc_offset_s: i32) -> Date {
    Offset::from_seconds(utc_offset_s).unwrap_or(Offset::UTC).to_datetime(time.into()).date()
}
