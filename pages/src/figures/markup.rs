//! The parts that every page about many shifts has.

use doorstep_analytics::{FEWEST_FOR_INTERVAL, Figures, Interval, Part};
use doorstep_words::amounts::{hours, percent};
use doorstep_words::{Language, Text, say, text};
use maud::{Markup, html};

use super::{class, couriers_in_brief, couriers_in_words, name};
use crate::text::rich;

/// The result in a sentence, a bar and four figures. `more` adds to the counts beneath them, and `about` says
/// first what the figures are of.
pub fn headline(language: Language, figures: &Figures, about: &Markup, more: &[(Text, Text)]) -> Markup {
    let (sum, shares) = (&figures.hours, figures.hours.shares());
    html! {
        section aria-label=(say!(language, figures_result)) {
            (about)
            @let [at_restaurants, idle] = [shares.at_restaurant, shares.idle].map(|share| Text::strong(percent(share, 1)));
            p.lead { (rich(language, &text!(figures_lead, hours = hours(sum.on_duty_s()), couriers = couriers_in_words(figures), at_restaurants, idle))) }
            div.bar aria-hidden="true" {
                @for part in Part::ALL { span class=(class(part)) style={ "flex:" (format!("{:.4}", shares[part])) } {} }
            }
            dl.shares {
                @for part in Part::ALL {
                    div {
                        dt { span class={ "swatch " (class(part)) } {} (language.say(&name(part))) }
                        dd.figure { (language.say(&percent(shares[part], 1))) }
                        @if let Some(Interval { low, high }) = figures.interval(part) {
                            dd { (say!(language, figures_interval, low = Text::decimal(100.0 * low, 1), high = Text::decimal(100.0 * high, 1))) }
                        }
                        dd { (say!(language, figures_hours, hours = hours(sum.seconds[part]))) }
                    }
                }
            }
            @if figures.margins.is_none() {
                p.aside { (say!(language, figures_no_interval, fewest = FEWEST_FOR_INTERVAL)) }
            }
            dl.counts {
                div { dt { (say!(language, couriers_heading)) } dd { (language.say(&couriers_in_brief(figures))) } }
                div { dt { (say!(language, shifts_heading)) } dd { (language.say(&sum.shifts.into())) } }
                div { dt { (say!(language, figures_hours_on_duty)) } dd { (language.say(&hours(sum.on_duty_s()))) } }
                @for (name, value) in more { div { dt { (language.say(name)) } dd { (language.say(value)) } } }
            }
        }
    }
}

/// How the figures came about. `checking` says who has looked at the labels.
pub fn method(language: Language, checking: &Text) -> Markup {
    html! {
        section {
            h2 { (say!(language, method_title)) }
            ul {
                li {
                    (say!(language, method_phone)) " " (language.say(checking))
                }
                @let [at_restaurants, idle, working, unknown] = [Part::AtRestaurant, Part::Idle, Part::Working, Part::Unknown].map(|part| Text::strong(name(part)));
                li { (rich(language, &text!(method_parts, at_restaurants, idle, working))) }
                li { (rich(language, &text!(method_unknown, unknown))) }
                li {
                    (say!(language, method_interval))
                }
                li { (say!(language, method_paid)) }
            }
        }
    }
}
