//! What is added up for any group of work.

use std::collections::BTreeMap;

use rust_decimal::Decimal;

use super::Stages;
use crate::{Category, Parts, Payment};

/// The sums over some couriers' work. Lengths of time are in seconds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sums {
    /// How many couriers added to it.
    pub couriers: usize,
    /// The time on duty, by the phone.
    pub phone: Parts<f64>,
    /// How much of that is in checked shifts.
    pub checked_s: f64,
    /// The length of each visit to a restaurant, by the phone.
    pub visits_s: Vec<f64>,
    /// The distance ridden, by the phone.
    pub phone_km: f64,
    /// The time that the records have.
    pub stages: Stages,
    /// How much of that the platform's app was on.
    pub online_s: f64,
    /// The time on duty by the phone that is in no record, in the shifts that a record should cover.
    pub unrecorded_s: f64,
    /// The completed orders.
    pub orders: usize,
    /// The others.
    pub uncompleted: usize,
    /// The completed orders of which it is not known when they were accepted.
    pub without_acceptance: usize,
    /// Those of which it is not known when the courier reached the restaurant.
    pub without_arrival: usize,
    /// Those whose distance is not known.
    pub without_distance: usize,
    /// Those whose pay is not known.
    pub without_pay: usize,
    /// The length of each wait at a restaurant, by the records.
    pub waits_s: Vec<f64>,
    /// The distance ridden, by the records.
    pub recorded_km: f64,
    /// By currency, which a record may leave out.
    pub money: BTreeMap<Option<String>, Money>,
}

/// Payments in one currency.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Money {
    /// What the platform books as fares.
    pub fares: Decimal,
    /// What customers gave.
    pub tips: Decimal,
    /// VAT, which is not pay.
    pub tax: Decimal,
    /// The other lines, under the platform's word for each.
    pub other: BTreeMap<String, Decimal>,
}

impl Sums {
    /// Whether a platform's record added anything.
    pub fn has_records(&self) -> bool {
        self.orders + self.uncompleted > 0 || self.stages.total_s() > 0.0 || !self.money.is_empty()
    }

    /// The time on an order, unless no order says when it was accepted.
    pub fn on_order_s(&self) -> Option<f64> {
        (self.without_acceptance < self.orders || self.orders == 0 && self.stages.total_s() > 0.0)
            .then(|| self.stages.on_order_s())
    }

    /// The money, if all is in one currency.
    pub fn sole_money(&self) -> Option<(Option<&str>, &Money)> {
        let (currency, money) = self.money.first_key_value().filter(|_| self.money.len() == 1)?;
        Some((currency.as_deref(), money))
    }

    pub(super) fn book(&mut self, payment: &Payment) {
        let money = self.money.entry(payment.currency.clone()).or_default();
        *match &payment.category {
            Category::Fare => &mut money.fares,
            Category::Tip => &mut money.tips,
            Category::Tax => &mut money.tax,
            Category::Other(word) => money.other.entry(word.clone()).or_default(),
        } += payment.amount;
    }
}

/// The middle value, or the mean of the middle two.
pub fn median(values: &[f64]) -> Option<f64> {
    use statrs::statistics::{Data, OrderStatistics};
    (!values.is_empty()).then(|| Data::new(values.to_vec()).median())
}
