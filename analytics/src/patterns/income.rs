//! For how many the work is their main income. No courier's own predicted answer leaves the classifier.

use serde::{Deserialize, Serialize};

use super::{Answer, Fleet, SEED};
use crate::methods::classifiers::{Comparison, FEWEST_TOLD, compare};

/// What a courier has told staff that the work is to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Income {
    /// What they live on.
    Main,
    /// Beside other work.
    Side,
    /// Beside their studies.
    Student,
}

impl Income {
    /// In the order of a [`Comparison`]'s mix.
    pub const ALL: [Self; 3] = [Self::Main, Self::Side, Self::Student];
}

pub(super) fn mix(fleet: &Fleet) -> Answer<Comparison> {
    let (regulars, habits) = fleet.regulars();
    let tags: Vec<_> = regulars.iter().map(|courier| courier.income.map(|income| income as usize)).collect();
    Answer::of(tags.iter().flatten().count(), FEWEST_TOLD, || {
        compare(&habits, &tags, Income::ALL.len(), SEED)
    })
}
