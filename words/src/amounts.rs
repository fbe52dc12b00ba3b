//! How lengths of time, distances and shares are written. Rounding turns neither a little into nothing, nor nearly
//! all into all.

use crate::{Text, text};

/// `1 h 02 min 05 s`. Seconds are always given: they may be paid for. The pages and the apps follow this rule too.
pub fn length(seconds: impl Into<f64>) -> Text {
    let whole = seconds.into().round();
    if !(whole.is_finite() && whole >= 0.0) {
        return text!(length_s, seconds = "?");
    }
    let whole = whole as u64;
    let (minutes, seconds) = (format!("{:02}", whole / 60 % 60), format!("{:02}", whole % 60));
    match whole {
        ..60 => text!(length_s, seconds = whole),
        60..3600 => text!(length_min_s, minutes = whole / 60, seconds),
        _ => text!(length_h_min_s, hours = whole / 3600, minutes, seconds),
    }
}

/// A number of hours, without its unit: `7.5` or `1,204`.
pub fn hours(seconds: f64) -> Text {
    match seconds / 3600.0 {
        hours if hours > 0.0 && hours < 0.05 => text!(under, amount = Text::decimal(0.1, 1)),
        hours => Text::decimal(hours, u8::from(hours < 99.95)),
    }
}

/// `12.5%`, with so many decimals, for a share from 0 to 1.
pub fn percent(share: f64, decimals: u8) -> Text {
    let (percent, step) = (100.0 * share, 0.1_f64.powi(decimals.into()));
    let written = |number: f64| text!(percent, number = Text::decimal(number, decimals));
    if percent > 0.0 && percent < step / 2.0 {
        text!(under, amount = written(step))
    } else if (100.0 - step / 2.0..100.0).contains(&percent) {
        text!(over, amount = written(100.0 - step))
    } else {
        written(percent + 0.0)
    }
}

/// A distance such as `2.4 km`.
pub fn kilometres(metres: impl Into<f64>) -> Text {
    text!(kilometres, number = Text::decimal(metres.into() / 1000.0, 1))
}

/// A distance such as `35 m`.
pub fn metres(metres: impl Into<f64>) -> Text {
    text!(metres, number = Text::decimal(metres, 0))
}

/// `€12.50`, or `12.50 CHF`, or a bare number if the currency is not known.
pub fn money(amount: f64, currency: Option<&str>) -> Text {
    money_with(amount, 2, currency)
}

/// The same with so many decimals.
pub fn money_with(amount: f64, decimals: u8, currency: Option<&str>) -> Text {
    let number = Text::decimal(amount.abs(), decimals);
    let size = match currency {
        Some("EUR") => text!(euros, number),
        Some(currency) => text!(money, number, currency),
        None => number,
    };
    if amount < 0.0 { Text::joined(["−".into(), size], "") } else { size }
}
