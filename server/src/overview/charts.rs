//! The overview's charts. Each has its figures beside it or in it, so none rests on colour.

use doorstep_pages::figures::PARTS;
use doorstep_pages::words::{grouped, hours};
use maud::{Markup, html};

use super::View;
use super::export::DAYS;
use super::tally::{BAND_MINUTES, BANDS};
use crate::calendar::Week;

const MOST_WEEK_LABELS: usize = 8;
/// A cell of the heat map is at full colour from the highest share on, but never below this one.
const FULLEST_PERCENT: u8 = 20;

fn percent_of(part: f64, whole: f64) -> String {
    format!("{:.2}%", 100.0 * part / whole.max(f64::MIN_POSITIVE))
}

/// A stacked column for each week. A week that is not shown keeps its place, and has a dash.
pub fn weeks(view: &View) -> Markup {
    let (first, last) = (view.weeks.keys().next().copied(), view.weeks.keys().next_back().copied());
    let all: Vec<_> = std::iter::successors(first, |week| Some(week.next()))
        .take_while(|&week| Some(week) <= last)
        .collect();
    let most_h = view.weeks.values().map(|sums| sums.hours.on_duty_s() / 3600.0).fold(1.0, f64::max);
    let magnitude = 10_f64.powf((most_h / 4.0).log10().floor());
    let step_h =
        [1.0, 2.0, 5.0, 10.0].map(|step| step * magnitude).into_iter().find(|step| 5.0 * step >= most_h);
    let step_h = step_h.unwrap_or(most_h).max(1.0);
    let steps = (most_h / step_h).ceil() as u64;
    let top_s = 3600.0 * step_h * steps as f64;
    let day = |week: Week| week.monday().strftime("%-d %b").to_string();
    html! {
        p.legend { @for (name, class) in PARTS { span { span class={ "swatch " (class) } {} (name) } } }
        div.chart role="img" aria-label="Hours in each week. The table beneath has the figures." {
            div.scale { @for step in (0..=steps).rev() { span { span { (grouped(step * step_h as u64)) " h" } } } }
            @for (number, &week) in all.iter().enumerate() {
                div.column {
                    @if let Some(sums) = view.weeks.get(&week) {
                        @for ((name, class), seconds) in PARTS.iter().zip(sums.hours.parts_s) {
                            i class=(class) style={ "height:" (percent_of(seconds, top_s)) } title={ (day(week)) ": " (name) ", " (hours(seconds)) " h" } {}
                        }
                    } @else { "–" }
                    @if number % all.len().div_ceil(MOST_WEEK_LABELS) == 0 { span.tick { (day(week)) } }
                }
            }
        }
    }
}

/// The share of each hour of the week that goes to one kind of waiting: 0 at restaurants, 1 between orders.
pub fn heat_map(view: &View, kind: usize) -> Markup {
    let (name, class) = PARTS[1 + kind];
    let is_used = |hour: &usize| (0..7).any(|day| view.hours[24 * day + hour].is_some());
    let columns: Vec<_> = (0..24).filter(is_used).collect();
    let fullest = view.hours.iter().flatten().flatten().copied().fold(FULLEST_PERCENT, u8::max);
    html! {
        div.scrolls tabindex="0" role="group" aria-label=(name) {
            table class={ "heat " (class) } {
                caption { (name) ", in percent of the time on duty" }
                thead { tr { th { "Hour" } @for hour in &columns { th { (hour) } } } }
                tbody { @for (day, name) in DAYS.iter().enumerate() { tr {
                    th scope="row" { (name[..3]) }
                    @for hour in &columns {
                        @match view.hours[24 * day + hour] {
                            Some(percents) => td style={ "--heat:" (percent_of(0.7 * f64::from(percents[kind]), fullest.into())) } { (percents[kind]) },
                            None => td.hidden { "·" },
                        }
                    }
                } } }
            }
        }
    }
}

/// A column for each band of delivery times.
pub fn deliveries(view: &View) -> Markup {
    let most = view.delivery_bands.iter().flatten().copied().max().unwrap_or(1) as f64;
    let shown = view.delivery_bands.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
    html! {
        div.chart.bands {
            @for (band, deliveries) in view.delivery_bands[..shown].iter().enumerate() {
                div.column {
                    span.tick { (band * BAND_MINUTES) @if band + 1 < BANDS { "–" ((band + 1) * BAND_MINUTES) } @else { "+" } " min" }
                    @if let Some(deliveries) = *deliveries {
                        i.working style={ "height:" (percent_of(deliveries as f64, 1.15 * most)) } {}
                        (grouped(deliveries))
                    } @else { "–" }
                }
            }
        }
    }
}

/// A bar up to the median wait, and a line on to the 90th percentile.
pub fn wait(median_s: u32, p90_s: u32, longest_s: u32) -> Markup {
    let width = |seconds: u32| format!("width:{}", percent_of(seconds.into(), longest_s.into()));
    html! { div.wait.restaurant aria-hidden="true" { i style=(width(median_s)) {} b style=(width(p90_s - median_s)) {} } }
}
