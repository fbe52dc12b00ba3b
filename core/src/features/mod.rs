//! What the stop forest sees of a stop.
//!
//! The features of its length, shape and surroundings come from the thesis that `docs/method.md` names.
//!
//! ```
//! # mod example { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/examples/ride.rs")); }
//! # use example::*;
//! # let (recording, model) = (ride_with_a_wait(), bundled_model());
//! let track = doorstep_core::track::Track::new(&recording).unwrap();
//! let legs = doorstep_core::gait::classify(&track, model.gait());
//! let wait = track.span_between(120, 420);
//! let stop = &doorstep_core::features::measure(&track, &legs, &[wait], None)[0];
//! assert_eq!(stop.features.duration_s, 300.0);
//! // Without a map, the distance to a food place is absent, and not large.
//! assert!(stop.features.food_m.is_nan());
//! ```

mod conduct;
mod context;
mod mileage;
mod nearness;
mod route;

pub(crate) use self::context::compare;
pub(crate) use self::mileage::Mileage;
use crate::columns::columns;
use crate::gait::{self, Leg};
use crate::map::Map;
use crate::place::{LatLon, Metres};
use crate::time::{Span, Time};
use crate::track::{Point, Track};

/// The door lies this far from a stop's centre, which the vehicle pulls aside, to its middle, which is noisy.
const TOWARDS_THE_MIDDLE: f32 = 0.7;

columns! {
    /// The features of a stop. NaN means absent.
    StopFeatures {
        Shape {
            /// How long the stop lasted.
            duration_s,
            /// The greatest distance from where it began.
            reach_m,
            /// The root mean square distance from its centre.
            spread_m,
            /// The distance from where it began to where it ended.
            progress_m,
            /// The mean probability that the courier is off the vehicle.
            dismounted,
            /// The time spent walking.
            on_foot_s,
            /// The same as a share of the stop.
            on_foot,
            /// The longest time in one place, off the vehicle or on it.
            longest_still_s,
            /// The time from its start to the first of walking.
            until_on_foot_s,
            /// The time from the last of walking to its end.
            since_on_foot_s,
            /// The distance from where the vehicle was left to the mean position in the middle half of its time.
            errand_m,
            /// How often the courier set off on foot, for each minute.
            walks_a_minute,
        }
        Receiver {
            /// The mean accuracy, as a multiple of this phone's good accuracy.
            inaccuracy,
            /// The share of its time with poor fixes or none, as indoors.
            indoors,
            /// The same in seconds.
            indoors_s,
            /// How much longer its longest step is than the usual one.
            silence_s,
            /// The share of its fixes without a speed, on a phone that reports one.
            speedless,
            /// The usual time from one fix of the shift to the next.
            interval_s,
        }
        Motion {
            /// The share of quiet seconds.
            quiet,
            /// The mean energy, in m/s².
            energy,
            /// The seconds with the rhythm and energy of steps.
            steps_s,
            /// The same as a share of the stop.
            steps,
            /// The share of such seconds in its first quarter or in its last, whichever is less.
            steps_at_both_ends,
            /// The longest time without steps.
            longest_rest_s,
        }
        Map {
            /// From its centre to the nearest food place of any kind.
            food_m,
            /// From its centre to the nearest place that serves meals.
            meals_m,
            /// From where the vehicle was left to the nearest food place.
            food_from_vehicle_m,
            /// From where the courier stood longest to the nearest food place.
            food_from_stand_m,
            /// From the farthest good fix, which is at the door, to the nearest food place.
            food_from_door_m,
            /// How many food places lie within 50 m.
            food_within_50,
            /// How many lie within 200 m.
            food_within_200,
            /// How many would lie nearer than the nearest if they were spread evenly.
            food_by_chance,
            /// From where the vehicle halted to the nearest traffic signal.
            signal_m,
            /// From where the vehicle halted to the nearest junction.
            junction_m,
            /// From the mean position in the middle half of its time to the nearest food place.
            food_from_middle_m,
            /// How much nearer to a food place that is than the vehicle.
            food_approach_m,
            /// The food places around that position, each weighted by its nearness and its kind.
            food_pull,
            /// The same around its centre, over what the neighbourhood's density would give anywhere.
            food_pull_to_chance,
        }
        Route {
            /// The mean distance between the way in and the reversed way out, aligned by DTW.
            backtrack_m,
            /// The cosine of the turn between the last 50 m in and the first 50 m out.
            turn,
            /// The distance between the places 300 m before and after, over the way between them.
            directness,
        }
        Context {
            /// How many other stops off the vehicle were at this place, for each hour of the shift.
            returns_hourly,
            /// Its length over the median of the shift's stops off the vehicle.
            relative_duration,
            /// Its length over that of the stops off the vehicle just before and after.
            duration_to_neighbours,
            /// The distance ridden since the last stop off the vehicle.
            from_previous_m,
            /// The distance to ride until the next.
            to_next_m,
            /// How far it lies off the straight line between those two stops.
            detour_m,
            /// The cosine of the turn, as the crow flies, from the last of them to the next.
            far_turn,
            /// The distance between those two stops, over the way by air through this one. From a
            /// customer, a courier tends to go back to where the restaurants are.
            triangle,
            /// The distance by air to the second stop off the vehicle before or after, whichever is
            /// less, over the mean to the first. Every other stop is a restaurant.
            two_away,
            /// The distance ridden since the last stop off the vehicle, over that until the next.
            way_in_to_way_out,
            /// Its distance from the middle of the shift's stops off the vehicle, over their median.
            remoteness,
            /// The food places within 200 m, over the median of those stops.
            relative_food,
        }
    }
}

/// A stop, measured.
#[derive(Clone, Copy, Debug)]
pub struct Stop {
    /// From coming to rest to riding away.
    pub span: Span,
    /// The mean position, weighted by accuracy. A stop that a person put in a gap has none.
    pub place: Option<LatLon>,
    /// What the forest sees.
    pub features: StopFeatures,
    /// The mean position on the track's plane, or else that of the next fix.
    pub centre: Metres,
    /// The best guess at the counter or the door that the courier went to.
    pub door: Metres,
    /// The distance travelled outside stops since the shift began.
    pub travelled_m: f32,
    pub(crate) on_arrival: Mileage,
    pub(crate) on_leaving: Mileage,
}

/// The part of the track that a stop covers. A stop that a person put in a gap has no points.
struct Scene<'a> {
    track: &'a Track<'a>,
    span: Span,
    first: usize,
    points: &'a [Point],
    legs: &'a [Leg],
}

/// Measures some stops, given in time order, each by itself. The features of their context stay absent.
pub fn measure(track: &Track, legs: &[Leg], spans: &[Span], map: Option<&Map>) -> Vec<Stop> {
    let (mut mileage, mut ahead) = (Mileage::default(), legs);
    let mut mileage_at = |time: Time| {
        let point = track.during(Span::new(time, time)).start;
        let passed;
        (passed, ahead) = ahead.split_at(ahead.partition_point(|leg| leg.first() < point));
        mileage = mileage.after(passed);
        mileage
    };
    let measure_one = |&span: &Span| {
        let indices = track.during(span);
        let own_legs = gait::between(legs, indices.start, indices.end.saturating_sub(1));
        let scene =
            Scene { track, span, first: indices.start, points: &track.points[indices], legs: own_legs };
        let centre = scene.centre();
        let middle = if scene.points.is_empty() { centre } else { scene.middle() };
        let mut features = StopFeatures { duration_s: span.seconds() as f32, ..StopFeatures::ABSENT };
        conduct::measure_motion(&scene, &mut features);
        if !scene.points.is_empty() {
            conduct::measure_shape(&scene, centre, middle, &mut features);
            conduct::measure_reception(&scene, &mut features);
            route::measure(&scene, &mut features);
            if let Some(map) = map {
                nearness::measure(&scene, centre, middle, map, &mut features);
            }
        }
        let is_placed =
            !scene.points.is_empty() || track.gaps.iter().all(|gap| gap.span.overlap(span).is_none());
        Stop {
            span,
            place: is_placed.then(|| track.projection.to_lat_lon(centre)),
            features,
            centre,
            door: centre.lerp(&middle, TOWARDS_THE_MIDDLE),
            travelled_m: 0.0,
            on_arrival: mileage_at(span.start),
            on_leaving: mileage_at(span.end),
        }
    };
    spans.iter().map(measure_one).collect()
}

impl Scene<'_> {
    fn centre(&self) -> Metres {
        let nearest = self.track.points.get(self.first).or(self.track.points.last());
        let origin = nearest.map_or(Metres::zeros(), |point| point.at);
        weighted_mean(self.points, origin)
    }

    /// Where the vehicle was left.
    fn vehicle(&self) -> Metres {
        self.points[0].at.lerp(&self.points[self.points.len() - 1].at, 0.5)
    }

    /// The mean position in the middle half of the time, when the courier is neither coming nor going.
    /// Indoors the fixes are poor, but they still lie around the truth.
    fn middle(&self) -> Metres {
        let (first, last) = (self.points[0], self.points[self.points.len() - 1]);
        let before = |share: f32| {
            self.points
                .partition_point(|point| point.seconds_since(&first) < share * last.seconds_since(&first))
        };
        // In a silence, the fixes on either side are the nearest to it.
        let middle = &self.points[before(0.25).saturating_sub(1)..=before(0.75).min(self.points.len() - 1)];
        first.at + middle.iter().map(|point| point.raw - first.at).sum::<Metres>() / middle.len() as f32
    }

    /// The longest run of legs in which the courier stays in place.
    fn longest_still(&self) -> Option<(&[Leg], f32)> {
        let runs = self.legs.chunk_by(|a, b| a.gait.is_still() == b.gait.is_still());
        let timed = runs.filter(|run| run[0].gait.is_still()).map(|run| (run, seconds(run)));
        timed.max_by(|a, b| a.1.total_cmp(&b.1))
    }
}

/// The mean position weighted by accuracy, or `origin` if there are no points.
fn weighted_mean(points: &[Point], origin: Metres) -> Metres {
    let (mut sum, mut weights) = (Metres::zeros(), f32::MIN_POSITIVE);
    for point in points {
        let accuracy_m = point.accuracy_m().unwrap_or(10.0).max(3.0);
        let weight = 1.0 / (accuracy_m * accuracy_m);
        sum += (point.at - origin) * weight;
        weights += weight;
    }
    origin + sum / weights
}

fn seconds<'a>(legs: impl IntoIterator<Item = &'a Leg>) -> f32 {
    legs.into_iter().fold(0.0, |sum, leg| sum + leg.seconds)
}
