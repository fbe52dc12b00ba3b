//! What the platforms' own records say of the time.

use doorstep_analytics::dossier::{Stage, Sums};
use doorstep_words::amounts::hours;
use doorstep_words::{Language, Text, say, text};
use maud::{Markup, html};

use super::{hours_if_any, median_length, or_dash, share_of, stage_name};
use crate::sheet::{counts, table};

fn class(stage: Stage) -> &'static str {
    match stage {
        Stage::WithoutOrder => "idle",
        Stage::ToRestaurant => "riding",
        Stage::AtRestaurant => "restaurant",
        Stage::Carrying => "working",
        Stage::Uncompleted => "unknown",
    }
}

pub(crate) fn recorded(language: Language, sums: &Sums) -> Markup {
    let stages: Vec<_> = Stage::ALL.into_iter().filter(|&stage| sums.stages[stage] > 0.0).collect();
    let notes = [
        (sums.online_s == 0.0).then(|| text!(recorded_no_online)),
        (sums.without_acceptance > 0).then(|| text!(recorded_no_acceptance, count = sums.without_acceptance)),
        (sums.without_arrival > 0).then(|| text!(recorded_no_arrival, count = sums.without_arrival)),
        Some(text!(recorded_method)),
    ];
    html! {
        section {
            h2 { (say!(language, recorded_title)) }
            (counts(language, &[
                (text!(couriers_heading), sums.couriers.into()),
                (text!(column_orders), sums.orders.into()),
                (text!(column_uncompleted), sums.uncompleted.into()),
                (text!(column_online), hours_if_any(sums.online_s)),
                (text!(column_on_order), or_dash(sums.on_order_s().map(hours))),
                (text!(column_median_wait), median_length(&sums.waits_s)),
            ]))
            @if !stages.is_empty() {
                div.bar aria-hidden="true" { @for &stage in &stages { span class=(class(stage)) style={ "flex:" (format!("{:.0}", sums.stages[stage])) } {} } }
                p.legend { @for &stage in &stages { span { span class={ "swatch " (class(stage)) } {} (language.say(&stage_name(stage))) } } }
                (table(language, [text!(column_stage), text!(report_hours), text!(column_share)], stages.iter().map(|&stage| {
                    vec![stage_name(stage), hours(sums.stages[stage]), share_of(sums.stages[stage], sums.stages.total_s())]
                })))
            }
            p.aside { (language.say(&Text::joined(notes.into_iter().flatten(), " "))) }
        }
    }
}
