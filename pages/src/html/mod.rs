//! Shifts as one page that needs nothing else: no script, no font, no map tile.

mod anchors;
mod list;
mod map;
mod pins;
mod timeline;
mod totals;
mod view;
mod whereabouts;

use doorstep_analytics::{Hours, Part};
use doorstep_core::report::Activity;
use doorstep_words::amounts::length;
use doorstep_words::{Language, say};
use maud::{DOCTYPE, Markup, PreEscaped, html};
pub use whereabouts::Landmarks;

use crate::clock::Clock;
use crate::entries::Entries;
use crate::figures::name;
use crate::{ShownShift, words};

/// The browser itself then refuses to fetch or run anything, whatever a name on the map holds.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

/// One self-contained page with each shift's totals, timeline, map, stops and warnings.
pub fn html(shifts: &[ShownShift]) -> String {
    let language = shifts.first().map(|shift| shift.language).unwrap_or_default();
    let title = match shifts {
        [shift] => say!(language, shift_title, day = Clock::of(shift).day_in_words()),
        _ => say!(language, shifts, count = shifts.len()),
    };
    let page = html! {
        (DOCTYPE)
        html lang=(language.tag()) {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " · Doorstep" }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                main {
                    @if shifts.len() != 1 { (overview(&title, shifts, language)) }
                    @for (nth, shift) in shifts.iter().enumerate() { (article(&anchor(nth), shift)) }
                }
                footer {
                    p {
                        (say!(language, shift_how_it_counts))
                    }
                    p {
                        (say!(language, shift_can_be_wrong))
                    }
                    p { (say!(language, shift_is_private)) }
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
fn overview(title: &str, shifts: &[ShownShift], language: Language) -> Markup {
    html! {
        nav.overview {
            p.brand { "Doorstep" }
            h1 { (title) }
            div.card {
                table {
                    thead { tr {
                        th { (say!(language, column_shift)) }
                        @for part in Part::ALL { th.number { (language.say(&name(part))) } }
                        th.number { (say!(language, deliveries)) }
                    } }
                    tbody { @for (nth, shift) in shifts.iter().enumerate() { tr {
                        td {
                            a href={ "#" (anchor(nth)) } { (Clock::of(shift).day_in_words()) }
                            small { (Clock::of(shift).span(shift.report.span)) }
                        }
                        @for part in Part::ALL {
                            td.number data-name=(language.say(&name(part))) {
                                (language.say(&length(Hours::of(&shift.report.totals).seconds[part])))
                            }
                        }
                        td.number data-name=(say!(language, deliveries)) { (language.say(&words::deliveries(shift.report))) }
                    } } }
                }
            }
        }
    }
}

fn article(id: &str, shift: &ShownShift) -> Markup {
    let (clock, entries, remarks) = (Clock::of(shift), Entries::of(shift.report), shift.remarks());
    let language = shift.language;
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
            (totals::section(shift.report, language))
            (timeline::section(id, shift.report, &entries, clock))
            (map::figure(id, shift, &entries, clock))
            div.details {
                @if !remarks.is_empty() {
                    section.remarks {
                        h2 { (say!(language, keep_in_mind)) }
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
