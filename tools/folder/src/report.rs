//! Decides which shifts count, and adds them up by courier.

use std::collections::{BTreeMap, HashSet};

use doorstep_core::report::Warning;
use doorstep_core::{Label, Span};
use doorstep_pages::figures::{Figures, FolderReport, Hours};
use doorstep_pages::words::count;
use jiff::civil::Date;

use crate::{Folder, FolderError, Problem, Turn, disk};

/// One shift may end this long after the courier's next has started, and still be another.
const HAND_OFF_S: f64 = 60.0;
const UNREADABLE: &str = "could not be read";

/// A folder's report.
#[derive(Debug)]
pub struct Counted {
    /// The page's content. It says how many shifts were left out, but not which.
    pub report: FolderReport,
    /// Those shifts, each with the reason.
    pub left_out: Vec<String>,
}

#[expect(clippy::struct_excessive_bools, reason = "each is a reason of its own to leave a shift out")]
struct Entry {
    name: String,
    fingerprint: String,
    courier: String,
    span: Span,
    day: Date,
    hours: Hours,
    checked: bool,
    simulated: bool,
    mock: bool,
    visits: usize,
    is_delivery_work: bool,
}

impl Folder {
    /// Adds up the folder's shifts as their labels have them. `done` is called for each.
    ///
    /// # Errors
    /// If no shift counts.
    pub fn count(&self, done: &(dyn Fn() + Sync)) -> Result<Counted, FolderError> {
        let read = |turn: &Turn| {
            let entry = self.entry(turn);
            done();
            entry
        };
        let (mut entries, mut left_out) = (Vec::new(), Vec::new());
        let mut reasons = BTreeMap::<&str, usize>::new();
        for entry in self.in_turn(read)? {
            match entry {
                Ok(entry) => entries.push(entry),
                Err(error) => {
                    *reasons.entry(UNREADABLE).or_default() += 1;
                    left_out.push(error.to_string());
                }
            }
        }
        // Of two recordings of one time, the checked one counts, or else the longer.
        entries.sort_by(|a, b| b.checked.cmp(&a.checked).then(b.span.seconds().total_cmp(&a.span.seconds())));
        let simulated = entries.iter().all(|entry| entry.simulated || entry.mock);
        let (mut couriers, mut seen) = (BTreeMap::<&str, Vec<&Entry>>::new(), HashSet::new());
        for entry in &entries {
            let earlier = couriers.get(&*entry.courier).filter(|_| !entry.courier.is_empty());
            let overlaps =
                earlier.into_iter().flatten().any(|other| other.span.overlap_s(entry.span) > HAND_OFF_S);
            let reason = match () {
                () if entry.mock => "had mock positions",
                () if entry.simulated && !simulated => "came from a simulator",
                () if entry.hours.on_duty_s() == 0.0 => "had no time on duty",
                // A phone that lay on a table would count as hours of waiting, unless a person says that it was.
                () if entry.visits == 0 && !entry.checked => {
                    "showed no pickup or hand-over, and had no check"
                }
                () if !entry.is_delivery_work && !entry.checked => {
                    "did not look like delivery work, and had no check"
                }
                () if overlaps || !seen.insert(&entry.fingerprint) => "repeated the time of another",
                () => {
                    couriers.entry(&entry.courier).or_default().push(entry);
                    continue;
                }
            };
            *reasons.entry(reason).or_default() += 1;
            left_out.push(format!("{}: it {reason}", entry.name));
        }

        let figures = |counts: fn(&Entry) -> bool| {
            let sum = |shifts: &Vec<&Entry>| {
                shifts.iter().filter(|entry| counts(entry)).map(|entry| entry.hours).sum()
            };
            Figures::of(
                &couriers.values().map(sum).filter(|hours: &Hours| hours.shifts > 0).collect::<Vec<_>>(),
            )
        };
        if couriers.is_empty() {
            return Err(FolderError::at(&self.path, Problem::NothingToCount(left_out)));
        }
        // A recording that has no date starts in 1970.
        let days = || couriers.values().flatten().map(|entry| entry.day).filter(|day| day.year() > 1970);
        let unnamed = couriers.get("").map(|shifts| {
            format!(
                "No pseudonym is known for {}, which are taken to be one courier’s.",
                count(shifts.len(), "shift")
            )
        });
        let omissions = reasons
            .iter()
            .map(|(reason, &shifts)| format!("Left out: {} that {reason}.", count(shifts, "shift")));
        let report = FolderReport {
            all: figures(|_| true),
            checked: figures(|entry| entry.checked),
            days: days().min().zip(days().max()),
            model: self.model.id(),
            notes: unnamed.into_iter().chain(omissions).collect(),
            simulated,
        };
        Ok(Counted { report, left_out })
    }

    fn entry(&self, turn: &Turn) -> Result<Entry, FolderError> {
        let (path, shift) = (turn.path, turn.shift()?);
        let analysis = self.subject(&shift).knowing(&turn.places).analyse(&shift.labels);
        let report = analysis.map_err(|error| FolderError::at(path, error))?.report;
        let name = disk::name_of(path);
        Ok(Entry {
            fingerprint: shift.fingerprint(),
            courier: shift.labels.courier_key(&name),
            span: report.span,
            day: shift.zone().to_datetime(report.span.start.into()).date(),
            hours: Hours::of(&report.totals),
            checked: shift.labels.checked,
            simulated: shift.labels.simulated,
            mock: shift.has_mock_fixes(),
            visits: report.stops.iter().filter(|stop| stop.label != Label::Other).count(),
            is_delivery_work: !report.warnings.contains(&Warning::NotDeliveryWork),
            name,
        })
    }
}
