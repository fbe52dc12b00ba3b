//! Reads what staff type for the folder's settings. Nothing typed is nothing set.

use doorstep_text::{Number, plain_digits};
use doorstep_words::{Text, text};
use rust_decimal::Decimal;

use crate::Settings;

/// No wage or cost comes near this in any currency, and no sum overflows with it.
const MOST: f64 = 1e6;

fn number(typed: &str) -> Option<f64> {
    let number = Number::parse(plain_digits(typed).trim_matches(|it: char| it.is_whitespace() || it == '€'))?;
    // `1.250` is a thousand times as much in Belgium as in Britain.
    let is_clear = !number.grouped && (number.decimals != 3 || number.value < 1.0);
    (is_clear && (0.0..MOST).contains(&number.value)).then_some(number.value)
}

/// A wage or a cost, with a decimal point or comma.
///
/// # Errors
/// If it is no such amount.
pub fn amount(typed: &str) -> Result<Option<Decimal>, Text> {
    let amount = || {
        number(typed).and_then(|value| format!("{value:.6}").parse::<Decimal>().ok()).map(|it| it.normalize())
    };
    (!typed.trim().is_empty()).then(|| amount().ok_or_else(|| text!(entered_no_amount, typed))).transpose()
}

/// A currency's code or sign.
///
/// # Errors
/// If it is neither.
pub fn currency(typed: &str) -> Result<Option<String>, Text> {
    let code = || doorstep_records::currency(typed).ok_or_else(|| text!(entered_no_currency, typed));
    (!typed.trim().is_empty()).then(code).transpose()
}

/// The width of an interval, in percentage points.
///
/// # Errors
/// If no interval can have it.
pub fn width(typed: &str) -> Result<f64, Text> {
    let width = if typed.trim().is_empty() { Some(Settings::default().wanted_width) } else { number(typed) };
    width.filter(|width| (0.1..=100.0).contains(width)).ok_or_else(|| text!(entered_no_width, typed))
}
