//! The overview's charts. Each has its figures beside it or in it, so none rests on colour.

use doorstep_analytics::{Band, Part, View, Week};
use doorstep_pages::figures::{class, name};
use doorstep_words::amounts::hours;
use doorstep_words::{DayStyle, Language, Text, say};
use maud::{Markup, html};

const MOST_WEEK_LABELS: usize = 8;
/// A cell of the heat map is at full colour from the highest share on, but never below this one.
const FULLEST_PERCENT: u8 = 20;

fn percent_of(part: f64, whole: f64) -> String {
    format!("{:.2}%", 100.0 * part / whole.max(f64::MIN_POSITIVE))
}

/// A stacked column for each week. A week that is not shown keeps its place, and has a dash.
pub fn weeks(language: Language, view: &View) -> Markup {
    let (first, last) = (view.weeks.keys().next().copied(), view.weeks.keys().next_back().copied());
    let all: Vec<_> = std::iter::successors(first, |week| Some(week.next()))
        .take_while(|&week| Some(week) <= last)
        .collect();
    let most_h = view.weeks.values().map(|row| row.figures.hours.on_duty_s() / 3600.0).fold(1.0, f64::max);
    let magnitude = 10_f64.powf((most_h / 4.0).log10().floor());
    let step_h =
        [1.0, 2.0, 5.0, 10.0].map(|step| step * magnitude).into_iter().find(|step| 5.0 * step >= most_h);
    let step_h = step_h.unwrap_or(most_h).max(1.0);
    let steps = (most_h / step_h).ceil() as u64;
    let top_s = 3600.0 * step_h * steps as f64;
    let day = |week: Week| language.say(&Text::Day { day: week.monday(), style: DayStyle::Short });
    html! {
        p.legend { @for part in Part::ALL { span { span class={ "swatch " (class(part)) } {} (language.say(&name(part))) } } }
        div.chart role="img" aria-label=(say!(language, chart_weeks)) {
            div.scale { @for step in (0..=steps).rev() { span { span { (say!(language, hours_short, number = step * step_h as u64)) } } } }
            @for (number, &week) in all.iter().enumerate() {
                div.column {
                    @if let Some(row) = view.weeks.get(&week) {
                        @for part in Part::ALL {
                            @let seconds = row.figures.hours.seconds[part];
                            i class=(class(part)) style={ "height:" (percent_of(seconds, top_s)) } title=(say!(language, chart_week_part, week = day(week), part = name(part), hours = hours(seconds))) {}
                        }
                    } @else { "–" }
                    @if number % all.len().div_ceil(MOST_WEEK_LABELS) == 0 { span.tick { (day(week)) } }
                }
            }
        }
    }
}

/// The share of each hour of the week that goes to one kind of waiting.
pub fn heat_map(language: Language, view: &View, part: Part) -> Markup {
    let (name, class) = (language.say(&name(part)), class(part));
    // Any Monday will do to name the days.
    let days = jiff::civil::date(2024, 1, 1).series(jiff::Span::new().days(1)).take(7);
    let columns: Vec<u8> = (0..24).filter(|&hour| view.hours.keys().any(|used| used % 24 == hour)).collect();
    let waits = view.hours.values().flat_map(|row| [row.percent.at_restaurant, row.percent.idle]);
    let fullest = waits.fold(FULLEST_PERCENT, u8::max);
    html! {
        div.scrolls tabindex="0" role="group" aria-label=(name) {
            table class={ "heat " (class) } {
                caption { (say!(language, chart_heat_caption, part = &name)) }
                thead { tr { th { (say!(language, chart_hour)) } @for hour in &columns { th { (hour) } } } }
                tbody { @for (day, date) in (0..).zip(days) { tr {
                    th scope="row" { (language.say(&Text::Day { day: date, style: DayStyle::Weekday })) }
                    @for hour in &columns {
                        @match view.hours.get(&(24 * day + hour)) {
                            Some(row) => td style={ "--heat:" (percent_of(0.7 * f64::from(row.percent[part]), fullest.into())) } { (row.percent[part]) },
                            None => td.hidden { "·" },
                        }
                    }
                } } }
            }
        }
    }
}

/// A column for each band of delivery times.
pub fn deliveries(language: Language, bands: &[Band]) -> Markup {
    let most = bands.iter().filter_map(|band| band.deliveries).max().unwrap_or(1) as f64;
    html! {
        div.chart.bands {
            @for band in bands {
                div.column {
                    @let end = band.under_minutes.map_or("+".into(), |under| format!("–{under}"));
                    span.tick { (say!(language, minutes_short, number = format!("{}{end}", band.from_minutes))) }
                    @if let Some(deliveries) = band.deliveries {
                        i.working style={ "height:" (percent_of(deliveries as f64, 1.15 * most)) } {}
                        (language.say(&deliveries.into()))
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
