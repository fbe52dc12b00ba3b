//! The list of stops and gaps, and under it what only an expert needs.

use doorstep_core::report::LabelledStop;
use maud::{Markup, html};

use super::whereabouts::Landmarks;
use super::{anchors, class, pins};
use crate::clock::Clock;
use crate::entries::{Entries, Entry};
use crate::{ShownShift, text, words};

/// A label that is less probable than this, given the whole shift, is said to be in doubt.
const DOUBT_BELOW: f32 = 0.7;

pub(super) fn section(id: &str, shift: &ShownShift, entries: &Entries, clock: Clock) -> Markup {
    let landmarks = shift.map.map(Landmarks::of);
    html! {
        section.stops.card aria-label="Stops" {
            @if entries.listed.is_empty() {
                p.none { "No pickups, hand-overs or waits were found." }
            } @else {
                table {
                    thead { tr {
                        th colspan="2" { "Stop" } th { "From" } th.end { "To" } th.number { "Length" }
                        th.counts { "Counts as" }
                    } }
                    tbody { @for entry in &entries.listed { (row(id, entry, landmarks.as_ref(), clock)) } }
                }
            }
            @if let Some(halts) = words::halts(&entries.halts) { p.aside { (halts) } }
            (details(shift, entries))
        }
    }
}

fn row(id: &str, entry: &Entry, landmarks: Option<&Landmarks>, clock: Clock) -> Markup {
    let stop = entry.stop.map(|(_, stop)| stop);
    let (whereabouts, counts_as) =
        (landmarks.zip(stop).and_then(|(it, stop)| it.around(stop)), words::counts_as(entry.activity));
    html! {
        tr id=[entry.stop.map(|(number, _)| anchors::row(id, number))] {
            td.mark { (mark(id, entry)) }
            td.what {
                b { (entry.title()) }
                @if let Some(detail) = entry.detail() { ": " bdi { (detail) } }
                @if stop.is_some_and(is_in_doubt) { " " i { "(not sure)" } }
                @if let Some(whereabouts) = whereabouts { small { bdi { (whereabouts) } } }
                // A phone has no room for the last column.
                small.narrow { "counts as " (counts_as) }
            }
            td { (clock.time(entry.span.start)) }
            td.end { (clock.time(entry.span.end)) }
            td.number { (words::length(entry.span.seconds())) }
            td.counts { (counts_as) }
        }
    }
}

fn is_in_doubt(stop: &LabelledStop) -> bool {
    stop.posterior.of(stop.label) < DOUBT_BELOW
}

fn mark(id: &str, entry: &Entry) -> Markup {
    html! {
        @match entry.stop {
            Some((number, stop)) if pins::is_on_the_map(stop) => {
                @for layer in anchors::LAYERS {
                    a class=(layer) href={ "#" (anchors::pin(id, layer, number)) } aria-label={ "Show stop " (number) " on the map" } {
                        (pins::badge(stop.label, Some(number)))
                    }
                }
            }
            Some((number, stop)) => (pins::badge(stop.label, Some(number))),
            None => span class={ "swatch " (class(entry.activity)) } {},
        }
    }
}

fn details(shift: &ShownShift, entries: &Entries) -> Markup {
    html! {
        details.aside {
            summary { "Details" }
            p { "File: " bdi { (text::visible(shift.source)) } }
            p { "Fixes used: " (shift.report.fixes.used) ". Model: " bdi { (text::visible(&shift.report.model)) } "." }
            ul { @for (number, stop) in entries.stops() { li { "Stop " (number) " was labelled by " (words::basis(stop)) "." } } }
        }
    }
}
