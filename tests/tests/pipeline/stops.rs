//! Finding stops with the bundled model, on every kind of phone.

use doorstep_core::detect::{Settings, find_stops};
use doorstep_core::report::{Activity, Warning};
use doorstep_core::{Span, analyze};
use doorstep_tests::{Phone, Sky, Story, recording, ride, stand, walk};

use crate::check::{
    BUNDLED, activities, always, edge_s, has_stops_of, nearly_always, report, require, spans_agree,
    stop_spans,
};

/// A visit starts on getting off the vehicle, so this much of a standstill beside a ride may be cut.
const PARKING_S: f64 = 25.0;

/// The phones with an accuracy or an accelerometer to go by, and those with neither.
fn with_and_without_hints() -> (Vec<Phone>, Vec<Phone>) {
    Phone::every_kind(&[1, 5, 30]).into_iter().partition(|phone| phone.accuracy || phone.accelerometer)
}

#[track_caller]
fn stops_are_found(story: &Story, intervals_s: &[usize]) {
    nearly_always(Phone::every_kind(intervals_s), |phone| {
        has_stops_of(story, &report(&phone.record(story)), edge_s(phone))
    });
}

#[track_caller]
fn is_one_stop_and_no_distance(story: &Story, phones: Vec<Phone>) {
    nearly_always(phones, |phone| {
        let report = report(&phone.record(story));
        spans_agree(&stop_spans(&report), &[report.span], edge_s(phone))?;
        require(report.totals.distance_m <= 10.0, report.totals)
    });
}

#[track_caller]
fn has_no_stop(story: &Story) {
    nearly_always(Phone::every_kind(&[1, 5, 30]), |phone| {
        let report = report(&phone.record(story));
        spans_agree(&stop_spans(&report), &[], 0.0)?;
        require(activities(&report) == [Activity::RidingEmpty], activities(&report))
    });
}

/// Five minutes inside a restaurant, between two rides. Even the slowest phone has a fix at the door.
#[track_caller]
fn one_stop_spans(sky: Sky, phones: Vec<Phone>) {
    let inside = ride(400.0).turn(90.0).walk(12.0).stand(25).under(sky).stand(300);
    let story = inside.under(Sky::Open).stand(25).turn(180.0).walk(12.0).turn(90.0).ride(400.0);
    let indoors = story.spans_under(sky)[0];
    nearly_always(phones, |phone| {
        let report = report(&phone.record(&story));
        has_stops_of(&story, &report, edge_s(phone) + PARKING_S)?;
        let stop = report.stops[0].span;
        require(stop.overlap_s(indoors) >= indoors.seconds() - edge_s(phone), stop)
    });
}

#[test]
fn still_phone_under_open_sky_is_one_stop_and_no_distance() {
    is_one_stop_and_no_distance(&stand(900), Phone::every_kind(&[1, 5, 30]));
}

#[test]
fn still_phone_that_scatters_over_100_m_is_one_stop_and_no_distance() {
    is_one_stop_and_no_distance(
        &Story::default().under(Sky::Scattered).stand(900),
        with_and_without_hints().0,
    );
}

#[test]
fn scatter_is_one_stop_with_neither_accuracy_nor_accelerometer() {
    is_one_stop_and_no_distance(
        &Story::default().under(Sky::Scattered).stand(900),
        with_and_without_hints().1,
    );
}

#[test]
fn still_phone_that_snaps_far_away_and_back_is_one_stop_and_no_distance() {
    let snap = |story: Story, seconds| story.under(Sky::Snapped).stand(seconds).under(Sky::Open).stand(200);
    is_one_stop_and_no_distance(
        &[3, 40, 90].into_iter().fold(stand(200), snap),
        Phone::every_kind(&[1, 5, 30]),
    );
}

#[test]
fn stop_spans_accuracy_that_fades_indoors() {
    one_stop_spans(Sky::Fading, with_and_without_hints().0);
}

#[test]
fn stop_spans_drift_indoors_with_neither_accuracy_nor_accelerometer() {
    one_stop_spans(Sky::Fading, with_and_without_hints().1);
}

#[test]
fn stop_spans_missing_speed() {
    one_stop_spans(Sky::Speedless, Phone::every_kind(&[1, 5, 30]));
}

#[test]
fn stop_spans_a_frozen_position() {
    one_stop_spans(Sky::Frozen, Phone::every_kind(&[1, 5, 30]));
}

#[test]
fn stop_spans_minutes_without_fixes() {
    one_stop_spans(Sky::Silent, Phone::every_kind(&[1, 5, 30]));
}

#[test]
fn steady_walk_is_no_stop() {
    has_no_stop(&walk(600.0));
}

#[test]
fn slow_walk_is_no_stop() {
    has_no_stop(&Story::default().walk_at(400.0, 0.8));
}

#[test]
fn crawl_in_traffic_is_no_stop() {
    has_no_stop(&ride(400.0).ride_at(200.0, 1.2).ride(400.0));
}

#[test]
fn recording_that_ends_while_standing_reports_its_last_stop() {
    let story = ride(500.0).stand(120);
    nearly_always(Phone::every_kind(&[1, 5, 30]), |phone| {
        let report = report(&phone.record(&story));
        has_stops_of(&story, &report, edge_s(phone) + PARKING_S)?;
        require(report.stops[0].span.end == report.span.end, report.stops[0].span)
    });
}

#[test]
fn recording_that_begins_while_standing_reports_its_first_stop() {
    let story = stand(120).ride(500.0);
    nearly_always(Phone::every_kind(&[1, 5, 30]), |phone| {
        has_stops_of(&story, &report(&phone.record(&story)), edge_s(phone) + PARKING_S)
    });
}

/// With no step taken there is no parking to cut, and what is cut counts as working.
#[test]
fn wait_without_a_step_keeps_its_whole_standstill() {
    stops_are_found(&ride(500.0).stand(300).ride(500.0), &[1, 5]);
}

#[test]
fn two_stops_with_no_moving_fix_between_them_share_no_fix() {
    let story = stand(240).under(Sky::Silent).ride(180.0).under(Sky::Open).stand(240);
    nearly_always(Phone::every_kind(&[1, 5, 30]), |phone| {
        let report = report(&phone.record(&story));
        has_stops_of(&story, &report, edge_s(phone) + PARKING_S)?;
        require(report.stops[0].span.end < report.stops[1].span.start, stop_spans(&report))
    });
}

#[test]
fn no_stop_is_under_ten_seconds_after_trimming() {
    let story = (2..16).chain([60]).fold(ride(200.0), |story, seconds| story.stand(seconds).ride(200.0));
    always(Phone::every_kind(&[1, 5]), |phone| {
        let stops = stop_spans(&report(&phone.record(&story)));
        require(!stops.is_empty() && stops.iter().all(|stop| stop.seconds() >= 10.0), stops)
    });
}

#[test]
fn giving_way_for_three_seconds_is_no_stop() {
    let story = ride(300.0).stand(3).ride(300.0);
    nearly_always(Phone::every_kind(&[1, 5]), |phone| {
        spans_agree(&stop_spans(&report(&phone.record(&story))), &[], 0.0)
    });
}

#[test]
fn diameter_changed_by_a_fifth_gives_nearly_the_same_stops() {
    let story = ride(300.0).call_at_door(20.0, 200).ride(400.0).stand(45).ride(300.0);
    let story = story.call_at_door(10.0, 40).turn(180.0).ride(300.0);
    nearly_always(Phone::every_kind(&[1, 5]), |phone| {
        let recording = phone.record(&story);
        let analysis = analyze(&recording, &BUNDLED, None, &[]).unwrap();
        let usual = stop_spans(&analysis.report);
        require(usual.len() == 3, &usual)?;
        let track = analysis.samples.track();
        let legs = doorstep_core::gait::classify(&track, BUNDLED.gait());
        [0.8, 1.2].into_iter().try_for_each(|factor| {
            let settings =
                Settings { diameter_m: factor * Settings::default().diameter_m, ..Settings::default() };
            spans_agree(&find_stops(&track, &legs, &settings), &usual, 5.0)
        })
    });
}

#[test]
fn red_light_keeps_only_the_standstill() {
    stops_are_found(&ride(300.0).stand(40).ride(300.0), &[1, 5]);
}

#[test]
fn red_light_leaves_out_the_queue_that_crawls_up_to_it() {
    let story = ride(300.0).ride_at(50.0, 1.5).stand(40).ride(300.0);
    // By its fixes alone, this crawl is a walk from the bike.
    let phones = Phone::every_kind(&[1, 5]).into_iter().filter(|phone| phone.accelerometer);
    nearly_always(phones.collect(), |phone| {
        has_stops_of(&story, &report(&phone.record(&story)), edge_s(phone))
    });
}

#[test]
fn excursion_on_foot_is_part_of_its_stop() {
    for metres in [25.0, 80.0] {
        let story = ride(400.0).stand(20).call_at_door(metres, 60).stand(20).ride(400.0);
        nearly_always(Phone::every_kind(&[1, 5]), |phone| {
            has_stops_of(&story, &report(&phone.record(&story)), PARKING_S)
        });
    }
}

#[test]
fn two_stops_with_a_short_real_ride_between_stay_two() {
    stops_are_found(&ride(300.0).call_at_door(8.0, 90).ride(60.0).call_at_door(8.0, 60).ride(300.0), &[1, 5]);
}

#[test]
fn hand_over_of_twenty_seconds_is_found() {
    stops_are_found(&ride(400.0).call_at_door(5.0, 12).turn(180.0).ride(400.0), &[1, 5]);
}

#[test]
fn hand_over_of_twenty_seconds_from_the_saddle_is_found() {
    stops_are_found(&ride(400.0).stand(20).turn(180.0).ride(400.0), &[1, 5]);
}

#[test]
fn distance_is_that_of_the_rides_alone() {
    let story = ride(1000.0).call_at_door(60.0, 300).turn(60.0).ride(1000.0);
    nearly_always(Phone::every_kind(&[1, 5]), |phone| {
        let totals = report(&phone.record(&story)).totals;
        require((totals.distance_m - 2000.0).abs() <= 80.0, totals)
    });
}

#[test]
fn fixes_a_minute_apart_give_a_result_and_a_warning() {
    let story = ride(1500.0).call_at_door(10.0, 400).ride(1500.0);
    nearly_always(Phone::every_kind(&[60]), |phone| {
        has_stops_of(&story, &report(&phone.record(&story)), edge_s(phone))
    });
    always(Phone::every_kind(&[5, 60]), |phone| {
        let warnings = report(&phone.record(&story)).warnings;
        require(warnings.contains(&Warning::SparseFixes) == (phone.interval_s == 60), warnings)
    });
}

#[test]
fn holes_in_the_accelerometer_are_absent_and_not_still() {
    let story = ride(1500.0).call_at_door(10.0, 100).ride(600.0);
    let hole = Span::new(story.time(60), story.stops()[0].end.plus_s(30.0));
    let phones = Phone::every_kind(&[1, 5]).into_iter().filter(|phone| phone.accelerometer);
    nearly_always(phones.collect(), |phone| {
        let awake =
            phone.samples(&story).into_iter().filter(|(time, _)| !(hole.start..hole.end).contains(time));
        let recording = recording(phone.fixes(&story), awake);
        let analysis = analyze(&recording, &BUNDLED, None, &[]).unwrap();
        assert!(analysis.report.warnings.contains(&Warning::AccelerometerHoles));
        has_stops_of(&story, &analysis.report, edge_s(phone))?;
        let features = analysis.stops[0].features;
        assert!(features.quiet.is_nan() && features.energy.is_nan() && features.steps_s.is_nan());
        Ok(())
    });
}
