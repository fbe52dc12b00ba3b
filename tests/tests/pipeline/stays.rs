//! A long stay is never guessed.

use doorstep_core::report::{Activity, GapReason, Report};
use doorstep_core::{Correction, Label};
use doorstep_tests::{Phone, Sky, Story, ride};

use crate::check::{BUNDLED, TINY, always, corrected, part, report, require, spans_of};

fn delivery() -> Story {
    ride(800.0).call_at_door(10.0, 270).ride(1200.0).call_at_door(10.0, 60).ride(900.0)
}

fn long_stays_s(report: &Report) -> f64 {
    let periods = report.timeline.iter().filter(|period| period.reason == Some(GapReason::LongStay));
    periods.map(|period| period.span.seconds()).sum()
}

/// The tiny model takes any long stop for a restaurant, and a customer follows that needs one.
#[test]
fn stop_of_over_45_minutes_is_no_visit_whatever_the_model_and_the_rules_would_like() {
    let label_after = |minutes: u32| {
        let story = ride(500.0).stand(minutes * 60).ride(900.0).stand(100).ride(500.0);
        let report = corrected(&Phone::GOOD.record(&story), &TINY, &[]);
        (report.stops[0].label, report.timeline[1].activity)
    };
    assert_eq!(label_after(44), (Label::Restaurant, Activity::AtRestaurant));
    assert_eq!(label_after(46), (Label::Other, Activity::Idle));
    assert_eq!(label_after(61), (Label::Other, Activity::Unknown));
}

#[test]
fn hours_at_home_after_a_shift_are_unknown_on_every_phone() {
    let story = delivery().stand(3 * 3600);
    always(Phone::every_kind(&[30]), |phone| {
        let report = report(&phone.record(&story));
        require(
            long_stays_s(&report) > 3.0 * 3600.0 - 120.0 && report.totals.waiting_s < 600.0,
            report.totals,
        )
    });
}

#[test]
fn stay_that_silences_cut_into_short_stops_is_still_one_long_stay() {
    let doze = |story: Story, _| story.stand(600).under(Sky::Silent).stand(1200).under(Sky::Open);
    let story = (0..4).fold(delivery(), doze).stand(600).ride(900.0);
    let report = corrected(&Phone { accelerometer: false, ..Phone::GOOD }.record(&story), &TINY, &[]);
    assert_eq!(report.stops.iter().filter(|stop| stop.label != Label::Other).count(), 2);
    assert!(
        report.stops.len() > 5 && long_stays_s(&report) > 2900.0 && report.totals.idle_s == 0.0,
        "{report:?}"
    );
}

#[test]
fn person_says_whether_it_was_a_wait_a_visit_or_a_break() {
    let story = delivery().stand(5000).ride(900.0);
    let (recording, stay) = (Phone::GOOD.record(&story), story.stops()[2]);
    for (said, activity) in [
        (Correction::Stop(stay, Label::Other), Activity::Idle),
        (Correction::Stop(stay, Label::Restaurant), Activity::AtRestaurant),
        (Correction::OffDuty(stay), Activity::OffDuty),
    ] {
        let report = corrected(&recording, &BUNDLED, &[said]);
        assert!(spans_of(&report, activity).contains(&stay) && report.totals.unknown_s == 0.0, "{report:?}");
    }
    // What is left beside a break is short enough to be a wait.
    let report = corrected(&recording, &BUNDLED, &[Correction::OffDuty(part(stay, 300.0, 4700.0))]);
    assert_eq!((report.totals.unknown_s, report.totals.off_duty_s), (0.0, 4400.0));
}

#[test]
fn missed_hand_over_does_not_make_a_wait_part_of_the_ride() {
    let story = ride(500.0)
        .stand(300)
        .ride(900.0)
        .stand(540)
        .ride(900.0)
        .stand(300)
        .ride(900.0)
        .stand(100)
        .ride(300.0);
    let (recording, stops) = (Phone::GOOD.record(&story), story.stops());
    let pickup = |number: usize| Correction::Stop(stops[number], Label::Restaurant);
    let hand_over = Correction::Stop(stops[3], Label::Customer);
    let wait = Correction::Stop(stops[1], Label::Other);
    let report = corrected(&recording, &BUNDLED, &[pickup(0), wait, pickup(2), hand_over]);
    assert_eq!(spans_of(&report, Activity::Idle), [stops[1]]);
    assert_eq!((report.deliveries.len(), report.partial_deliveries[0].delivered), (1, None));

    // With nothing missing, the same wait is part of a delivery.
    let report =
        corrected(&recording, &BUNDLED, &[pickup(0), wait, Correction::Stop(stops[2], Label::Customer)]);
    assert_eq!((report.totals.idle_s, report.deliveries[0].delivered), (0.0, stops[2].end));
}
