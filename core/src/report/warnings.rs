//! Says what the analysis lacked.

use super::{Report, Warning, work};
use crate::map::Map;
use crate::motion;
use crate::survey::Survey;
use crate::track::Samples;

/// With fixes further apart, a 20 s hand-over can fall between two of them.
const SPARSE_S: f32 = 15.0;
/// Less accelerometer data than this share of the shift has holes worth a mention.
const ENOUGH_MOTION: f64 = 0.9;
/// Whoever has a vehicle covers at least this distance faster than anyone walks.
const RIDDEN_M: f32 = 150.0;

pub(crate) fn warnings(
    samples: &Samples,
    survey: &Survey,
    report: &Report,
    map: Option<&Map>,
) -> Vec<Warning> {
    let walks = survey.ridden_m < RIDDEN_M;
    let motion_s = motion::during(&samples.motion, survey.span).len() as f64;
    let places = || report.stops.iter().filter_map(|stop| stop.place);
    let outside = |map: &Map| map.count_covered(&mut places()) < places().count();
    [
        (Warning::NoMap, map.is_none()),
        (Warning::OutsideMap, map.is_some_and(outside)),
        (Warning::NoAccelerometer, motion_s == 0.0),
        (
            Warning::AccelerometerHoles,
            motion_s > 0.0 && motion_s + 2.0 < ENOUGH_MOTION * survey.span.seconds(),
        ),
        (Warning::SparseFixes, survey.interval_s > SPARSE_S),
        (Warning::CoarseLocation, survey.counts.coarse > survey.counts.used),
        (Warning::MockFixes, survey.counts.mock > 0),
        (Warning::NotDeliveryWork, work::is_in_doubt(report, walks)),
        (Warning::OnFoot, walks && !report.deliveries.is_empty()),
    ]
    .into_iter()
    .filter_map(|(warning, applies)| applies.then_some(warning))
    .collect()
}
