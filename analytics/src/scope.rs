//! What a view can be narrowed to, and which shifts then belong in it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Facts, Name, Quarter};

/// A stretch of time that can be chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Period {
    /// The four quarters of a year.
    Year(i16),
    /// Three months of the calendar.
    Quarter(Quarter),
}

impl Period {
    fn year(self) -> Self {
        match self {
            Self::Year(year) | Self::Quarter(Quarter { year, .. }) => Self::Year(year),
        }
    }
}

impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Year(year) => year.fmt(f),
            Self::Quarter(quarter) => quarter.fmt(f),
        }
    }
}

/// From `2026` or `2026-Q3`.
impl FromStr for Period {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(match text.trim().to_uppercase().split_once("-Q") {
            Some((year, number)) => Self::Quarter(Quarter { year: year.parse()?, number: number.parse()? }),
            None => Self::Year(text.trim().parse()?),
        })
    }
}

/// What a view is narrowed to. `None` stands for all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Scope {
    /// The year or the quarter.
    pub period: Option<Period>,
    /// `None` for all cities.
    pub city: Option<Name>,
    /// The platform. A shift for several is in the view of each.
    pub platform: Option<Name>,
}

/// What some shifts all have in common, which decides the views that they are in together.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Traits {
    pub period: Option<Period>,
    pub city: Option<Name>,
    /// Sorted, so that two lists of the same platforms are equal.
    pub platforms: Vec<Name>,
}

impl Traits {
    pub fn of(facts: &Facts) -> Self {
        let mut platforms: Vec<_> = facts.platforms.iter().filter_map(|name| Name::of(name)).collect();
        platforms.sort_unstable();
        platforms.dedup();
        let city = facts.city.as_deref().and_then(Name::of);
        Self { period: Some(Period::Quarter(facts.week.quarter())), city, platforms }
    }

    /// What these shifts and the others all have in common.
    pub fn shared_with(&self, other: &Self) -> Self {
        Self {
            period: self.periods().find(|&own| other.periods().any(|theirs| theirs == own)).flatten(),
            city: self.city.filter(|_| self.city == other.city),
            platforms: self.platforms.iter().copied().filter(|name| other.platforms.contains(name)).collect(),
        }
    }

    /// The narrowest first.
    fn periods(&self) -> impl Iterator<Item = Option<Period>> + use<> {
        let year = self.period.map(Period::year).filter(|&year| Some(year) != self.period);
        self.period.into_iter().chain(year).map(Some).chain([None])
    }

    /// The views that these shifts are in.
    pub fn scopes(&self) -> impl Iterator<Item = Scope> {
        self.periods().flat_map(move |period| {
            self.city.map(Some).into_iter().chain([None]).flat_map(move |city| {
                let platforms = self.platforms.iter().copied().map(Some).chain([None]);
                platforms.map(move |platform| Scope { period, city, platform })
            })
        })
    }

    /// The number of those views.
    pub fn reach(&self) -> usize {
        self.periods().count() * (1 + usize::from(self.city.is_some())) * (1 + self.platforms.len())
    }

    pub fn lies_in(&self, scope: Scope) -> bool {
        self.periods().any(|period| period == scope.period)
            && scope.city.is_none_or(|_| scope.city == self.city)
            && scope.platform.is_none_or(|name| self.platforms.contains(&name))
    }
}
