//! Tells a shift from a day of errands, in which any shop can pass for a restaurant.
//!
//! A courier makes one whole delivery after another. Somebody else's day is mostly long absences,
//! and the few stops between them seldom pair up. So there must be as many deliveries as such signs.

use super::{Activity, DecidedBy, Report};
use crate::recording::Label;

/// So much unknown time in a row is an absence: at home, at work, or with the logger asleep.
const ABSENCE_S: f64 = 30.0 * 60.0;
/// An absence is this many signs, and one more for each hour beyond a long lunch. At either end of the
/// recording, as from a logger left on, it is one.
const ABSENCE_SIGNS: usize = 2;
const LONG_LUNCH_S: f64 = 1.5 * 3600.0;
/// A delivery with more than this share of unknown time proves nothing.
const BLIND_SHARE: f64 = 0.15;
/// Every pause of a walk looks like a visit, so having no vehicle counts for this many.
const WALKER_SIGNS: usize = 2;

/// Whether the report has visits that may well be errands. A person who labels one settles that.
pub(super) fn is_in_doubt(report: &Report, walks: bool) -> bool {
    let mut visits = report.stops.iter().filter(|stop| stop.label != Label::Other).peekable();
    if visits.peek().is_none() || visits.any(|stop| stop.decided_by == DecidedBy::Person) {
        return false;
    }
    let is_unknown = |activity: Activity| activity == Activity::Unknown;
    let runs = report.timeline.chunk_by(|a, b| is_unknown(a.activity) == is_unknown(b.activity));
    let absences = runs.filter(|run| is_unknown(run[0].activity)).map(|run| {
        let (start, end) = (run[0].span.start, run[run.len() - 1].span.end);
        let is_at_an_end = start == report.span.start || end == report.span.end;
        match end.seconds_since(start) {
            ..ABSENCE_S => 0,
            _ if is_at_an_end => 1,
            seconds => ABSENCE_SIGNS + ((seconds - LONG_LUNCH_S) / 3600.0) as usize,
        }
    });
    // Two hand-overs with no pickup are a sign. An order that is still on board is none: the shift may be running.
    let unpaired = report.partial_deliveries.iter().filter(|order| order.picked_up.is_none()).count() / 2;
    let seen_throughout = report.deliveries.iter().filter(|order| {
        let later =
            &report.timeline[report.timeline.partition_point(|period| period.span.end <= order.picked_up)..];
        let unknown = later
            .iter()
            .take_while(|period| period.span.start < order.delivered)
            .filter(|period| is_unknown(period.activity));
        unknown.map(|period| period.span.seconds()).sum::<f64>()
            < BLIND_SHARE * order.delivered.seconds_since(order.picked_up)
    });
    let signs = absences.sum::<usize>() + unpaired + usize::from(walks) * WALKER_SIGNS;
    seen_throughout.count() < signs
}
