//! The timeline, with a lane for each activity so that it reads without colour.

use doorstep_core::report::{Activity, Period, Report};
use doorstep_core::{Span, Time};
use maud::{Markup, html};

use super::class;
use crate::clock::Clock;
use crate::entries::Entries;
use crate::words;

/// From the top. The lanes that count as neither are shown only if the shift has any such time.
const GROUPS: [(&str, &[Activity]); 3] = [
    ("Working", &[Activity::RidingEmpty, Activity::Delivering, Activity::AtCustomer]),
    ("Waiting", &[Activity::AtRestaurant, Activity::Idle]),
    ("Neither", &[Activity::Unknown, Activity::OffDuty]),
];

/// The least width of a bar, in percent, so that a short hand-over shows in a long shift.
const THINNEST: f64 = 0.2;
/// The width of a digit and of the space before a stop's number, in percent of a desktop's lane.
const DIGIT: f64 = 1.4;
const MOST_TICKS: i64 = 7;
const DAY_S: i64 = 86_400;

pub(super) fn section(id: &str, report: &Report, entries: &Entries, clock: Clock) -> Markup {
    let shift = report.span;
    if shift.seconds() <= 0.0 {
        return html! { section.timeline.card { p.none { "The recording has no length, so there is no timeline." } } };
    }
    let ticks = ticks(shift, clock);
    let shown = |activity: &Activity| {
        words::counts_as(*activity) != "neither"
            || report.timeline.iter().any(|period| period.activity == *activity)
    };
    let hatch = format!("{id}-hatch");
    html! {
        section.timeline.card aria-label="Timeline" {
            svg.patterns aria-hidden="true" {
                pattern id=(hatch) width="4" height="4" patternUnits="userSpaceOnUse" patternTransform="rotate(45)" {
                    rect width="2" height="4" {}
                }
            }
            @for (name, activities) in GROUPS.iter().filter(|(_, activities)| activities.iter().any(shown)) {
                div.group {
                    h2 { (name) }
                    @for activity in activities.iter().copied().filter(shown) {
                        span { (words::activity(activity)) }
                        svg class=(class(activity)) role="img" aria-label=(words::activity(activity)) {
                            @for (time, _) in &ticks {
                                @let x = percent(along(shift, *time));
                                line x1=(x) x2=(x) y2="100%" {}
                            }
                            (lane(activity, report, entries, clock, &hatch))
                        }
                    }
                }
            }
            div.group {
                svg.axis aria-hidden="true" {
                    @for (time, label) in &ticks { text x=(percent(along(shift, *time))) y="15" { (label) } }
                }
            }
        }
    }
}

fn lane(activity: Activity, report: &Report, entries: &Entries, clock: Clock, hatch: &str) -> Markup {
    let periods: Vec<&Period> = report.timeline.iter().filter(|period| period.activity == activity).collect();
    let at = |time| along(report.span, time);
    html! {
        @for (nth, period) in periods.iter().enumerate() {
            @let (from, to) = (at(period.span.start), at(period.span.end));
            rect x=(percent(from)) width=(percent((to - from).max(THINNEST))) y="3" height="14" rx="1"
                style=[(activity == Activity::Unknown).then(|| format!("fill:url(#{hatch})"))] {
                title {
                    (clock.span(period.span)) ", " (words::length(period.span.seconds()))
                    @if let Some(reason) = period.reason { ": " (reason) }
                }
            }
            @if let Some((number, _)) = entries.stop_in(period) {
                // The last number may hang over into the card's padding.
                @let room = periods.get(nth + 1).map_or(f64::INFINITY, |next| at(next.span.start) - to);
                @if room > DIGIT * (number.to_string().len() + 1) as f64 {
                    text x=(percent(to)) dx="3" y="14" { (number) }
                }
            }
        }
    }
}

fn along(shift: Span, time: Time) -> f64 {
    (time.seconds_since(shift.start) / shift.seconds() * 100.0).clamp(0.0, 100.0)
}

fn percent(number: f64) -> String {
    format!("{number:.2}%")
}

/// Round local times, evenly apart in real time even where the clocks change.
fn ticks(shift: Span, clock: Clock) -> Vec<(Time, String)> {
    const STEPS_S: [i64; 14] = [1, 5, 10, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21_600, 43_200];
    let least_s = shift.seconds() as i64 / MOST_TICKS + 1;
    let step_s =
        STEPS_S.into_iter().find(|&step_s| step_s >= least_s).unwrap_or((least_s / DAY_S + 1) * DAY_S);
    let format = match step_s {
        ..60 => "%H:%M:%S",
        60..DAY_S => "%H:%M",
        _ => "%-d %b",
    };
    let (start_ms, apart_ms) = (shift.start.unix_ms(), step_s * 1000);
    let local_ms = start_ms + i64::from(clock.offset(shift.start).seconds()) * 1000;
    let first_ms = start_ms + (-local_ms).rem_euclid(apart_ms);
    let times_ms =
        (0..=MOST_TICKS).map(|nth| first_ms + nth * apart_ms).filter(|&ms| ms <= shift.end.unix_ms());
    times_ms
        .map(Time::from_unix_ms)
        .map(|time| (time, clock.local(time).strftime(format).to_string()))
        .collect()
}
