//! The parts that every page about many shifts has.

use crate::sheet::counts;
use doorstep_analytics::{Figures, Interval, Part, Parts};
use doorstep_words::amounts::{hours, percent};
use doorstep_words::{Language, Text, say, text};
use maud::{Markup, html};

use super::{class, couriers_in_brief, couriers_in_words, name};
use crate::text::rich;

/// The result in a sentence, a bar and four figures. Without intervals, it says that it is a guess.
/// `more` adds to the counts beneath them, and `about` says
/// first what the figures are of.
pub fn headline(
    language: Language,
    figures: &Figures,
    intervals: Option<Parts<Interval>>,
    about: &Markup,
    more: &[(Text, Text)],
) -> Markup {
    let (sum, shares) = (&figures.hours, figures.hours.shares());
    html! {
        section aria-label=(say!(language, figures_result)) {
            (about)
            @let [at_restaurants, idle] = [shares.at_restaurant, shares.idle].map(|share| Text::strong(percent(share, 1)));
            @let (on_duty, couriers) = (hours(sum.on_duty_s()), couriers_in_words(figures));
            @let lead = text!(figures_lead, hours = on_duty, couriers, at_restaurants, idle);
            p.lead {
                @if intervals.is_none() { b { (say!(language, figures_guess)) } " " }
                (rich(language, &lead))
            }
            div.bar aria-hidden="true" {
                @for part in Part::ALL { span class=(class(part)) style={ "flex:" (format!("{:.4}", shares[part])) } {} }
            }
            dl.shares {
                @for part in Part::ALL {
                    div {
                        dt { span class={ "swatch " (class(part)) } {} (language.say(&name(part))) }
                        dd.figure { (language.say(&percent(shares[part], 1))) }
                        dd { @if let Some(own) = intervals.map(|all| all[part]).filter(|it| it.low < it.high) { (say!(language, figures_interval, range = interval(own))) } }
                        dd { (say!(language, figures_hours, hours = hours(sum.seconds[part]))) }
                    }
                }
            }
            @let usual = [
                (text!(couriers_heading), couriers_in_brief(figures)),
                (text!(shifts_heading), sum.shifts.into()),
                (text!(figures_hours_on_duty), hours(sum.on_duty_s())),
            ];
            (counts(language, &[&usual, more].concat()))
        }
    }
}

/// `17.0 to 25.6%`
pub fn interval(Interval { low, high }: Interval) -> Text {
    text!(
        range,
        low = Text::decimal(100.0 * low, 1),
        high = text!(percent, number = Text::decimal(100.0 * high, 1))
    )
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
                li { (say!(language, method_paid)) }
            }
        }
    }
}
