//! What each part of a shift's story costs. A model keeps these, in the order that is set here.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use wide::f32x4;

use super::{MAX_ORDERS, clues};
use crate::lanes::four;
use crate::memory::Familiarity;
use crate::recording::Label;

/// The numbers of orders that can be on board.
pub(super) const LOADS: usize = MAX_ORDERS + 1;
/// A stop is a pickup, a hand-over, or something else without or with an order on board.
const ROLES: usize = 4;
/// A ride runs from one label to another, without or with an order on board.
pub(super) const RIDE_KINDS: usize = 3 * 3 * 2;

const PLACES: usize = ROLES * clues::STOP;
const RIDES: usize = PLACES + ROLES * clues::PLACE;
const CHANGES: usize = RIDES + RIDE_KINDS * clues::RIDE;
const COUNT: usize = CHANGES + Occasion::ALL.len() * LOADS * LOADS;

/// A moment at which the number of orders on board may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Occasion {
    Pickup,
    HandOver,
    OtherStop,
    Gap,
    /// A gap that is too short for most visits.
    BriefGap,
    End,
}

impl Occasion {
    const ALL: [Self; 6] =
        [Self::Pickup, Self::HandOver, Self::OtherStop, Self::Gap, Self::BriefGap, Self::End];

    /// Whether it can take the orders on board from `before` to `after`.
    pub fn allows(self, before: usize, after: usize) -> bool {
        match self {
            Self::Pickup => after >= before.max(1),
            Self::HandOver => after == before.saturating_sub(1),
            // The hand-overs may have gone unseen.
            Self::OtherStop => after == before || after == 0,
            Self::Gap | Self::BriefGap => true,
            Self::End => after == 0,
        }
    }

    fn assumed_cost(self, before: usize, after: usize) -> f32 {
        let difference = before.abs_diff(after) as f32;
        match self {
            // The courier comes back for a forgotten drink, or a hand-over went unseen.
            Self::Pickup if after <= before => 3.0,
            // In the real record, 5% of the rounds have two orders from one restaurant, and 15% two restaurants.
            Self::Pickup => [0.0, 1.2, 2.8, 3.3][after - before - 1] + if before > 0 { 1.6 } else { 0.0 },
            Self::HandOver if before == 0 => 5.0,
            Self::HandOver => 0.0,
            Self::OtherStop => 4.0 * difference,
            Self::Gap => 1.8 * difference,
            Self::BriefGap => 3.5 * difference,
            Self::End => 2.2 * difference,
        }
    }
}

/// The costs of the shift rules. One more makes a story `e` times less probable.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Costs {
    /// A ride that takes longer than this is overlong.
    pub longest_ride_s: f32,
    /// One for each clue in each role, and one for each change of the orders on board.
    pub weights: Vec<f32>,
}

impl Costs {
    /// The weights that say what a stop's place adds. The others do without places.
    pub const OF_PLACES: Range<usize> = PLACES..RIDES;

    /// Costs that were set by reasoning. Fitting starts from them, and a model of version 1 has no others.
    pub fn assumed(longest_ride_s: f32) -> Self {
        let mut weights = vec![0.0; COUNT];
        for (label, loaded) in Label::ALL.into_iter().flat_map(|label| [(label, false), (label, true)]) {
            weights[stop(label, loaded) + label as usize] = 1.0;
            weights[place(label, loaded) + clues::STOP + Familiarity::word_for(label)] = -4.0;
            for to in Label::ALL {
                weights[ride(ride_kind(label, true, to)) + clues::RIDE - 1] = 3.5;
            }
        }
        // With food on board, a stop is the less likely the longer it is.
        weights[stop(Label::Other, true) + clues::EXCESS_LENGTH] = 2.0;
        for occasion in Occasion::ALL {
            for (before, after) in (0..LOADS * LOADS).map(|both| (both / LOADS, both % LOADS)) {
                weights[change(occasion, before, after)] = occasion.assumed_cost(before, after);
            }
        }
        Self { longest_ride_s, weights }
    }

    /// Makes it so much cheaper for a call to be a pickup where a person has said that one was.
    pub fn heed_people(&mut self, discount: f32) {
        let label = Label::Restaurant;
        self.weights[place(label, true) + clues::STOP + Familiarity::word_for(label)] -= discount;
    }

    /// Whether there is a believable weight for everything.
    pub(crate) fn is_whole(&self) -> bool {
        self.weights.len() == COUNT && self.weights.iter().all(|weight| weight.abs() < 1000.0)
    }

    /// The cost of some clues whose weights start at `first`.
    #[inline]
    pub(super) fn of(&self, first: usize, clues: &[f32]) -> f32 {
        let (weights, whole) = (&self.weights[first..][..clues.len()], clues.len() / 4 * 4);
        let mut sums = f32x4::ZERO;
        for at in 0..whole / 4 {
            sums += four(weights, 4 * at) * four(clues, 4 * at);
        }
        let [a, b, c, d] = sums.to_array();
        (whole..clues.len()).fold((a + b) + (c + d), |sum, at| sum + weights[at] * clues[at])
    }
}

fn role(label: Label, loaded: bool) -> usize {
    label as usize + usize::from(label == Label::Other && loaded)
}

pub(super) fn stop(label: Label, loaded: bool) -> usize {
    role(label, loaded) * clues::STOP
}

pub(super) fn place(label: Label, loaded: bool) -> usize {
    PLACES + role(label, loaded) * clues::PLACE
}

pub(super) fn ride_kind(from: Label, loaded: bool, to: Label) -> usize {
    (from as usize * 3 + to as usize) * 2 + usize::from(loaded)
}

pub(super) fn ride(kind: usize) -> usize {
    RIDES + kind * clues::RIDE
}

pub(super) fn change(occasion: Occasion, before: usize, after: usize) -> usize {
    CHANGES + (occasion as usize * LOADS + before) * LOADS + after
}
