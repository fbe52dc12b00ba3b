//! The questions that the steps ask of a piece of track.

use super::Stay;
use crate::gait::{self, Gait, Leg};
use crate::place::Metres;
use crate::track::{Point, Track};

/// A van moves on by this little, from one door to the next.
const SHORTEST_RIDE_M: f32 = 6.0;
/// A leg that is riding with this probability counts in full. Any other counts for less.
const SURELY_RIDING: f32 = 0.8;
const DOUBTFUL_WEIGHT: f32 = 0.4;
/// A sure ride must also outrun this share of the receiver's inaccuracy, and a doubtful one twice that.
const INACCURACY_TO_OUTRUN: f32 = 0.4;
/// A way that staggers farther than this is no drift.
const MAX_STAGGER_M: f32 = 110.0;

/// A part of the track between two gaps.
pub(super) struct Piece<'a> {
    pub track: &'a Track<'a>,
    pub legs: &'a [Leg],
    /// Whether the vehicle is ever faster than a bike, anywhere in the track.
    pub has_a_motor: bool,
}

impl Piece<'_> {
    pub fn points(&self, stay: Stay) -> &[Point] {
        &self.track.points[stay.first..=stay.last]
    }

    pub fn at(&self, index: usize) -> Metres {
        self.track.points[index].at
    }

    pub fn seconds(&self, stay: Stay) -> f32 {
        self.track.points[stay.last].seconds_since(&self.track.points[stay.first])
    }

    /// The distance from the first point to the last.
    pub fn progress_m(&self, stay: Stay) -> f32 {
        (self.at(stay.last) - self.at(stay.first)).norm()
    }

    /// The greatest distance from the first point.
    pub fn reach_m(&self, stay: Stay) -> f32 {
        let from = self.at(stay.first);
        self.points(stay).iter().map(|point| (point.at - from).norm_squared()).fold(0.0, f32::max).sqrt()
    }

    /// The worst accuracy that the receiver reports, or zero.
    pub fn inaccuracy_m(&self, stay: Stay) -> f32 {
        self.points(stay).iter().filter_map(Point::accuracy_m).fold(0.0, f32::max)
    }

    pub fn walks_only(&self, stay: Stay) -> bool {
        gait::between(self.legs, stay.first, stay.last).iter().all(|leg| leg.gait.is_dismounted())
    }

    /// Whether the courier rode somewhere. Drift can pass for riding, but then the forest is in
    /// doubt, the distance is within the receiver's inaccuracy, or the way staggers to and fro.
    pub fn has_real_riding(&self, stay: Stay) -> bool {
        let (mut likely_m, mut sure_m, mut net, mut turns_back) = (0.0, 0.0, Metres::zeros(), 0);
        let mut heading = Metres::zeros();
        for leg in
            gait::between(self.legs, stay.first, stay.last).iter().filter(|leg| leg.gait == Gait::Riding)
        {
            let step = self.track.points[leg.last()].raw - self.track.points[leg.first()].raw;
            turns_back += usize::from(std::mem::replace(&mut heading, step).dot(&step) < 0.0);
            net += step;
            likely_m += leg.metres;
            sure_m += if leg.probability(Gait::Riding) > SURELY_RIDING { leg.metres } else { 0.0 };
        }
        let beyond = |metres: f32, share: f32| {
            metres > SHORTEST_RIDE_M && metres > SHORTEST_RIDE_M + share * self.inaccuracy_m(stay)
        };
        let staggers = turns_back > 1 && net.norm() < 0.6 * likely_m && self.reach_m(stay) < MAX_STAGGER_M;
        !staggers
            && (beyond(sure_m, INACCURACY_TO_OUTRUN)
                || beyond(DOUBTFUL_WEIGHT * likely_m, 2.0 * INACCURACY_TO_OUTRUN))
    }
}
