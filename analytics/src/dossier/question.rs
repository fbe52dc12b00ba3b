//! Which work is counted, and what it is broken down by.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::tally::Tags;
use super::{Dossier, Sums};

/// The work that a question is about. What is `None` leaves nothing out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// The first day, on the courier's clock.
    pub from: Option<Date>,
    /// The last day.
    pub to: Option<Date>,
    /// A pseudonym in lower case.
    pub courier: Option<String>,
    /// A platform, as the dossier spells it.
    pub platform: Option<String>,
    /// A vehicle, likewise.
    pub vehicle: Option<String>,
    /// The days since Monday.
    pub weekday: Option<u8>,
    /// The first hour of the day. If it is after the last, the hours run over midnight.
    pub from_hour: Option<u8>,
    /// The last hour of the day, which counts whole.
    pub to_hour: Option<u8>,
    /// A restaurant's name. Only the waits there count, and the orders from there.
    pub restaurant: Option<String>,
}

/// What work can be broken down by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is what its name says")]
pub enum Dimension {
    Day,
    Week,
    Month,
    Courier,
    Platform,
    Vehicle,
    Weekday,
    Hour,
    Restaurant,
}

/// One row of a breakdown.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    /// A day, or the week or month that starts with it.
    Day(Date),
    /// An hour of the day, or the days since Monday.
    Number(u8),
    /// A courier, a platform, a vehicle or a restaurant.
    Name(String),
    /// The work of which that is not known.
    Unknown,
}

impl Filter {
    fn admits(&self, tags: &Tags) -> bool {
        let is = |wanted: &Option<String>, own| wanted.as_deref().is_none_or(|wanted| Some(wanted) == own);
        let asks_when =
            self.from.or(self.to).is_some() || self.weekday.or(self.from_hour).or(self.to_hour).is_some();
        let is_then = tags.at.map_or(!asks_when, |at| {
            let (hour, first, last) =
                (at.hour() as u8, self.from_hour.unwrap_or(0), self.to_hour.unwrap_or(23));
            (self.from.unwrap_or(Date::MIN)..=self.to.unwrap_or(Date::MAX)).contains(&at.date())
                && self.weekday.is_none_or(|day| day == at.weekday().to_monday_zero_offset() as u8)
                && if first <= last { first <= hour && hour <= last } else { first <= hour || hour <= last }
        });
        is_then
            && is(&self.platform, tags.platform)
            && is(&self.vehicle, tags.vehicle)
            && is(&self.restaurant, tags.restaurant)
    }
}

impl Dimension {
    /// In the order in which they are offered.
    pub const ALL: [Self; 9] = [
        Self::Day,
        Self::Week,
        Self::Month,
        Self::Courier,
        Self::Platform,
        Self::Vehicle,
        Self::Weekday,
        Self::Hour,
        Self::Restaurant,
    ];

    fn group(self, courier: &str, tags: &Tags) -> Group {
        let name = |name: Option<&str>| name.map(|name| Group::Name(name.into()));
        let weekday = tags.at.map(|at| at.weekday().to_monday_zero_offset());
        let group = match self {
            Self::Day => tags.at.map(|at| Group::Day(at.date())),
            Self::Week => tags.at.zip(weekday).map(|(at, days)| {
                Group::Day(at.date().saturating_sub(jiff::SignedDuration::from_hours(24 * i64::from(days))))
            }),
            Self::Month => tags.at.map(|at| Group::Day(at.date().first_of_month())),
            Self::Courier => name(Some(courier).filter(|courier| !courier.is_empty())),
            Self::Platform => name(tags.platform),
            Self::Vehicle => name(tags.vehicle),
            Self::Weekday => weekday.map(|days| Group::Number(days as u8)),
            Self::Hour => tags.at.map(|at| Group::Number(at.hour() as u8)),
            Self::Restaurant => name(tags.restaurant),
        };
        group.unwrap_or(Group::Unknown)
    }
}

impl Dossier {
    /// The sums over all the work that a filter admits.
    pub fn total(&self, filter: &Filter) -> Sums {
        self.sums_by(filter, |_, _| Some(())).remove(&()).unwrap_or_default()
    }

    /// The same for each group.
    pub fn breakdown(&self, filter: &Filter, by: Dimension) -> BTreeMap<Group, Sums> {
        self.sums_by(filter, |courier, tags| Some(by.group(courier, tags)))
    }

    /// The couriers, platforms, vehicles or restaurants that there are. Other dimensions have no names.
    pub fn names(&self, of: Dimension) -> BTreeSet<&str> {
        let shifts = self.careers.values().flat_map(|career| &career.shifts);
        let records = self.careers.values().flat_map(|career| &career.records);
        let orders = records.clone().flat_map(|record| &record.orders);
        let names: Vec<_> = match of {
            Dimension::Courier => {
                return self.careers.keys().map(String::as_str).filter(|it| !it.is_empty()).collect();
            }
            Dimension::Platform => {
                shifts.map(|it| &it.platform).chain(records.map(|it| &it.platform)).collect()
            }
            Dimension::Vehicle => shifts.map(|it| &it.vehicle).chain(orders.map(|it| &it.vehicle)).collect(),
            Dimension::Restaurant => shifts
                .flat_map(|it| &it.timeline)
                .map(|it| &it.restaurant)
                .chain(orders.map(|it| &it.restaurant))
                .collect(),
            _ => Vec::new(),
        };
        names.into_iter().filter_map(Option::as_deref).collect()
    }

    /// The sums for each day of each courier.
    pub(super) fn days(&self, filter: &Filter) -> BTreeMap<(&str, Date), Sums> {
        self.sums_by(filter, |courier, tags| Some((courier, tags.at?.date())))
    }

    fn sums_by<'a, Key: Ord>(
        &'a self,
        filter: &Filter,
        key: impl Fn(&'a str, &Tags) -> Option<Key>,
    ) -> BTreeMap<Key, Sums> {
        let asked =
            self.careers.iter().filter(|(name, _)| filter.courier.as_ref().is_none_or(|it| it == *name));
        // Each with the number of the latest courier who added to it.
        let mut groups = BTreeMap::<Key, (usize, Sums)>::new();
        for (number, (courier, career)) in (1..).zip(asked) {
            career.tally(&mut |tags, change| {
                if let Some(key) = filter.admits(&tags).then(|| key(courier, &tags)).flatten() {
                    let (latest, sums) = groups.entry(key).or_default();
                    sums.couriers += usize::from(std::mem::replace(latest, number) != number);
                    change(sums);
                }
            });
        }
        groups.into_iter().map(|(key, (_, sums))| (key, sums)).collect()
    }
}
