//! The figures at the top of a shift.

use doorstep_analytics::{Hours, Part};
use doorstep_core::report::{Activity, Report};
use doorstep_words::amounts::{length, percent};
use doorstep_words::{Language, say};
use maud::{Markup, html};

use super::class;
use crate::figures::name;
use crate::words;

/// The two kinds of waiting are never summed: an agreement may pay one and not the other.
pub(super) fn section(report: &Report, language: Language) -> Markup {
    let (totals, whole_s) = (&report.totals, report.span.seconds());
    let colours =
        [Activity::Delivering, Activity::AtRestaurant, Activity::Idle, Activity::Unknown].map(class);
    html! {
        section.totals.card aria-label=(say!(language, shift_totals)) {
            dl.headlines {
                @for (part, colour) in Part::ALL.into_iter().zip(colours) {
                    @let seconds = Hours::of(totals).seconds[part];
                    div class=(colour) {
                        dt { (language.say(&name(part))) }
                        dd.figure { (with_small_units(&language.say(&length(seconds)))) }
                        @if whole_s > 0.0 && seconds.is_finite() {
                            dd.share { (say!(language, shift_share, share = percent(seconds / whole_s, 0))) }
                        }
                    }
                }
            }
            dl.facts {
                div { dt { (say!(language, deliveries)) } dd { (language.say(&words::deliveries(report))) } }
                div { dt { (say!(language, shift_delivery_time)) } dd { (language.say(&length(totals.delivery_s))) } }
                div { dt { (say!(language, shift_distance)) } dd { (language.say(&words::distance(report))) } }
                @if totals.off_duty_s > 0.0 { div { dt { (say!(language, off_duty)) } dd { (language.say(&length(totals.off_duty_s))) } } }
                div { dt { (say!(language, shift_whole)) } dd { (language.say(&length(whole_s))) } }
            }
        }
    }
}

/// Each number stays on one line with its unit.
fn with_small_units(length: &str) -> Markup {
    let words: Vec<_> = length.split(' ').collect();
    html! { @for pair in words.chunks_exact(2) { span.seconds[pair[1] == "s"] { (pair[0]) " " small { (pair[1]) } } " " } }
}
