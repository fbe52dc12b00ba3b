//! How a courier behaved at a stop, in a few bytes, so that stops can be compared across shifts.
//!
//! Couriers differ in what they do at a restaurant, but each is like themselves. If the order of a
//! courier's stops has shown calls of one sort to be pickups, the next such call is likely one too.

use libm::logf;
use serde::{Deserialize, Serialize};
use wide::{i8x16, i16x16};

use crate::features::StopFeatures;

/// A difference of this many steps in one measure is as much as two stops of one sort usually differ by.
const STEPS: f32 = 8.0;
/// Likeness falls to a sixteenth at this sum of squared differences.
const REACH: f32 = 12.0;
const ABSENT: i8 = i8::MIN;

/// Some measures of a stop, each on a scale on which differences mean about the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conduct([i8; 12]);

impl Conduct {
    /// Every measure absent.
    pub const UNKNOWN: Self = Self([ABSENT; 12]);

    pub(crate) fn of(stop: &StopFeatures) -> Self {
        let measures = [
            logf(stop.duration_s) / 0.7,
            logf(stop.errand_m + 5.0) / 0.7,
            logf(stop.reach_m + 5.0) / 0.7,
            logf(stop.spread_m + 2.0) / 0.7,
            stop.on_foot / 0.25,
            stop.dismounted / 0.35,
            stop.steps / 0.2,
            stop.indoors / 0.35,
            logf(stop.inaccuracy) / 0.6,
            logf(stop.silence_s + 20.0) / 0.8,
            stop.speedless / 0.4,
            logf(stop.food_from_middle_m + 8.0) / 0.8,
        ];
        Self(
            measures
                .map(|value| if value.is_nan() { ABSENT } else { ((value * STEPS) as i8).max(ABSENT + 1) }),
        )
    }

    /// From one for equal stops to nearly zero. A measure that either lacks does not count.
    pub(crate) fn likeness(self, other: Self) -> f32 {
        let [own, other] = [self.lanes(), other.lanes()];
        let absent = const { i16x16::splat(ABSENT as i16) };
        let apart = (own - other) & !(own.simd_eq(absent) | other.simd_eq(absent));
        let squares = apart.dot(apart).reduce_add();
        let spread = 1.0 + squares as f32 / (REACH * STEPS * STEPS);
        1.0 / (spread * spread * spread * spread)
    }

    #[inline]
    fn lanes(self) -> i16x16 {
        let mut measures = [0; 16];
        measures[..12].copy_from_slice(&self.0);
        i16x16::from_i8x16(i8x16::from_array(measures))
    }
}
