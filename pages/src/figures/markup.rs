//! The parts that every page about many shifts has.

use doorstep_analytics::{FEWEST_FOR_INTERVAL, Figures, Interval, Part};
use maud::{Markup, html};

use super::{class, couriers_in_brief, couriers_in_words, name};
use crate::words::{grouped, hours, percent};

/// The result in a sentence, a bar and four figures. `more` adds to the counts beneath them, and `about` says
/// first what the figures are of.
pub fn headline(figures: &Figures, about: &Markup, more: &[(&str, String)]) -> Markup {
    let (sum, shares) = (&figures.hours, figures.hours.shares());
    html! {
        section aria-label="Result" {
            (about)
            p.lead {
                "In " (hours(sum.on_duty_s())) " hours on duty, " (couriers_in_words(figures)) " spent "
                b { (percent(shares.at_restaurant)) } " of the time waiting at restaurants and "
                b { (percent(shares.idle)) } " waiting between orders."
            }
            div.bar aria-hidden="true" {
                @for part in Part::ALL { span class=(class(part)) style={ "flex:" (format!("{:.4}", shares[part])) } {} }
            }
            dl.shares {
                @for part in Part::ALL {
                    div {
                        dt { span class={ "swatch " (class(part)) } {} (name(part)) }
                        dd.figure { (percent(shares[part])) }
                        @if let Some(Interval { low, high }) = figures.interval(part) {
                            dd { "95% interval: " (format!("{:.1} to {:.1}%", 100.0 * low, 100.0 * high)) }
                        }
                        dd { (hours(sum.seconds[part])) " hours" }
                    }
                }
            }
            @if figures.margins.is_none() {
                p.aside {
                    "There is no interval, since that takes at least " (FEWEST_FOR_INTERVAL) " couriers. "
                    "These figures say nothing about other couriers."
                }
            }
            dl.counts {
                div { dt { "Couriers" } dd { (couriers_in_brief(figures)) } }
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
                    "leaving out each courier in turn. It does not cover wrong labels, nor that "
                    "those who took part may differ from those who did not."
                }
                li { "A phone cannot see when an order was accepted, so the figures do not say which time was paid." }
            }
        }
    }
}
