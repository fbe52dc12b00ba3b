//! The timeline, with a lane for each activity so that it reads without colour.

use doorstep_core::report::{Activity, Period, Report};
use doorstep_core::{Span, Time};
use doorstep_words::amounts::length;
use doorstep_words::{DayStyle, Text, say, text};
use maud::{Markup, html};

use super::class;
use crate::clock::Clock;
use crate::entries::Entries;
use crate::words::CountsAs;

/// The least width of a bar, in percent, so that a short hand-over shows in a long shift.
const THINNEST: f64 = 0.2;
/// The width of a digit and of the space before a stop's number, in percent of a desktop's lane.
const DIGIT: f64 = 1.4;
const MOST_TICKS: i64 = 7;
const DAY_S: i64 = 86_400;

pub(super) fn section(id: &str, report: &Report, entries: &Entries, clock: Clock) -> Markup {
    let (shift, language) = (report.span, clock.language);
    // From the top. The lanes that count as neither are shown only if the shift has any such time.
    let groups: [(_, &[Activity]); 3] = [
        (say!(language, working), &[Activity::RidingEmpty, Activity::Delivering, Activity::AtCustomer]),
        (say!(language, waiting), &[Activity::AtRestaurant, Activity::Idle]),
        (say!(language, shift_neither), &[Activity::Unknown, Activity::OffDuty]),
    ];
    if shift.seconds() <= 0.0 {
        return html! { section.timeline.card { p.none { (say!(language, shift_no_timeline)) } } };
    }
    let ticks = ticks(shift, clock);
    let shown = |activity: &Activity| {
        CountsAs::of(*activity) != CountsAs::Neither
            || report.timeline.iter().any(|period| period.activity == *activity)
    };
    let hatch = format!("{id}-hatch");
    html! {
        section.timeline.card aria-label=(say!(language, shift_timeline)) {
            svg.patterns aria-hidden="true" {
                pattern id=(hatch) width="4" height="4" patternUnits="userSpaceOnUse" patternTransform="rotate(45)" {
                    rect width="2" height="4" {}
                }
            }
            @for (name, activities) in groups.iter().filter(|(_, activities)| activities.iter().any(shown)) {
                div.group {
                    h2 { (name) }
                    @for activity in activities.iter().copied().filter(shown) {
                        span { (language.say(&Text::from(activity))) }
                        svg class=(class(activity)) role="img" aria-label=(language.say(&Text::from(activity))) {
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
    let (at, language) = (|time| along(report.span, time), clock.language);
    html! {
        @for (nth, period) in periods.iter().enumerate() {
            @let (from, to) = (at(period.span.start), at(period.span.end));
            rect x=(percent(from)) width=(percent((to - from).max(THINNEST))) y="3" height="14" rx="1"
                style=[(activity == Activity::Unknown).then(|| format!("fill:url(#{hatch})"))] {
                title {
                    @let name = Text::joined([clock.span(period.span).into(), length(period.span.seconds())], ", ");
                    (language.say(&period.reason.map_or(name.clone(), |detail| text!(name_and_detail, name, detail))))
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
    let label = |local: jiff::civil::DateTime| match step_s {
        ..60 => local.strftime("%H:%M:%S").to_string(),
        60..DAY_S => local.strftime("%H:%M").to_string(),
        _ => clock.language.say(&Text::Day { day: local.date(), style: DayStyle::Short }),
    };
    let (start_ms, apart_ms) = (shift.start.unix_ms(), step_s * 1000);
    let local_ms = start_ms + i64::from(clock.offset(shift.start).seconds()) * 1000;
    let first_ms = start_ms + (-local_ms).rem_euclid(apart_ms);
    let times_ms =
        (0..=MOST_TICKS).map(|nth| first_ms + nth * apart_ms).filter(|&ms| ms <= shift.end.unix_ms());
    times_ms.map(Time::from_unix_ms).map(|time| (time, label(clock.local(time)))).collect()
}
