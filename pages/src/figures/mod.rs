//! Shows how the time of many shifts divides, for the report of a folder and for the server's overview.

mod markup;
mod report;

use doorstep_analytics::{Figures, Part};
use doorstep_words::{Text, text};
pub use markup::{headline, interval, method};
pub use report::{FolderReport, Measured};

/// What a part of the time on duty is called.
pub fn name(part: Part) -> Text {
    match part {
        Part::Working => text!(working),
        Part::AtRestaurant => text!(waiting_at_restaurants),
        Part::Idle => text!(waiting_between_orders),
        Part::Unknown => text!(unknown),
    }
}

/// The class of the style sheet that gives a part its colour.
pub fn class(part: Part) -> &'static str {
    match part {
        Part::Working => "working",
        Part::AtRestaurant => "restaurant",
        Part::Idle => "idle",
        Part::Unknown => "unknown",
    }
}

/// `8 couriers`, `at least 5 couriers` or `an unknown number of couriers`
pub fn couriers_in_words(figures: &Figures) -> Text {
    match (figures.is_rounded, figures.couriers) {
        (true, 0) => text!(couriers_unknown),
        (true, least) => text!(couriers_at_least, count = least),
        (false, all) => text!(couriers, count = all),
    }
}

/// The same for a table: `8`, `5 or more` or `unknown`.
pub fn couriers_in_brief(figures: &Figures) -> Text {
    match (figures.is_rounded, figures.couriers) {
        (true, 0) => text!(amount_unknown),
        (true, least) => text!(or_more, number = least),
        (false, all) => all.into(),
    }
}
