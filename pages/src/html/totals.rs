//! The figures at the top of a shift.

use doorstep_core::report::{Activity, Report, Totals};
use maud::{Markup, html};

use super::class;
use crate::words;

/// The two kinds of waiting are never summed: an agreement may pay one and not the other.
pub(super) const HEADLINES: [&str; 4] =
    ["Working", "Waiting at restaurants", "Waiting between orders", "Unknown"];

pub(super) fn headlines_s(totals: &Totals) -> [f64; 4] {
    [totals.working_s, totals.at_restaurant_s, totals.idle_s, totals.unknown_s]
}

pub(super) fn section(report: &Report) -> Markup {
    let (totals, whole_s) = (&report.totals, report.span.seconds());
    let colours =
        [Activity::Delivering, Activity::AtRestaurant, Activity::Idle, Activity::Unknown].map(class);
    html! {
        section.totals.card aria-label="Totals" {
            dl.headlines {
                @for ((name, seconds), colour) in HEADLINES.into_iter().zip(headlines_s(totals)).zip(colours) {
                    div class=(colour) {
                        dt { (name) }
                        dd.figure {
                            @for (number, unit) in words::length_parts(seconds) {
                                span class=(unit) { (number) " " small { (unit) } } " "
                            }
                        }
                        @if whole_s > 0.0 && seconds.is_finite() { dd.share { (share(seconds / whole_s)) " of the shift" } }
                    }
                }
            }
            dl.facts {
                div { dt { "Deliveries" } dd { (words::deliveries(report)) } }
                div { dt { "Delivery time" } dd { (words::length(totals.delivery_s)) } }
                div { dt { "Distance" } dd { (words::distance(report)) } }
                @if totals.off_duty_s > 0.0 { div { dt { "Off duty" } dd { (words::length(totals.off_duty_s)) } } }
                div { dt { "Whole shift" } dd { (words::length(whole_s)) } }
            }
        }
    }
}

/// Rounding must not turn a little into nothing, or nearly all into all.
fn share(fraction: f64) -> String {
    match fraction * 100.0 {
        percent if percent > 0.0 && percent < 1.0 => "under 1%".to_owned(),
        percent if percent > 99.0 && percent < 100.0 => "over 99%".to_owned(),
        percent => format!("{:.0}%", percent.abs()),
    }
}
