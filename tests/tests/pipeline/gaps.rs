//! Where the data says nothing, the report says unknown.

use doorstep_core::report::{Activity, GapReason, Warning};
use doorstep_core::{Fix, LatLon};
use doorstep_tests::{Phone, Sky, Story, recording, ride, stand};

use crate::check::{
    activities, always, at, edge_s, has_stops_of, nearly_always, report, require, spans_agree, spans_of,
};

fn phones(accelerometer: bool) -> Vec<Phone> {
    Phone::every_kind(&[1, 5, 30]).into_iter().filter(|phone| phone.accelerometer == accelerometer).collect()
}

#[track_caller]
fn silence_is_unknown(story: &Story, phones: Vec<Phone>) {
    always(phones, |phone| {
        let report = report(&phone.record(story));
        let (unknown, silent) = (spans_of(&report, Activity::Unknown), story.spans_under(Sky::Silent));
        let covered_s: f64 = unknown.iter().map(|span| span.overlap_s(silent[0])).sum();
        require(covered_s == silent[0].seconds(), activities(&report))?;
        require(report.stops.iter().all(|stop| stop.span.overlap(silent[0]).is_none()), &report.stops)?;
        spans_agree(&unknown, &silent, edge_s(phone))
    });
}

#[test]
fn long_silence_50_m_apart_with_no_accelerometer_is_unknown() {
    let story = stand(180).under(Sky::Silent).stand(2660).walk(50.0).under(Sky::Open).stand(180);
    silence_is_unknown(&story, phones(false));
}

#[test]
fn long_silence_that_hides_a_round_trip_is_unknown() {
    let away = stand(180).under(Sky::Silent).stand(400).ride(1000.0).stand(200).turn(180.0).ride(1000.0);
    silence_is_unknown(&away.under(Sky::Open).stand(180), phones(true));
}

#[test]
fn long_silence_is_unknown_if_the_accelerometer_fell_silent_too() {
    let story = stand(180).under(Sky::Silent).stand(1200).under(Sky::Open).stand(180);
    always(phones(true), |phone| {
        let awake =
            phone.samples(&story).into_iter().filter(|(time, _)| !(at(400.0)..at(1100.0)).contains(time));
        let report = report(&recording(phone.fixes(&story), awake));
        spans_agree(&spans_of(&report, Activity::Unknown), &story.spans_under(Sky::Silent), edge_s(phone))
    });
}

#[test]
fn long_silence_is_part_of_the_stop_if_the_accelerometer_rules_out_a_ride() {
    let story = stand(180).under(Sky::Silent).stand(1500).under(Sky::Open).stand(180);
    nearly_always(phones(true), |phone| has_stops_of(&story, &report(&phone.record(&story)), edge_s(phone)));
}

#[test]
fn silence_at_one_place_is_held_for_fifteen_minutes_and_no_longer() {
    let silent_for = |seconds| stand(180).under(Sky::Silent).stand(seconds).under(Sky::Open).stand(180);
    let (held, too_long) = (silent_for(830), silent_for(910));
    nearly_always(phones(false), |phone| has_stops_of(&held, &report(&phone.record(&held)), edge_s(phone)));
    silence_is_unknown(&too_long, phones(false));
}

#[test]
fn minutes_of_silence_on_the_road_are_unknown_and_add_no_distance() {
    let story = ride(1000.0).under(Sky::Silent).ride(1500.0).under(Sky::Open).ride(1000.0);
    silence_is_unknown(&story, Phone::every_kind(&[1, 5, 30]));
    let distance_m = report(&Phone::GOOD.record(&story)).totals.distance_m;
    assert!((distance_m - 2000.0).abs() < 100.0, "{distance_m}");
}

#[test]
fn precise_location_off_is_unknown_with_that_reason() {
    let story = Story::default().under(Sky::Coarse).ride(1500.0).stand(300).ride(1500.0);
    let phones = Phone::every_kind(&[1, 5, 30]).into_iter().filter(|phone| phone.accuracy);
    always(phones.collect(), |phone| {
        let report = report(&phone.record(&story));
        let reasons: Vec<_> = report.timeline.iter().map(|period| period.reason).collect();
        require(reasons == [Some(GapReason::CoarseLocation)] && report.stops.is_empty(), reasons)?;
        require(report.warnings.contains(&Warning::CoarseLocation), report.warnings)
    });
}

/// The phone's accelerometer shows the ride that its position hides.
#[test]
fn position_frozen_through_a_long_ride_is_not_waiting() {
    let story = ride(500.0).under(Sky::Frozen).ride(3000.0).under(Sky::Open).ride(500.0);
    nearly_always(phones(true), |phone| {
        let totals = report(&phone.record(&story)).totals;
        require(totals.waiting_s < 60.0, totals)
    });
}

#[test]
fn first_fix_at_zero_zero_is_dropped_and_counted() {
    let story = ride(500.0).stand(100).ride(500.0);
    always(Phone::every_kind(&[1, 5, 30]), |phone| {
        let mut spoilt = phone.record(&story);
        let mut expected = report(&spoilt);
        spoilt.push_fix(Fix::new(at(-5.0), LatLon::new(0.0, 0.0)).with_accuracy_m(Some(5.0)));
        expected.fixes.no_position += 1;
        require(report(&spoilt) == expected, report(&spoilt).fixes)
    });
}

#[test]
fn first_fix_cached_hours_ago_is_dropped_and_counted() {
    let story = stand(60).ride(500.0).stand(100).ride(500.0);
    always(Phone::every_kind(&[1, 5, 30]), |phone| {
        let clean = phone.record(&story);
        let mut expected = report(&clean);
        expected.fixes.stray_time += 1;
        let here = clean.fixes()[0].place().unwrap();
        [(1.0, here), (3.0, LatLon::new(60.2, 24.9)), (30.0, here)].into_iter().try_for_each(
            |(hours, place)| {
                let mut spoilt = clean.clone();
                spoilt.push_fix(Fix::new(at(-3600.0 * hours), place));
                require(report(&spoilt) == expected, (hours, report(&spoilt).fixes))
            },
        )
    });
}

/// A delivery as a logger writes it that waits until the phone has moved so far.
fn filtered(filter_m: f32) -> (Story, doorstep_core::Recording) {
    let story = ride(1500.0).stand(280).ride(1500.0);
    let mut fixes = Phone { accuracy: false, speed: false, ..Phone::GOOD }.fixes(&story);
    let plane = doorstep_core::Projection::around(doorstep_tests::ORIGIN);
    let at = |fix: &Fix| plane.to_metres(fix.place().unwrap());
    fixes.dedup_by(|later, kept| (at(later) - at(kept)).norm() < filter_m);
    (story, recording(fixes, []))
}

#[test]
fn silence_of_a_fine_distance_filter_is_a_stop_and_of_a_coarse_one_is_unknown_with_that_cause() {
    for filter_m in [20.0, 50.0, 100.0, 200.0] {
        let (story, recording) = filtered(filter_m);
        let report = report(&recording);
        let reasons: Vec<_> = report.timeline.iter().filter_map(|period| period.reason).collect();
        match report.stops[..] {
            [ref stop] => assert!(stop.span.overlap_s(story.stops()[0]) > 270.0 && reasons.is_empty()),
            _ => {
                assert!(filter_m > 60.0 && reasons == [GapReason::DistanceFilter], "{filter_m}: {reasons:?}");
            }
        }
    }
}

#[test]
fn speed_that_the_positions_contradict_is_absent() {
    let story = ride(600.0).call_at_door(10.0, 200).ride(900.0).call_at_door(10.0, 60).ride(400.0);
    for interval_s in [1, 5, 15] {
        let fixes = Phone { interval_s, ..Phone::GOOD }.fixes(&story);
        let with = |speed: &dyn Fn(usize, f64) -> Option<f64>| {
            let changed = fixes
                .iter()
                .enumerate()
                .map(|(at, fix)| fix.with_speed_mps(speed(at, fix.speed_mps().unwrap().into())));
            report(&recording(changed.collect::<Vec<_>>(), []))
        };
        let without = with(&|_, _| None);
        assert_ne!(with(&|_, speed| Some(speed)), without);
        assert_eq!(with(&|_, _| Some(0.0)), without);
        assert_eq!(with(&|_, speed| Some(2.24 * speed)), without);
        assert_eq!(with(&|at, speed| Some(if 2 * at < fixes.len() { 0.0 } else { speed })), without);
    }
}
