//! All that is needed of one shift, once it has been analysed.

use doorstep_analytics::{Hours, Parts};
use doorstep_core::report::{Activity, Warning};
use doorstep_core::{KnownPlaces, Label, LatLon, Span, Time};
use doorstep_folder::{Folder, FolderError, Ride, ShiftFile, log};
use doorstep_import::{Caveat, Note};
use doorstep_labels::{Labels, Source};
use doorstep_review::{Review, platform};
use doorstep_words::{Text, text};
use jiff::tz::{Offset, TimeZone};
use serde::{Deserialize, Serialize};

/// A shift as its labels have it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct Entry {
    /// Its name in the folder.
    pub name: String,
    /// The pseudonym, as it was typed.
    pub courier: Option<String>,
    /// The platform, likewise.
    pub platform: Option<String>,
    /// What the courier rode.
    pub vehicle: Option<String>,
    /// The seconds in each part of its time on duty.
    pub seconds: Parts<f64>,
    /// The seconds off duty.
    pub off_duty_s: f64,
    /// All that was ridden.
    pub distance_m: f64,
    /// The orders of which both ends were seen.
    pub deliveries: usize,
    /// In time order.
    pub stops: Vec<Stop>,
    /// Whether its labels are the whole truth, by a person or a record.
    pub is_checked: bool,
    /// Whether by a record.
    pub is_checked_by_record: bool,
    /// Whether its labels were ever changed outside the page.
    pub is_edited_outside: bool,
    /// Whether a simulator made it.
    pub is_simulated: bool,
    pub(crate) is_mock: bool,
    pub(crate) ride: Ride,
    /// The same for all shifts of one courier. It is empty for a real shift with no pseudonym.
    pub(crate) courier_key: String,
    pub(crate) timeline: Vec<(Span, Activity)>,
    pub(crate) record_ahead_s: Option<i32>,
    /// For each pickup that both saw, its length by the platform and by the phone.
    pub(crate) waits_by_both_s: Vec<(f64, f64)>,
    pub(crate) warnings: Vec<Warning>,
    pub(crate) caveats: Vec<Caveat>,
    /// The keys of the lists in its labels file that mean nothing to Doorstep.
    pub(crate) unused_lists: Vec<String>,
    /// Its IANA name, or else its offset in seconds.
    zone: Option<Result<String, i32>>,
}

/// A stop. Only a pickup has its place.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stop {
    /// From coming to rest to riding away.
    pub span: Span,
    /// What it was for.
    pub label: Label,
    /// Who or what says so.
    pub by: Source,
    /// Whether that was written outside the page.
    pub is_edited_outside: bool,
    /// For a pickup, the restaurant's name if that is known.
    pub restaurant: Option<String>,
    pub(crate) place: Option<LatLon>,
}

impl Stop {
    pub(crate) fn source_in_words(&self) -> Text {
        let by = source_in_words(self.by);
        if self.is_edited_outside { text!(source_outside, by) } else { by }
    }
}

/// Who or what gave a label.
fn source_in_words(by: Source) -> Text {
    match by {
        Source::Person => text!(source_person),
        Source::Courier => text!(source_courier),
        Source::Record => text!(source_record),
        Source::Model => text!(source_model),
        Source::Rules => text!(source_rules),
        Source::Simulator => text!(source_simulator),
    }
}

impl Entry {
    pub(crate) fn of(folder: &Folder, shift: &ShiftFile, places: &KnownPlaces) -> Result<Self, FolderError> {
        let (labels, name) = (&shift.labels, shift.name());
        let review = folder.subject(shift).knowing(places).review(labels);
        let review = review.map_err(|error| FolderError::at(&shift.path, error))?;
        let (report, outside) = (&review.analysis.report, log::outside(&shift.path, labels)?);
        let stops = report.stops.iter().zip(&review.stops).map(|(stop, said)| Stop {
            span: stop.span,
            label: stop.label,
            by: said.by,
            is_edited_outside: outside.stops.iter().any(|span| span.overlap(stop.span).is_some()),
            restaurant: stop.name.clone(),
            place: stop.place.filter(|_| stop.label == Label::Restaurant),
        });
        let zone = |zone: &TimeZone| {
            zone.iana_name().map(Into::into).ok_or(zone.to_offset(report.span.start.into()).seconds())
        };
        Ok(Self {
            courier: labels.courier.clone(),
            platform: labels.platform.clone(),
            vehicle: labels.vehicle.clone(),
            seconds: Hours::of(&report.totals).seconds,
            off_duty_s: report.totals.off_duty_s,
            distance_m: report.totals.distance_m,
            deliveries: report.deliveries.len(),
            stops: stops.collect(),
            is_checked: labels.checked,
            is_checked_by_record: labels.checked_by_record,
            is_edited_outside: outside.is_edited,
            is_simulated: labels.simulated,
            is_mock: shift.has_mock_fixes(),
            ride: Ride::new(&shift.imported.recording, &review.analysis.samples.track()),
            courier_key: labels.courier_key(&name),
            timeline: report.timeline.iter().map(|period| (period.span, period.activity)).collect(),
            record_ahead_s: labels.record_ahead_s,
            waits_by_both_s: waits_by_both_s(&review, labels),
            warnings: report.warnings.clone(),
            caveats: shift.imported.notes.iter().filter_map(Note::caveat).collect(),
            unused_lists: labels.unused_lists().map(ToString::to_string).collect(),
            zone: shift.imported.zone.as_ref().map(zone),
            name,
        })
    }

    /// From its start to its end.
    pub fn span(&self) -> Span {
        self.ride.span()
    }

    /// The zone of the courier's clock, or `usual` if the shift names none.
    pub fn zone(&self, usual: &TimeZone) -> TimeZone {
        let own = self.zone.as_ref().and_then(|zone| match zone {
            Ok(name) => TimeZone::get(name).ok(),
            Err(offset_s) => Offset::from_seconds(*offset_s).ok().map(TimeZone::fixed),
        });
        own.unwrap_or_else(|| usual.clone())
    }

    pub(crate) fn hours(&self) -> Hours {
        Hours { shifts: 1, seconds: self.seconds }
    }

    /// In lower case, and empty if there is none.
    pub(crate) fn pseudonym(&self) -> String {
        self.courier.as_deref().unwrap_or_default().to_lowercase()
    }
}

/// A visit that takes an edge from the record is no second witness, and is left out.
fn waits_by_both_s(review: &Review, labels: &Labels) -> Vec<(f64, f64)> {
    let pickups = review.stops.iter().enumerate().filter(|(_, stop)| stop.label == Label::Restaurant);
    let both = pickups.filter_map(|(number, stop)| {
        let times = labels.platform_times.iter().zip(&review.platform_stops);
        let own: Vec<_> = times
            .filter(|(time, at)| **at == Some(number) && time.label == stop.label)
            .map(|it| it.0)
            .collect();
        let arrivals: Option<Vec<Time>> = own.iter().map(|time| time.arrived()).collect();
        let (arrived, done) =
            (arrivals?.into_iter().min()?, own.iter().map(|time| time.swipe().start).max()?);
        let is_borrowed = stop.drawn
            && (stop.span.start == arrived || own.iter().any(|it| platform::is_borrowed_end(it, stop.span)));
        (!is_borrowed).then(|| (done.seconds_since(arrived).max(0.0), stop.span.seconds()))
    });
    both.collect()
}
