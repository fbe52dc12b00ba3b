//! Runs the analysis, and judges a case over every kind of phone.

use std::sync::LazyLock;

use doorstep_core::report::{Activity, Report};
use doorstep_core::{Correction, Model, Recording, Span, Time, analyze};
use doorstep_tests::{Phone, START_S, Story};
use proptest::test_runner::{Config, RngSeed};

pub const TINY_MODEL_FILE: &[u8] = include_bytes!("../../../fixtures/formats/v1.model");
pub const TINY_MAP_FILE: &[u8] = include_bytes!("../../../fixtures/formats/v1.map");

pub static BUNDLED: LazyLock<Model> = LazyLock::new(|| doorstep_models::bundled().unwrap());
/// Labels by length alone: other up to 48 s, a customer up to 160 s, then a restaurant.
pub static TINY: LazyLock<Model> = LazyLock::new(|| Model::from_bytes(TINY_MODEL_FILE).unwrap());

/// What is wrong, if anything.
pub type Verdict = Result<(), String>;

pub fn report(recording: &Recording) -> Report {
    corrected(recording, &BUNDLED, &[])
}

pub fn corrected(recording: &Recording, model: &Model, corrections: &[Correction]) -> Report {
    let report = analyze(recording, model, None, corrections).unwrap().report;
    assert_sound(&report);
    report
}

/// What holds of every report, whatever the input.
pub fn assert_sound(report: &Report) {
    let mut now = report.span.start;
    for stop in &report.stops {
        assert!(now <= stop.span.start && stop.span.start < stop.span.end, "out of order: {stop:?}");
        assert!(stop.place.is_none_or(doorstep_core::LatLon::is_on_earth), "{stop:?}");
        for view in [stop.probabilities, stop.posterior] {
            assert!((view.restaurant + view.customer + view.other - 1.0).abs() < 1e-4, "{stop:?}");
        }
        now = stop.span.end;
    }
    assert!(now <= report.span.end);

    now = report.span.start;
    for period in &report.timeline {
        assert!(now == period.span.start && now < period.span.end, "a hole or overlap at {period:?}");
        assert_eq!(period.activity == Activity::Unknown, period.reason.is_some());
        now = period.span.end;
    }
    assert_eq!(now, report.span.end);

    let totals = report.totals;
    let sum_s = |activities: &[Activity]| -> f64 {
        let periods = report.timeline.iter().filter(|period| activities.contains(&period.activity));
        periods.map(|period| period.span.seconds()).sum()
    };
    for (total_s, parts_s) in [
        (report.span.seconds(), totals.working_s + totals.waiting_s + totals.unknown_s + totals.off_duty_s),
        (totals.working_s, totals.delivery_s + sum_s(&[Activity::RidingEmpty])),
        (totals.delivery_s, sum_s(&[Activity::Delivering, Activity::AtCustomer])),
        (totals.waiting_s, totals.at_restaurant_s + totals.idle_s),
        (totals.at_restaurant_s, sum_s(&[Activity::AtRestaurant])),
        (totals.idle_s, sum_s(&[Activity::Idle])),
        (totals.unknown_s, sum_s(&[Activity::Unknown])),
    ] {
        assert!((total_s - parts_s).abs() < 1e-4, "{totals:?} do not add up");
    }
    assert!(totals.distance_m.is_finite() && totals.distance_m >= 0.0, "{totals:?}");
    assert!(report.deliveries.iter().all(|delivery| delivery.picked_up < delivery.delivered));
}

/// For what no noise may change.
#[track_caller]
pub fn always(phones: Vec<Phone>, case: impl Fn(Phone) -> Verdict) {
    allowing(0, phones, case);
}

/// For what rests on a learned model and noisy fixes. One phone in twenty may fail, but never as
/// many as there are of one kind.
#[track_caller]
pub fn nearly_always(phones: Vec<Phone>, case: impl Fn(Phone) -> Verdict) {
    allowing((phones.len() / 20).min(Phone::SEEDS - 1), phones, case);
}

#[track_caller]
fn allowing(allowed: usize, phones: Vec<Phone>, case: impl Fn(Phone) -> Verdict) {
    let count = phones.len();
    let fault = |phone| case(phone).err().map(|fault| format!("{phone:?}: {fault}"));
    let faults: Vec<_> = phones.into_iter().filter_map(fault).collect();
    assert!(faults.len() <= allowed, "{} of {count} phones fail:\n{}", faults.len(), faults.join("\n"));
}

pub fn require(holds: bool, found: impl std::fmt::Debug) -> Verdict {
    if holds { Ok(()) } else { Err(format!("{found:?}")) }
}

/// An edge can be no sharper than the fixes, and braking takes a few seconds.
pub fn edge_s(phone: Phone) -> f64 {
    7.0 + phone.interval_s as f64
}

/// Whether the report has the story's stops, and no others.
pub fn has_stops_of(story: &Story, report: &Report, within_s: f64) -> Verdict {
    spans_agree(&stop_spans(report), &story.stops(), within_s)
}

pub fn spans_agree(found: &[Span], truth: &[Span], within_s: f64) -> Verdict {
    let near = |(a, b): (&Span, &Span)| {
        a.start.seconds_since(b.start).abs().max(a.end.seconds_since(b.end).abs()) <= within_s
    };
    if found.len() == truth.len() && found.iter().zip(truth).all(near) {
        return Ok(());
    }
    let seconds = |spans: &[Span]| -> Vec<_> {
        let since_start = |time: Time| time.seconds_since(at(0.0));
        spans.iter().map(|span| since_start(span.start)..since_start(span.end)).collect()
    };
    Err(format!("found {:?}, truly {:?}", seconds(found), seconds(truth)))
}

pub fn stop_spans(report: &Report) -> Vec<Span> {
    report.stops.iter().map(|stop| stop.span).collect()
}

pub fn activities(report: &Report) -> Vec<Activity> {
    report.timeline.iter().map(|period| period.activity).collect()
}

pub fn spans_of(report: &Report, activity: Activity) -> Vec<Span> {
    report.timeline.iter().filter(|period| period.activity == activity).map(|period| period.span).collect()
}

/// The time so many seconds into a story.
pub fn at(seconds: f64) -> Time {
    Time::from_unix_s(START_S + seconds)
}

/// A part of a span, by seconds from its start.
pub fn part(span: Span, from_s: f64, to_s: f64) -> Span {
    Span::new(span.start.plus_s(from_s), span.start.plus_s(to_s))
}

/// The same cases on every run.
pub fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
