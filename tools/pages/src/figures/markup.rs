//! The parts that every page about many shifts has.

use maud::{Markup, html};

use super::{FEWEST_FOR_INTERVAL, Figures};
use crate::words::{grouped, hours, percent};

/// The name and the style of each part of the time on duty. The two kinds of waiting are never
/// summed: an agreement may pay one and not the other.
pub const PARTS: [(&str, &str); 4] = [
    ("Working", "working"),
    ("Waiting at restaurants", "restaurant"),
    ("Waiting between orders", "idle"),
    ("Unknown", "unknown"),
];

/// The result in a sentence, a bar and four figures. `more` adds to the counts beneath them.
pub fn headline(figures: &Figures, more: &[(&str, String)]) -> Markup {
    let (sum, shares) = (&figures.hours, figures.hours.shares());
    html! {
        section aria-label="Result" {
            p.lead {
                "In " (hours(sum.on_duty_s())) " hours on duty, " (figures.couriers_in_words()) " spent "
                b { (percent(shares[1])) } " of the time waiting at restaurants and "
                b { (percent(shares[2])) } " waiting between orders."
            }
            div.bar aria-hidden="true" {
                @for ((_, class), share) in PARTS.iter().zip(shares) { span class=(class) style={ "flex:" (format!("{share:.4}")) } {} }
            }
            dl.shares {
                @for (part, (name, class)) in PARTS.iter().enumerate() {
                    div {
                        dt { span class={ "swatch " (class) } {} (name) }
                        dd.figure { (percent(shares[part])) }
                        @if let Some([low, high]) = figures.intervals.map(|intervals| intervals[part]) {
                            dd { "95% interval: " (format!("{:.1} to {:.1}%", 100.0 * low, 100.0 * high)) }
                        }
                        dd { (hours(sum.parts_s[part])) " hours" }
                    }
                }
            }
            @if figures.intervals.is_none() {
                p.aside {
                    "There is no interval, since that takes at least " (FEWEST_FOR_INTERVAL) " couriers. "
                    "These figures say nothing about other couriers."
                }
            }
            dl.counts {
                div { dt { "Couriers" } dd { (figures.couriers_in_brief()) } }
                div { dt { "Shifts" } dd { (grouped(sum.shifts as u64)) } }
                div { dt { "Hours on duty" } dd { (hours(sum.on_duty_s())) } }
                @for (name, value) in more { div { dt { (name) } dd { (value) } } }
            }
        }
    }
}

/// How the figures came about. `checking` says who has looked at the labels.
pub fn method(checking: &str) -> Markup {
    html! {
        section {
            h2 { "How this was measured" }
            ul {
                li {
                    "Each courier’s phone recorded its position and movement. A program found the stops, and labelled "
                    "each as a restaurant, a customer or something else. It can be wrong. " (checking)
                }
                li {
                    b { "Waiting at restaurants" } " runs from getting off the vehicle to riding away, so it includes "
                    "walking in and packing. " b { "Waiting between orders" } " is any other stop with no order on "
                    "board, except halts in traffic of under three minutes. " b { "Working" }
                    " is riding, with or without an order, and handing over."
                }
                li {
                    b { "Unknown" } " is time without usable data, or a stay of over an hour that nobody has explained. "
                    "It is never guessed, and some of it may have been waiting. Breaks are left out where they were "
                    "marked; a shorter one that was not counts as waiting between orders."
                }
                li {
                    "An interval shows how far a share could differ among other couriers like these. It comes from "
                    "drawing whole couriers at random, many times over. It does not cover wrong labels, nor that "
                    "those who took part may differ from those who did not."
                }
                li { "A phone cannot see when an order was accepted, so the figures do not say which time was paid." }
            }
        }
    }
}
