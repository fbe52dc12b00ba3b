//! The moving parts of a track, ready to be drawn.

use crate::report::Activity;
use crate::{Analysis, LatLon, Metres};

/// Nearer points add nothing to a drawing of a city.
const MIN_STEP_M: f32 = 6.0;

/// An unbroken part of the track, in one activity.
#[derive(Clone, Debug, PartialEq)]
pub struct RouteLine {
    /// What the courier was doing.
    pub activity: Activity,
    /// In time order.
    pub places: Vec<LatLon>,
}

impl RouteLine {
    /// The parts that can be drawn. A place that is not on Earth breaks the line.
    pub fn runs(&self) -> impl Iterator<Item = &[LatLon]> {
        self.places.split(|place| !place.is_on_earth()).filter(|run| run.len() > 1)
    }
}

/// A line for each period of riding.
pub fn route(Analysis { samples, report, .. }: &Analysis) -> Vec<RouteLine> {
    let track = samples.track();
    let rides = report
        .timeline
        .iter()
        .filter(|period| matches!(period.activity, Activity::RidingEmpty | Activity::Delivering));
    let lines = rides.map(|period| {
        let points = &track.points[track.during(period.span)];
        let mut line: Vec<Metres> = points.iter().map(|point| point.at).collect();
        let end = line.pop();
        line.dedup_by(|later, kept| (*later - *kept).norm() < MIN_STEP_M);
        let places = line.into_iter().chain(end).map(|at| track.projection.to_lat_lon(at));
        RouteLine { activity: period.activity, places: places.collect() }
    });
    lines.collect()
}
