//! Says what the analysis lacked.

use super::{Report, Warning, work};
use crate::gait::Leg;
use crate::map::Map;
use crate::track::Track;

/// With fixes further apart, a 20 s hand-over can fall between two of them.
const SPARSE_S: f32 = 15.0;
/// Less accelerometer data than this share of the shift has holes worth a mention.
const ENOUGH_MOTION: f64 = 0.9;

pub(crate) fn warnings(track: &Track, legs: &[Leg], report: &Report, map: Option<&Map>) -> Vec<Warning> {
    let walks = work::walks(legs);
    let motion_s = track.motion_during(track.span).len() as f64;
    let outside = |map: &Map| {
        report.stops.iter().filter_map(|stop| stop.place).any(|place| map.around(place).is_none())
    };
    [
        (Warning::NoMap, map.is_none()),
        (Warning::OutsideMap, map.is_some_and(outside)),
        (Warning::NoAccelerometer, motion_s == 0.0),
        (
            Warning::AccelerometerHoles,
            motion_s > 0.0 && motion_s + 2.0 < ENOUGH_MOTION * track.span.seconds(),
        ),
        (Warning::SparseFixes, track.interval_s > SPARSE_S),
        (Warning::CoarseLocation, track.counts.coarse > track.counts.used),
        (Warning::MockFixes, track.counts.mock > 0),
        (Warning::NotDeliveryWork, work::is_in_doubt(report, walks)),
        (Warning::OnFoot, walks && !report.deliveries.is_empty()),
    ]
    .into_iter()
    .filter_map(|(warning, applies)| applies.then_some(warning))
    .collect()
}
