//! Who works when, where the waiting is, and what is odd. `docs/patterns.md` gives each method.
//!
//! Work is added to a [`Fleet`] one courier at a time, so memory follows couriers and places, and not shifts. Each part
//! of [`Patterns`] says so if it has too little to go by, or finds nothing that noise would not give.

mod areas;
mod couriers;
mod fleet;
mod income;
mod odd;
mod places;

pub use areas::{Area, Areas, Surroundings};
pub use couriers::{CourierGroup, Habit};
pub use fleet::{Call, DayKind, Fleet, Worker, Zone};
pub use income::Income;
pub use odd::{Case, Odd, Quantity, Unusual, unusual};
pub use places::{Combination, Hotspot, PlaceKind, Rhythm, Trait, ZonePoint};

use crate::methods::classifiers::Comparison;

/// Every result is the same for the same work.
const SEED: u64 = 1;

/// What one part of the patterns has come to.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer<T> {
    /// There are only `has` of the things that it goes by.
    TooFew {
        /// How many there are.
        has: usize,
        /// How many it takes.
        needs: usize,
    },
    /// Nothing stands out from noise.
    Unclear,
    /// What was found.
    Found(T),
}

impl<T> Answer<T> {
    fn of(has: usize, needs: usize, find: impl FnOnce() -> Option<T>) -> Self {
        if has < needs { Self::TooFew { has, needs } } else { find().map_or(Self::Unclear, Self::Found) }
    }

    /// What was found, if anything was.
    pub fn found(&self) -> Option<&T> {
        if let Self::Found(found) = self { Some(found) } else { None }
    }
}

/// The patterns in a fleet's work.
#[derive(Clone, Debug)]
pub struct Patterns {
    /// The kinds of courier, the largest first.
    pub groups: Answer<Vec<CourierGroup>>,
    /// The fleet's mix of [`Income`]s.
    pub income: Answer<Comparison>,
    /// The kinds of zone.
    pub zone_kinds: Answer<Vec<PlaceKind<Zone>>>,
    /// The kinds of restaurant.
    pub restaurant_kinds: Answer<Vec<PlaceKind<String>>>,
    /// Where pickups crowd together.
    pub hotspots: Answer<Vec<Hotspot>>,
    /// The zones that have the same daily rhythm.
    pub rhythms: Answer<Vec<Rhythm>>,
    /// The zones, hours and days that go together.
    pub combinations: Answer<Vec<Combination>>,
    /// The zones, laid out by their likeness.
    pub likeness: Answer<Vec<ZonePoint>>,
    /// The areas in which the whole fleet works, and then each group, if staff have given areas.
    pub surroundings: Vec<Surroundings>,
}

impl Fleet {
    /// Looks for every pattern.
    pub fn patterns(&self, areas: &Areas) -> Patterns {
        let ((groups, members), (income, zone_kinds)) =
            rayon::join(|| couriers::groups(self), || (income::mix(self), places::zone_kinds(self)));
        Patterns {
            surroundings: areas::surroundings(self, &members, areas),
            restaurant_kinds: places::restaurant_kinds(self),
            hotspots: places::hotspots(self),
            rhythms: places::rhythms(self),
            combinations: places::combinations(self),
            likeness: places::likeness(self),
            groups,
            income,
            zone_kinds,
        }
    }
}

/// For each column, how many standard deviations the mean of some rows lies from that of all. `rows` are standardised.
fn fingerprint(rows: &[Vec<f64>], members: &[usize]) -> Vec<f64> {
    let mean = |column: usize| members.iter().map(|&at| rows[at][column]).sum::<f64>() / members.len() as f64;
    (0..rows.first().map_or(0, Vec::len)).map(mean).collect()
}
