//! Shows how the time of many shifts divides, for the report of a folder and for the server's overview.

mod markup;
mod report;

use doorstep_analytics::{Figures, Part};
pub use markup::{headline, method};
pub use report::FolderReport;

use crate::words::{count, grouped};

/// What a part of the time on duty is called.
pub fn name(part: Part) -> &'static str {
    match part {
        Part::Working => "Working",
        Part::AtRestaurant => "Waiting at restaurants",
        Part::Idle => "Waiting between orders",
        Part::Unknown => "Unknown",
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
pub fn couriers_in_words(figures: &Figures) -> String {
    match (figures.is_rounded, figures.couriers) {
        (true, 0) => "an unknown number of couriers".into(),
        (true, least) => format!("at least {}", count(least, "courier")),
        (false, all) => count(all, "courier"),
    }
}

/// The same for a table: `8`, `5 or more` or `unknown`.
pub fn couriers_in_brief(figures: &Figures) -> String {
    match (figures.is_rounded, figures.couriers) {
        (true, 0) => "unknown".into(),
        (true, least) => format!("{} or more", grouped(least as u64)),
        (false, all) => grouped(all as u64),
    }
}
