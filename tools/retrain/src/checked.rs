//! Reads the shifts whose labels are the truth.

use std::path::PathBuf;

use doorstep_core::map::Map;
use doorstep_core::{Correction, Recording, Said, Time};
use doorstep_folder::{FolderError, Ride, ShiftFile, read_labels};
use doorstep_labels::Labels;
use doorstep_learn::LabelledShift;
use doorstep_words::{Text, text};
use jiff::tz::TimeZone;
use rayon::prelude::*;

/// What checked shifts are read for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Shifts with mock fixes are left out, and so are those that cannot be read.
    Learning,
    /// The first are kept, since a score changes no model. The second are an error.
    Scoring,
}

/// The shifts whose labels are the truth.
#[derive(Debug)]
pub struct Checked<'a> {
    /// Each recording once.
    pub shifts: Vec<LabelledShift<'a>>,
    /// The other shifts, each with the reason.
    pub left_out: Vec<Text>,
    pub(crate) fingerprints: Vec<String>,
}

impl<'a> Checked<'a> {
    /// Reads the checked ones among some recordings. `done` is called for each.
    ///
    /// # Errors
    /// For scoring, if labels cannot be read, or the recording of a checked shift.
    pub fn read(
        paths: &[PathBuf],
        zone: Option<&TimeZone>,
        maps: &'a [Map],
        purpose: Purpose,
        done: &(dyn Fn() + Sync),
    ) -> Result<Self, FolderError> {
        let one = |path: &PathBuf| {
            let read = match read_labels(path)?.0 {
                None => Err(text!(unlearned_no_labels, file = path)),
                Some(labels) if !labels.checked => Err(text!(unlearned_unchecked, file = path)),
                Some(_) => match ShiftFile::read_kept(path, zone)? {
                    shift if purpose == Purpose::Learning && shift.has_mock_fixes() => {
                        Err(text!(unlearned_mock, file = path))
                    }
                    shift => Ok((
                        shift.fingerprint(),
                        Ride::of(&shift.imported.recording),
                        to_learn_from(&shift, maps),
                    )),
                },
            };
            done();
            Ok(read)
        };
        let read: Vec<Result<_, FolderError>> = paths.par_iter().map(one).collect();
        let (mut checked, mut seen) =
            (Self { shifts: Vec::new(), left_out: Vec::new(), fingerprints: Vec::new() }, Vec::<Ride>::new());
        for (path, read) in paths.iter().zip(read) {
            let read = match read {
                Err(error) if purpose == Purpose::Learning => {
                    checked.left_out.push(text!(unlearned_unreadable, why = &error));
                    continue;
                }
                read => read?,
            };
            // One ride under two pseudonyms would be both learned from and scored.
            let once = |(fingerprint, ride, shift): (String, Option<Ride>, _)| {
                if ride.as_ref().is_some_and(|ride| seen.iter().any(|earlier| earlier.is_same(ride))) {
                    return Err(text!(unlearned_twice, file = path));
                }
                seen.extend(ride);
                Ok((fingerprint, shift))
            };
            match read.and_then(once) {
                Ok((fingerprint, shift)) => {
                    checked.fingerprints.push(fingerprint);
                    checked.shifts.push(shift);
                }
                Err(reason) => checked.left_out.push(reason),
            }
        }
        Ok(checked)
    }
}

/// A shift as a model may see it. It has no fixes from time off duty, nor from an unconfirmed
/// end after the last label. The courier's other corrections would hand the model the answers.
fn to_learn_from<'a>(shift: &ShiftFile, maps: &'a [Map]) -> LabelledShift<'a> {
    let recording = &shift.imported.recording;
    let Said { corrections, awaits_confirmation, .. } = &recording.said;
    let breaks = shift.labels.off_duty.iter().copied().map(Correction::OffDuty);
    let said: Vec<_> = corrections.iter().copied().chain(breaks).collect();
    let end = shift.labels.stops.last().map(|stop| stop.span.end).filter(|_| *awaits_confirmation);
    let is_on_duty = |time: Time| {
        let last_word = said.iter().rev().find(|said| (said.span().start..=said.span().end).contains(&time));
        !matches!(last_word, Some(Correction::OffDuty(_))) && end.is_none_or(|end| time <= end)
    };
    let mut kept = Recording::default();
    recording.fixes().iter().filter(|fix| is_on_duty(fix.time())).for_each(|&fix| kept.push_fix(fix));
    recording.motion().iter().for_each(|&second| kept.push_motion(second));
    recording.outages().iter().for_each(|&outage| kept.push_outage(outage));
    if kept.fixes().len() == recording.fixes().len() {
        recording.span().into_iter().for_each(|span| kept.set_span(span));
    }
    let name = shift.path.display().to_string();
    LabelledShift {
        name,
        map: Map::best_for(maps, &kept),
        recording: kept,
        labels: Labels { stops: shift.labels.stops_on_duty(), ..shift.labels.clone() },
        checksum: Some(recording.checksum()),
    }
}
