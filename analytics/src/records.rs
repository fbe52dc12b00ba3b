//! What a platform's own record says of a courier: orders, payments and time online.

use doorstep_core::{LatLon, Span, Time};
use jiff::civil::DateTime;
use jiff::tz::Offset;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

/// One courier's record at one platform.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// The courier's pseudonym.
    pub courier: Option<String>,
    /// The platform's name.
    pub platform: Option<String>,
    /// Completed or not.
    pub orders: Vec<Order>,
    /// The lines that belong to no one order.
    pub payments: Vec<Payment>,
    /// The times in which the platform's app was on.
    pub online: Vec<Online>,
}

/// An order. Those of its moments that are known are in time order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Order {
    /// Whether it reached its customer. One that did not has taken time too.
    pub is_completed: bool,
    /// When the courier took it on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accepted: Option<Time>,
    /// When the courier reached the restaurant.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub arrived: Option<Time>,
    /// When the courier left it with the food.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picked_up: Option<Time>,
    /// When the courier reached the customer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_door: Option<Time>,
    /// When it was handed over, or else ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub delivered: Option<Time>,
    /// How far the courier's clock was ahead of UTC.
    pub utc_offset_s: i32,
    /// The restaurant's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub restaurant: Option<String>,
    /// Where the restaurant is. A customer's place is never kept.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<LatLon>,
    /// All that was ridden for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub distance_km: Option<f64>,
    /// What it was carried on, in lower case.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub vehicle: Option<String>,
    /// Its fare, where the record ties that to the order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pay: Option<Decimal>,
    /// Its tip, likewise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tip: Option<Decimal>,
    /// The ISO 4217 code of those two.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub currency: Option<String>,
}

/// A line of a courier's account.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Payment {
    /// When it was booked, on the courier's clock.
    pub at: Option<DateTime>,
    /// What the platform books it as.
    pub category: Category,
    /// It is negative for a deduction.
    pub amount: Decimal,
    /// An ISO 4217 code.
    pub currency: Option<String>,
}

/// What a payment is for.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Category {
    /// What the platform pays for an order.
    Fare,
    /// What a customer gave.
    Tip,
    /// VAT, which the courier passes on.
    Tax,
    /// Anything else, under the platform's own word for it, which may be empty.
    Other(String),
}

/// A time in which the platform's app was on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Online {
    /// From its start to its end.
    #[serde(flatten)]
    pub span: Span,
    /// Whether the app had the courier down as busy with an order.
    pub has_order: bool,
    /// How far the courier's clock was ahead of UTC.
    pub utc_offset_s: i32,
}

impl Order {
    /// Its five moments, from accepting to delivering.
    pub fn moments(&self) -> [Option<Time>; 5] {
        [self.accepted, self.arrived, self.picked_up, self.at_door, self.delivered]
    }

    /// The same, to be changed.
    pub fn moments_mut(&mut self) -> [&mut Option<Time>; 5] {
        [&mut self.accepted, &mut self.arrived, &mut self.picked_up, &mut self.at_door, &mut self.delivered]
    }

    /// From the first moment that is known to the last.
    pub fn span(&self) -> Option<Span> {
        let mut known = self.moments().into_iter().flatten();
        let first = known.next()?;
        Some(Span::new(first, known.next_back().unwrap_or(first)))
    }

    /// The wait that the platform admits.
    pub fn wait(&self) -> Option<Span> {
        Some(Span::new(self.arrived?, self.picked_up?))
    }

    /// The courier's clock during it.
    pub fn offset(&self) -> Offset {
        Offset::from_seconds(self.utc_offset_s).unwrap_or(Offset::UTC)
    }

    /// When it ended, on that clock.
    pub fn ended(&self) -> Option<DateTime> {
        Some(self.offset().to_datetime(self.span()?.end.into()))
    }

    /// Its own fare and tip.
    pub fn payments(&self) -> impl Iterator<Item = Payment> {
        let line = |(category, amount): (Category, Option<Decimal>)| {
            Some(Payment { amount: amount?, category, at: self.ended(), currency: self.currency.clone() })
        };
        [(Category::Fare, self.pay), (Category::Tip, self.tip)].into_iter().filter_map(line)
    }
}
