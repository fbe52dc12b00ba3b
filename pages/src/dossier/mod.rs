//! Shows a folder's records, its pay, and the answers to staff's questions.

mod answers;
mod clocks;
mod pay;
mod questions;
mod recorded;
mod statement;

pub use clocks::Clocks;
use doorstep_analytics::dossier::{Money, Stage, Sums};
use doorstep_words::amounts::{hours, length, money, percent};
use doorstep_words::{Text, text};
pub(crate) use pay::{pay, unpaid_by_phone};
pub(crate) use questions::weekday;
pub use questions::{Question, questions};
pub(crate) use recorded::recorded;
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;
pub use statement::{Statement, Voucher};

/// What a table has where something is not known.
fn or_dash(known: Option<Text>) -> Text {
    known.unwrap_or_else(|| "–".into())
}

/// An amount in a currency, to the cent.
pub fn cash(amount: Decimal, currency: Option<&str>) -> Text {
    let cents = amount.round_dp_with_strategy(2, rust_decimal::RoundingStrategy::MidpointAwayFromZero);
    money(cents.to_f64().unwrap_or(f64::NAN), currency)
}

/// One kind of payment, in each currency that there is.
fn in_each_currency(sums: &Sums, kind: fn(&Money) -> Decimal) -> Text {
    let amounts = sums.money.iter().map(|(currency, money)| cash(kind(money), currency.as_deref()));
    or_dash((!sums.money.is_empty()).then(|| Text::joined(amounts, " + ")))
}

fn hours_if_any(seconds: f64) -> Text {
    or_dash((seconds > 0.0).then(|| hours(seconds)))
}

fn median_length(seconds: &[f64]) -> Text {
    or_dash(doorstep_analytics::dossier::median(seconds).map(length))
}

fn share_of(part: f64, whole: f64) -> Text {
    or_dash((whole > 0.0).then(|| percent(part / whole, 1)))
}

/// What a stage is called.
pub fn stage_name(stage: Stage) -> Text {
    match stage {
        Stage::WithoutOrder => text!(stage_without_order),
        Stage::ToRestaurant => text!(stage_to_restaurant),
        Stage::AtRestaurant => text!(stage_at_restaurant),
        Stage::Carrying => text!(stage_carrying),
        Stage::Uncompleted => text!(stage_uncompleted),
    }
}
