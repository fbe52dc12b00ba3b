//! How far the courier has come.

use std::ops::AddAssign;

use crate::gait::{Gait, Leg};

/// The distances since some moment.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Mileage {
    pub ridden_m: f32,
    /// On foot too.
    pub travelled_m: f32,
}

impl Mileage {
    /// This and some more legs.
    pub fn after(self, legs: &[Leg]) -> Self {
        legs.iter().fold(self, |sum, leg| Self {
            ridden_m: sum.ridden_m + if leg.gait == Gait::Riding { leg.metres } else { 0.0 },
            travelled_m: sum.travelled_m + leg.metres,
        })
    }
}

impl AddAssign for Mileage {
    fn add_assign(&mut self, other: Self) {
        self.ridden_m += other.ridden_m;
        self.travelled_m += other.travelled_m;
    }
}
