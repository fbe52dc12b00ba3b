//! Shifts as one page that needs nothing else: no script, no font, no map tile.

mod anchors;
mod list;
mod map;
mod pins;
mod timeline;
mod totals;
mod view;
mod whereabouts;

use doorstep_core::report::Activity;
use maud::{DOCTYPE, Markup, PreEscaped, html};
pub use whereabouts::Landmarks;

use crate::clock::Clock;
use crate::entries::Entries;
use crate::{ShownShift, words};

/// The browser itself then refuses to fetch or run anything, whatever a name on the map holds.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

/// One self-contained page with each shift's totals, timeline, map, stops and warnings.
pub fn html(shifts: &[ShownShift]) -> String {
    let title = match shifts {
        [shift] => format!("Shift of {}", Clock::of(shift).day_in_words()),
        _ => format!("{} shifts", shifts.len()),
    };
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " · Doorstep" }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                main {
                    @if shifts.len() != 1 { (overview(&title, shifts)) }
                    @for (nth, shift) in shifts.iter().enumerate() { (article(&anchor(nth), shift)) }
                }
                footer {
                    p {
                        "A pickup counts as waiting, from getting off the vehicle to riding away. A hand-over counts as "
                        "working, and so does any stop with an order on board."
                    }
                    p {
                        "Doorstep infers these labels from a phone’s sensors, and can be wrong. Time without usable "
                        "data is shown as unknown, never guessed. Sensors cannot see when an order was accepted, so "
                        "the page does not say which time was paid. Each length is rounded to the second."
                    }
                    p { "This page shows where customers live. Take care whom you give it to." }
                }
            }
        }
    };
    page.into_string() + "\n"
}

fn anchor(nth: usize) -> String {
    format!("shift-{}", nth + 1)
}

/// It has no sum: the recordings may overlap, or be those of different couriers.
fn overview(title: &str, shifts: &[ShownShift]) -> Markup {
    html! {
        nav.overview {
            p.brand { "Doorstep" }
            h1 { (title) }
            div.card {
                table {
                    thead { tr {
                        th { "Shift" }
                        @for name in totals::HEADLINES { th.number { (name) } }
                        th.number { "Deliveries" }
                    } }
                    tbody { @for (nth, shift) in shifts.iter().enumerate() { tr {
                        td {
                            a href={ "#" (anchor(nth)) } { (Clock::of(shift).day_in_words()) }
                            small { (Clock::of(shift).span(shift.report.span)) }
                        }
                        @for (name, seconds) in totals::HEADLINES.into_iter().zip(totals::headlines_s(&shift.report.totals)) {
                            td.number data-name=(name) { (words::length(seconds)) }
                        }
                        td.number data-name="Deliveries" { (words::deliveries(shift.report)) }
                    } } }
                }
            }
        }
    }
}

fn article(id: &str, shift: &ShownShift) -> Markup {
    let (clock, entries, remarks) = (Clock::of(shift), Entries::of(shift.report), shift.remarks());
    html! {
        article id=(id) {
            header {
                div {
                    p.brand { "Doorstep" }
                    h1 { (clock.day_in_words()) }
                }
                p.about {
                    b { (clock.span(shift.report.span)) } " · " (clock.zone_in_words())
                }
            }
            (totals::section(shift.report))
            (timeline::section(id, shift.report, &entries, clock))
            (map::figure(id, shift, &entries, clock))
            div.details {
                @if !remarks.is_empty() {
                    section.remarks {
                        h2 { "Keep in mind" }
                        ul { @for remark in &remarks { li { (remark) } } }
                    }
                }
                (list::section(id, shift, &entries, clock))
            }
        }
    }
}

/// The style sheet's name for an activity's colour.
fn class(activity: Activity) -> &'static str {
    match activity {
        Activity::RidingEmpty => "riding-empty",
        Activity::AtRestaurant => "restaurant",
        Activity::Delivering => "delivering",
        Activity::AtCustomer => "customer",
        Activity::Idle => "other",
        Activity::OffDuty => "off-duty",
        Activity::Unknown => "unknown",
    }
}
