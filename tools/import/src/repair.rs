//! Faults of receivers and loggers that only a file's fixes as a whole can show.

use doorstep_core::track::{SpeedRatio, distance_filter_m};
use doorstep_core::{Fix, MotionSecond, Press, Recording, Time};

use crate::error::PlaceProblem;
use crate::note::Note;
use crate::{Imported, overlap};

/// GPS counts weeks in ten bits. A receiver that missed the last rollover is 1,024 weeks behind.
const ROLLOVER_S: f64 = 7168.0 * 86_400.0;
/// 2019-04-06T23:59:42Z, when that rollover was.
const LAST_ROLLOVER_S: f64 = 1_554_595_182.0;
const DAY_S: f64 = 86_400.0;
const SILENCE_S: f64 = 60.0;
/// What km/h give against the positions. Knots and miles an hour give under 2.8.
const KMH_RATIO: std::ops::Range<f32> = 3.1..5.2;

/// The fixes that have a position, in time order.
pub(crate) fn in_order(recording: &Recording) -> Vec<&Fix> {
    let mut fixes: Vec<_> = recording.fixes().iter().filter(|fix| fix.place().is_some()).collect();
    fixes.sort_unstable();
    fixes
}

/// Moves times on by 1,024 weeks where that plainly repairs them: most of a file's, unless that
/// would put them in the future, or a few that then fall among the others.
pub(crate) fn week_rollover(imported: &mut Imported, now: Time) {
    let early = Time::from_unix_s(LAST_ROLLOVER_S - ROLLOVER_S)..now.plus_s(DAY_S - ROLLOVER_S);
    let times = || imported.recording.fixes().iter().map(Fix::time);
    let early_count = times().filter(|time| early.contains(time)).count();
    if early_count == 0 {
        return;
    }
    let others = || times().filter(|time| !early.contains(time));
    let among = others().min().zip(others().max()).filter(|_| 2 * early_count <= times().count());
    let repaired = |time: Time| {
        let later = time.plus_s(ROLLOVER_S);
        let fits =
            among.is_none_or(|(first, last)| (first.plus_s(-DAY_S)..last.plus_s(DAY_S)).contains(&later));
        if early.contains(&time) && fits { later } else { time }
    };
    let count = times().filter(|&time| repaired(time) != time).count();
    if count == 0 {
        return;
    }
    let old = &imported.recording;
    let mut new =
        with_fixes(&Recording::default(), old.fixes().iter().map(|fix| fix.with_time(repaired(fix.time()))));
    for second in old.motion() {
        new.push_motion(MotionSecond::from_parts(
            (repaired(second.start()).unix_ms() / 1000) as u32,
            second.to_parts().1,
        ));
    }
    old.presses().iter().for_each(|&press| new.push_press(Press { time: repaired(press.time), ..press }));
    new.said = old.said.clone();
    imported.recording = new;
    imported.notes.push(Note::WeekRollover(count));
}

/// Converts speeds in km/h that are not headed so, and notes what the analysis will make of the logger.
/// Two loggers' tracks cannot be repaired.
pub(crate) fn logger(imported: &mut Imported) -> Result<(), PlaceProblem> {
    let fixes = in_order(&imported.recording);
    overlap::two_tracks(&fixes).map_or(Ok(()), |time| Err(PlaceProblem::TwoTracks(time)))?;
    // A ride with no halt has long steps too, but no silence.
    let has_silence =
        |_: &f32| fixes.windows(2).any(|pair| pair[1].time().seconds_since(pair[0].time()) > SILENCE_S);
    imported.notes.extend(
        distance_filter_m(&fixes).filter(has_silence).map(|metres| Note::DistanceFilter(metres as u32)),
    );
    match SpeedRatio::of(&fixes) {
        Some(ratio) if KMH_RATIO.contains(&ratio.median) => {
            let in_mps = |fix: &Fix| fix.with_speed_mps(fix.speed_mps().map(|speed| f64::from(speed) / 3.6));
            imported.recording =
                with_fixes(&imported.recording, imported.recording.fixes().iter().map(in_mps));
            imported.notes.push(Note::SpeedInKmh);
        }
        Some(ratio) if ratio.is_contradiction() => imported.notes.push(Note::FalseSpeed),
        _ => {}
    }
    Ok(())
}

/// A file's recording with other fixes.
fn with_fixes(old: &Recording, fixes: impl Iterator<Item = Fix>) -> Recording {
    let mut new = Recording::default();
    fixes.for_each(|fix| new.push_fix(fix));
    old.motion().iter().for_each(|&second| new.push_motion(second));
    old.presses().iter().for_each(|&press| new.push_press(press));
    new.said = old.said.clone();
    new
}
