//! Puts samples in time order, and drops those whose time is repeated or cannot be right.

use std::borrow::Cow;

use crate::motion::MotionSecond;
use crate::recording::{Fix, Recording};
use crate::report::FixCounts;

/// A handful of fixes this far from all the others has a wrong date.
const WILD_S: f64 = 24.0 * 3600.0;
/// A receiver's first answer is often its last known position. One this old is not from the shift.
const CACHED_S: f64 = 600.0;
/// Nor is one from more than this before the accelerometer starts.
const START_UP_S: f64 = 5.0;
/// A lone fix this long after the rest would add nothing but unknown time.
const STRAGGLER_S: f64 = 3600.0;
/// The network and the satellite receiver each keep a last known position.
const MAX_STRAYS_AT_AN_END: usize = 2;

/// The fixes with a position and a believable time of their own, in time order.
pub(super) fn timely_fixes<'a>(
    recording: &'a Recording,
    motion: &[MotionSecond],
) -> (Vec<&'a Fix>, FixCounts) {
    let (mut fixes, mut counts): (Vec<_>, _) = (recording.fixes().iter().collect(), FixCounts::default());
    if recording.has_untidy_fixes {
        tidy(&mut fixes, &mut counts);
    }

    let distinct = fixes.len();
    if let Some(span) = recording.span() {
        fixes.truncate(fixes.partition_point(|fix| fix.time <= span.end));
        fixes.drain(..fixes.partition_point(|fix| fix.time < span.start));
    } else {
        drop_wild_dates(&mut fixes);
        drop_strays_at_the_ends(&mut fixes, motion);
    }
    counts.stray_time = distinct - fixes.len();
    (fixes, counts)
}

fn tidy(fixes: &mut Vec<&Fix>, counts: &mut FixCounts) {
    let pushed = fixes.len();
    fixes.retain(|fix| fix.has_a_place());
    let with_position = fixes.len();
    counts.no_position = pushed - with_position;
    counts.mock = fixes.iter().filter(|fix| fix.is_mock()).count();
    fixes.sort_unstable();
    fixes.dedup_by(|later, kept| {
        let too_close = later.crowds(kept);
        if too_close && later.outdoes(kept) {
            *kept = later;
        }
        too_close
    });
    counts.duplicate = with_position - fixes.len();
}

fn drop_wild_dates(fixes: &mut Vec<&Fix>) {
    if fixes
        .first()
        .zip(fixes.last())
        .is_none_or(|(first, last)| last.time.seconds_since(first.time) <= WILD_S)
    {
        return;
    }
    let together = |a: &&Fix, b: &&Fix| b.time.seconds_since(a.time) <= WILD_S;
    let largest = fixes.chunk_by(together).map(<[_]>::len).max().unwrap_or(0);
    if largest < fixes.len() {
        let is_shift = |group: &&[&Fix]| group.len() == largest || group.len() > (largest / 100).clamp(1, 30);
        *fixes = fixes.chunk_by(together).filter(is_shift).flatten().copied().collect();
    }
}

fn drop_strays_at_the_ends(fixes: &mut Vec<&Fix>, motion: &[MotionSecond]) {
    let step_s = |to: usize| fixes[to].time.seconds_since(fixes[to - 1].time);
    let count = fixes.len();
    if count <= 2 * MAX_STRAYS_AT_AN_END {
        return;
    }
    // A logger that is slow throughout has no strays.
    let slow_s = 10.0 * step_s(count / 2).min(step_s(count / 2 + 1));
    let mut ends = (1..=MAX_STRAYS_AT_AN_END).rev();
    let predates_the_sensors = |strays: usize| {
        let lead_s = |fix: &Fix| motion.first().map_or(0.0, |first| first.start().seconds_since(fix.time));
        lead_s(fixes[strays - 1]) > START_UP_S && lead_s(fixes[strays]) <= START_UP_S
    };
    let is_cached = |&strays: &usize| step_s(strays) > CACHED_S.max(slow_s) || predates_the_sensors(strays);
    let leading = ends.clone().find(is_cached).unwrap_or(0);
    let trailing = ends.find(|&strays| step_s(count - strays) > STRAGGLER_S.max(slow_s)).unwrap_or(0);
    fixes.truncate(count - trailing);
    fixes.drain(..leading);
}

/// The summaries in time order, the fullest for each second.
pub(super) fn motion(recording: &Recording) -> Cow<'_, [MotionSecond]> {
    if !recording.has_untidy_motion {
        return Cow::Borrowed(recording.motion());
    }
    let mut seconds = recording.motion().to_vec();
    seconds.sort_unstable();
    seconds.dedup_by_key(|second| second.start());
    Cow::Owned(seconds)
}
