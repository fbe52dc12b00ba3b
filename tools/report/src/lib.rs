//! Decides which shifts count, and adds them up by courier.

use doorstep_words::{Text, text};
mod omission;

use std::collections::BTreeMap;

use doorstep_analytics::{Facts, Figures, Hours, overlap};
use doorstep_core::Label;
use doorstep_core::report::Warning;
use doorstep_folder::{Contents, Folder, FolderError, Problem, Ride, Turn, disk};
use doorstep_import::Note;
use doorstep_pages::figures::FolderReport;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::omission::Omission;

/// A folder's report.
#[derive(Debug)]
pub struct Counted {
    /// The page's content. It says how many shifts were left out or are in doubt, but not which.
    pub report: FolderReport,
    /// The shifts that were left out, each with the reason.
    pub left_out: Vec<Text>,
    /// What is in doubt in those that count, each with the shifts' names, and the files that are no shift.
    pub remarks: Vec<Text>,
}

struct Entry {
    name: String,
    ride: Ride,
    /// Empty for a real shift with no pseudonym.
    courier: String,
    day: Date,
    hours: Hours,
    checked: bool,
    simulated: bool,
    mock: bool,
    visits: usize,
    warnings: Vec<Warning>,
    caveats: Vec<Text>,
}

/// The shifts that count, by courier, and how many do not for each reason.
#[derive(Default)]
struct Sorted<'a> {
    couriers: BTreeMap<&'a str, Vec<&'a Entry>>,
    reasons: BTreeMap<Omission, usize>,
    left_out: Vec<Text>,
}

/// Adds up a folder's shifts as their labels have them. `done` is called for each.
///
/// # Errors
/// If no shift counts.
pub fn count_shifts(folder: &Folder, done: &(dyn Fn() + Sync)) -> Result<Counted, FolderError> {
    let read = |turn: &Turn| {
        let entry = entry(folder, turn);
        done();
        entry
    };
    let (mut entries, mut sorted) = (Vec::new(), Sorted::default());
    for entry in folder.in_turn(read)? {
        match entry {
            Ok(entry) => entries.push(entry),
            Err(error @ FolderError::At { problem: Problem::Altered, .. }) => {
                sorted.leave_out(Omission::Altered, Text::from(&error));
            }
            Err(error) => sorted.leave_out(Omission::Unreadable, Text::from(&error)),
        }
    }
    // Of two recordings of one time, the one with most to go by counts.
    entries.sort_by_key(|entry| {
        let has_motion = !entry.warnings.contains(&Warning::NoAccelerometer);
        let minutes = (entry.ride.span().seconds() / 60.0).round() as u32;
        std::cmp::Reverse((entry.checked, minutes, has_motion, !entry.courier.is_empty()))
    });
    let simulated = entries.iter().all(|entry| entry.simulated || entry.mock);
    for entry in &entries {
        sorted.add(entry, simulated);
    }
    let strays =
        Contents::of(&folder.path)?.strays.into_iter().map(|why| text!(report_not_a_shift, why = &why));
    if sorted.couriers.is_empty() {
        return Err(FolderError::at(
            &folder.path,
            Problem::NothingToCount(sorted.left_out.into_iter().chain(strays).collect()),
        ));
    }

    // A recording that has no date starts in 1970.
    let days = || sorted.counted().map(|entry| entry.day).filter(|day| day.year() > 1970);
    let omissions = sorted.reasons.iter().map(|(reason, &shifts)| reason.of_many(shifts));
    let (doubts, all) = (sorted.doubts(), sorted.figures(|_| true));
    let report = FolderReport {
        checked: sorted.figures(|entry| entry.checked),
        days: days().min().zip(days().max()),
        written: TimeZone::try_system().unwrap_or(TimeZone::UTC).to_datetime(jiff::Timestamp::now()),
        model: folder.model.id(),
        doubts: doubts.iter().map(|(doubt, names)| (names.len(), doubt.clone())).collect(),
        notes: omissions.collect(),
        all,
        simulated,
    };
    let doubts =
        doubts.iter().map(|(doubt, names)| text!(name_and_detail, name = first_few(names), detail = doubt));
    Ok(Counted { report, remarks: doubts.chain(strays).collect(), left_out: sorted.left_out })
}

fn entry(folder: &Folder, turn: &Turn) -> Result<Entry, FolderError> {
    let (path, shift) = (turn.path, turn.shift()?);
    let analysis = folder.subject(&shift).knowing(&turn.places).analyse(&shift.labels);
    let analysis = analysis.map_err(|error| FolderError::at(path, error))?;
    let (name, report) = (disk::name_of(path), analysis.report);
    Ok(Entry {
        ride: Ride::new(&shift.imported.recording, &analysis.track),
        courier: shift.labels.courier_key(&name),
        day: shift.zone().to_datetime(report.span.start.into()).date(),
        hours: Facts::of_report(&report, &shift.zone()).time(),
        checked: shift.labels.checked,
        simulated: shift.labels.simulated,
        mock: shift.has_mock_fixes(),
        visits: report.stops.iter().filter(|stop| stop.label != Label::Other).count(),
        warnings: report.warnings,
        caveats: shift.imported.notes.iter().filter_map(Note::caveat).collect(),
        name,
    })
}

impl<'a> Sorted<'a> {
    fn add(&mut self, entry: &'a Entry, all_are_simulated: bool) {
        match self.reason_against(entry, all_are_simulated) {
            Some(reason) => self.leave_out(reason, Text::from(&entry.name)),
            None => self.couriers.entry(&entry.courier).or_default().push(entry),
        }
    }

    fn reason_against(&self, entry: &Entry, all_are_simulated: bool) -> Option<Omission> {
        let repeats = |other: &Entry| {
            let is_one_courier = other.courier == entry.courier && !entry.courier.is_empty();
            is_one_courier && overlap(other.ride.span(), entry.ride.span()) || other.ride.is_same(&entry.ride)
        };
        let reasons = [
            (entry.mock, Omission::Mock),
            (entry.simulated && !all_are_simulated, Omission::Simulated),
            (entry.hours.on_duty_s() == 0.0, Omission::NoTimeOnDuty),
            // A phone that lay on a table would count as hours of waiting, unless a person says that it was.
            (entry.visits == 0 && !entry.checked, Omission::NoVisit),
            (entry.warnings.contains(&Warning::NotDeliveryWork) && !entry.checked, Omission::NotDeliveryWork),
            (self.counted().any(repeats), Omission::Repeated),
        ];
        reasons.into_iter().find_map(|(holds, reason)| holds.then_some(reason))
    }

    fn leave_out(&mut self, reason: Omission, file: Text) {
        *self.reasons.entry(reason).or_default() += 1;
        self.left_out.push(reason.of_one(file));
    }

    fn counted(&self) -> impl Iterator<Item = &'a Entry> {
        self.couriers.values().flatten().copied()
    }

    fn figures(&self, counts: fn(&Entry) -> bool) -> Figures {
        let sum = |shifts: &Vec<&Entry>| {
            shifts.iter().filter(|entry| counts(entry)).map(|entry| entry.hours).sum::<Hours>()
        };
        let named =
            self.couriers.iter().filter(|(courier, _)| !courier.is_empty()).map(|(_, shifts)| sum(shifts));
        let named: Vec<_> = named.filter(|hours| hours.shifts > 0).collect();
        Figures::with_unnamed(&named, self.couriers.get("").map(sum).unwrap_or_default())
    }

    /// Each doubt about the shifts that count, with the names of those that it is about.
    fn doubts(&self) -> Vec<(Text, Vec<&'a str>)> {
        let mut doubts = Vec::<(Text, Vec<_>)>::new();
        for entry in self.counted() {
            // A shift that counts in spite of this warning has been checked.
            let warnings = entry.warnings.iter().filter(|&&warning| warning != Warning::NotDeliveryWork);
            let unnamed = entry.courier.is_empty().then(|| text!(caveat_no_pseudonym));
            for doubt in warnings.map(|&it| it.into()).chain(entry.caveats.iter().cloned()).chain(unnamed) {
                match doubts.iter_mut().find(|(known, _)| *known == doubt) {
                    Some((_, names)) if names.last() == Some(&&*entry.name) => {}
                    Some((_, names)) => names.push(&*entry.name),
                    None => doubts.push((doubt, vec![&*entry.name])),
                }
            }
        }
        doubts
    }
}

fn first_few(names: &[&str]) -> Text {
    match names.split_at_checked(5) {
        Some((shown, more @ [_, ..])) => text!(and_more, names = shown.join(", "), more = more.len()),
        _ => names.join(", ").into(),
    }
}
