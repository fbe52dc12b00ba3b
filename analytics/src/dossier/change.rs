//! Whether something changed at a date, for the couriers who worked both before it and after.
//!
//! Each courier is set against themselves, so it does not matter who works more afterwards. Chance acts on whole
//! couriers, and on whole days, as rain does. So the variance is the jackknife's over days, plus what leaving out
//! couriers adds to that: clustering in two ways (Cameron, Gelbach and Miller, 2011).

use std::collections::BTreeMap;

use jiff::civil::Date;
use rust_decimal::prelude::ToPrimitive;

use super::{Dossier, Filter, Stage, Sums};
use crate::audit::squares;
use crate::hours::students_t;
use crate::{FEWEST_FOR_INTERVAL, Interval};

/// With fewer days of work on either side, there is no interval.
pub const FEWEST_DAYS: usize = 5;

/// What can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The share of the time on duty at restaurants, by the phone.
    AtRestaurant,
    /// The share between orders, by the phone.
    Idle,
    /// The mean seconds of a wait at a restaurant, by the records.
    Wait,
    /// The share of the time online with no order, by the records.
    WithoutOrder,
    /// The fares for an hour on an order, if all are in one currency.
    FaresOnOrder,
}

/// A measure before a date, and from it on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change {
    /// The couriers who have it on both sides.
    pub couriers: usize,
    /// Their weighted mean before.
    pub before: f64,
    /// Their mean afterwards, with the same weights.
    pub after: f64,
    /// Where the difference lies, with 95% confidence, if there are enough days.
    pub interval: Option<Interval>,
}

impl Change {
    /// Whether chance is an unlikely reason for it.
    pub fn is_clear(&self) -> bool {
        self.interval.is_some_and(|interval| interval.low > 0.0 || interval.high < 0.0)
    }
}

#[derive(Clone, Copy, Default)]
struct Ratio {
    amount: f64,
    base: f64,
}

struct Cell {
    courier: usize,
    day: Date,
    is_after: bool,
    ratio: Ratio,
}

impl Measure {
    fn of(self, sums: &Sums) -> Option<Ratio> {
        let (amount, base) = match self {
            Self::AtRestaurant => (sums.phone.at_restaurant, sums.phone.total()),
            Self::Idle => (sums.phone.idle, sums.phone.total()),
            Self::Wait => (sums.waits_s.iter().sum(), sums.waits_s.len() as f64),
            Self::WithoutOrder => (sums.stages[Stage::WithoutOrder], sums.online_s),
            Self::FaresOnOrder => {
                let (_, money) =
                    sums.sole_money().filter(|_| sums.without_pay + sums.without_acceptance == 0)?;
                (money.fares.to_f64()?, sums.stages.on_order_s() / 3600.0)
            }
        };
        (base > 0.0).then_some(Ratio { amount, base })
    }
}

impl Dossier {
    /// Each measure that some courier has on both sides of `date`.
    pub fn changes(&self, filter: &Filter, date: Date) -> Vec<(Measure, Change)> {
        use Measure::{AtRestaurant, FaresOnOrder, Idle, Wait, WithoutOrder};
        let (days, couriers) = (self.days(filter), self.careers.keys().collect::<Vec<_>>());
        let mut currencies = days.values().flat_map(|sums| sums.money.keys());
        let has_one_currency = currencies.next().is_some_and(|first| currencies.all(|other| other == first));
        let is_meaningful = |&measure: &Measure| match measure {
            Wait => true,
            FaresOnOrder => has_one_currency,
            AtRestaurant | Idle | WithoutOrder => filter.restaurant.is_none(),
        };
        let change = |measure: Measure| {
            let cells = days.iter().filter(|((courier, _), _)| !courier.is_empty() || couriers.len() == 1);
            let cells = cells.filter_map(|(&(courier, day), sums)| {
                let courier = couriers.partition_point(|other| other.as_str() < courier);
                Some(Cell { courier, day, is_after: day >= date, ratio: measure.of(sums)? })
            });
            Some((measure, compare(cells.collect(), couriers.len())?))
        };
        [AtRestaurant, Idle, Wait, WithoutOrder, FaresOnOrder]
            .into_iter()
            .filter(is_meaningful)
            .filter_map(change)
            .collect()
    }
}

/// One courier's sums before and after.
#[derive(Clone, Copy, Default)]
struct Sides([Ratio; 2]);

impl Sides {
    fn with(mut self, cell: &Cell, sign: f64) -> Self {
        let side = &mut self.0[usize::from(cell.is_after)];
        *side = Ratio {
            amount: side.amount + sign * cell.ratio.amount,
            base: side.base + sign * cell.ratio.base,
        };
        self
    }

    /// A courier says as much of a change as their thinner side allows.
    fn weight(self) -> f64 {
        let [before, after] = self.0.map(|side| side.base);
        if before.min(after) > 1e-9 { before * after / (before + after) } else { 0.0 }
    }

    fn weighted(self, side: usize) -> f64 {
        if self.weight() > 0.0 { self.weight() * self.0[side].amount / self.0[side].base } else { 0.0 }
    }

    fn weighted_change(self) -> f64 {
        self.weighted(1) - self.weighted(0)
    }
}

fn compare(mut cells: Vec<Cell>, all_couriers: usize) -> Option<Change> {
    let mut sides = vec![Sides::default(); all_couriers];
    for cell in &cells {
        sides[cell.courier] = sides[cell.courier].with(cell, 1.0);
    }
    cells.retain(|cell| sides[cell.courier].weight() > 0.0);
    cells.first()?;
    let weight: f64 = sides.iter().map(|own| own.weight()).sum();
    let [before, after] = [0, 1].map(|side| sides.iter().map(|own| own.weighted(side)).sum::<f64>() / weight);

    // The change as it would be if these couriers had other sums.
    let change_with = |others: &mut dyn Iterator<Item = (usize, Sides)>| {
        let (change, weight) =
            others.fold(((after - before) * weight, weight), |(change, weight), (at, other)| {
                (
                    change - sides[at].weighted_change() + other.weighted_change(),
                    weight - sides[at].weight() + other.weight(),
                )
            });
        change / weight
    };
    let without = |cell: &Cell| (cell.courier, sides[cell.courier].with(cell, -1.0));
    let mut days = BTreeMap::<_, Vec<_>>::new();
    for cell in &cells {
        days.entry((cell.is_after, cell.day)).or_default().push(cell);
    }
    let paired = (0..all_couriers).filter(|&at| sides[at].weight() > 0.0);
    let by_courier: Vec<_> =
        paired.map(|at| change_with(&mut [(at, Sides::default())].into_iter())).collect();
    let by_day: Vec<_> =
        days.values().map(|own| change_with(&mut own.iter().map(|cell| without(cell)))).collect();
    let by_cell: Vec<_> = cells.iter().map(|cell| change_with(&mut [without(cell)].into_iter())).collect();

    let days_after = days.keys().filter(|&&(is_after, _)| is_after).count();
    let interval = (days_after.min(days.len() - days_after) >= FEWEST_DAYS).then(|| {
        let variance = |changes: &[f64]| squares(changes) * (1.0 - 1.0 / changes.len() as f64);
        let over_days = variance(&by_day);
        let (thin, thick) = (days_after.min(days.len() - days_after) as f64, days.len() as f64);
        // Welch's degrees of freedom, were the days on both sides to vary alike.
        let day_degrees =
            thick.powi(2) / ((thick - thin).powi(2) / (thin - 1.0) + thin.powi(2) / (thick - thin - 1.0));
        let mut margin = students_t(day_degrees) * over_days.sqrt();
        if by_courier.len() >= FEWEST_FOR_INTERVAL {
            // What couriers add beyond the days is known from few of them.
            let beyond = (variance(&by_courier) - variance(&by_cell)).max(0.0);
            margin = margin.hypot(students_t(by_courier.len() as f64 - 1.0) * beyond.sqrt());
        }
        Interval { low: after - before - margin, high: after - before + margin }
    });
    Some(Change { couriers: by_courier.len(), before, after, interval })
}
