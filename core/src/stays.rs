//! Stays that are too long to be guessed at.
//!
//! Over hours, drift and silences cut one stay into many stops. So it is the time at one place that
//! counts, not the length of a single stop.
//!
//! ```
//! # mod example { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/examples/ride.rs")); }
//! # use example::*;
//! # let (recording, model) = (ride_with_a_wait(), bundled_model());
//! let samples = doorstep_core::track::Samples::new(&recording).unwrap();
//! let survey = doorstep_core::Survey::new(&samples, model.gait(), None, &[]);
//! // Five minutes is short enough to be a pickup.
//! assert!(survey.stays.allow_a_visit(survey.stops[0].span));
//! ```

use crate::episodes::{Episode, Kind};
use crate::features::Stop;
use crate::time::Span;

/// The longest of 4,271 real visits took 30 minutes. Only a person can make a longer stay a visit.
pub const LONGEST_VISIT_S: f64 = 45.0 * 60.0;
/// A longer stay may be a break, or a logger that was left on. Only a person can say which.
pub const LONGEST_WAIT_S: f64 = 60.0 * 60.0;
/// Two stops this near are at one place, if nothing but a silence or a moment's drift parts them.
const ONE_PLACE_M: f32 = 75.0;
const MAX_DRIFT_S: f64 = 90.0;

/// The stays of one shift that are over [`LONGEST_VISIT_S`], and that no person has labelled.
#[derive(Clone, Debug, Default)]
pub struct Stays {
    /// In time order, each with its time on duty.
    long: Vec<(Span, f64)>,
}

impl Stays {
    /// `stops` has an entry for each episode that is one. `breaks` lie inside stops, and do not count.
    pub fn find(episodes: &[Episode], stops: &[Stop], breaks: &[Span]) -> Self {
        let (mut stays, mut stops) = (Vec::<Span>::new(), stops.iter());
        let (mut longest, mut moving_s, mut now) = (None::<&Stop>, 0.0, None);
        for episode in episodes {
            moving_s +=
                now.replace(episode.span.end).map_or(0.0, |then| episode.span.start.seconds_since(then));
            let stop = if episode.is_stop() { stops.next() } else { None };
            match (episode.kind, stop) {
                (Kind::Gap(_), _) => continue,
                (Kind::Stop(None), Some(stop)) => {
                    let is_same = |main: &&Stop| {
                        moving_s <= MAX_DRIFT_S && (main.centre - stop.centre).norm() <= ONE_PLACE_M
                    };
                    longest = longest.filter(is_same);
                    match stays.last_mut().filter(|_| longest.is_some()) {
                        Some(stay) => stay.end = stop.span.end,
                        None => stays.push(stop.span),
                    }
                    longest = longest.filter(|main| main.span.seconds() > stop.span.seconds()).or(Some(stop));
                }
                _ => longest = None,
            }
            moving_s = 0.0;
        }
        let on_duty_s =
            |stay: Span| stay.seconds() - breaks.iter().map(|pause| pause.overlap_s(stay)).sum::<f64>();
        let long = stays
            .into_iter()
            .filter(|stay| stay.seconds() > LONGEST_VISIT_S)
            .map(|stay| (stay, on_duty_s(stay)));
        Self { long: long.filter(|&(_, seconds)| seconds > LONGEST_VISIT_S).collect() }
    }

    /// Whether a stop lies outside them all.
    pub fn allow_a_visit(&self, stop: Span) -> bool {
        self.long.iter().all(|(stay, _)| stay.overlap(stop).is_none())
    }

    /// Whether a span lies in one that is over [`LONGEST_WAIT_S`].
    pub fn leave_unknown(&self, span: Span) -> bool {
        self.long.iter().any(|&(stay, seconds)| seconds > LONGEST_WAIT_S && stay.overlap(span).is_some())
    }
}
