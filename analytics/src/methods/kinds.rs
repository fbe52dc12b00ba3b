//! Names a group of couriers by the hours of the week in which it works.
//!
//! The nearest of some thousands of [`labelled_weeks`] vote on the name (Cover and Hart 1967). Those weeks
//! are model-labelled: they come from a description of each kind, and no person labelled a real one.
//! `bench/patterns/kinds.py` sets this beside other classifiers.

mod weeks;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::classifiers::{largest, vote};
pub use weeks::labelled_weeks;

/// The number of weeks that the classifier learns from: 500 of each kind.
pub const TRAINING_WEEKS: usize = 3500;
/// The seed of those weeks.
pub const TRAINING_SEED: u64 = 1;
/// For each day from Monday, its sort: Monday to Thursday, Friday, or Saturday and Sunday. No kind is
/// defined by a difference between days of one sort.
const SORT_OF_DAY: [usize; 7] = [0, 0, 0, 0, 1, 2, 2];
/// Each hour of each sort of day.
const FEATURES: usize = 3 * 24;

type Features = [f64; FEATURES];

/// When a group of couriers works.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// Long days, or both meal peaks, on most days.
    FullTime,
    /// From about 07:00 to 11:00.
    Mornings,
    /// From about 11:00 to 14:00.
    Lunch,
    /// From about 14:00 to 18:00.
    Afternoons,
    /// From about 17:00 to 22:00.
    Evenings,
    /// From Friday evening to Sunday, at any hour.
    Weekends,
    /// From about 21:00 or 22:00 until after midnight.
    Nights,
}

impl Kind {
    /// Every kind, in the order of their declaration.
    pub const ALL: [Self; 7] = [
        Self::FullTime,
        Self::Mornings,
        Self::Lunch,
        Self::Afternoons,
        Self::Evenings,
        Self::Weekends,
        Self::Nights,
    ];
}

/// The kind of a group, from its mean hours worked in each hour of the week, Monday 00:00 first.
///
/// The scale does not matter. Hours that are negative or not finite count as no work. A week without any
/// work prefers no hour, and is called [`Kind::FullTime`].
pub fn kind_of(week: &[f64; 168]) -> Kind {
    static EXAMPLES: LazyLock<Vec<(Features, Kind)>> = LazyLock::new(|| {
        let weeks = labelled_weeks(TRAINING_WEEKS, 1.0, TRAINING_SEED);
        weeks.filter_map(|(week, kind)| Some((features(&week)?, kind))).collect()
    });
    let Some(features) = features(week) else {
        return Kind::FullTime;
    };
    let examples = EXAMPLES.iter().map(|(features, kind)| (features.as_slice(), *kind as usize));
    Kind::ALL[largest(&vote(examples, Kind::ALL.len(), &features))]
}

/// The root of each hour's share of the work. The root lets a second, smaller peak count.
fn features(week: &[f64; 168]) -> Option<Features> {
    let week = week.map(|hours| if hours.is_finite() { hours.max(0.0) } else { 0.0 });
    let peak = week.into_iter().fold(0.0, f64::max);
    let mut folded = [0.0; FEATURES];
    for (hour, worked) in week.iter().enumerate() {
        folded[SORT_OF_DAY[hour / 24] * 24 + hour % 24] += worked / peak;
    }
    let total: f64 = folded.iter().sum();
    (peak > 0.0).then(|| folded.map(|worked| (worked / total).sqrt()))
}
