//! Days that are no delivery work.

use doorstep_core::report::{Report, Warning};
use doorstep_core::{Correction, Label};
use doorstep_tests::{Phone, Sky, Story, ride, stand, walk};

use crate::check::{TINY, corrected, nearly_always, report, require};

fn is_doubted(report: &Report) -> bool {
    report.warnings.contains(&Warning::NotDeliveryWork)
}

/// Two calls that the tiny model takes for a pickup and a hand-over.
fn two_calls(story: Story) -> Story {
    story.ride(900.0).call_at_door(10.0, 300).ride(900.0).call_at_door(10.0, 70).ride(900.0)
}

fn judged(story: &Story, corrections: &[Correction]) -> Report {
    corrected(&Phone { interval_s: 5, accelerometer: false, ..Phone::GOOD }.record(story), &TINY, corrections)
}

#[test]
fn commute_with_a_red_light_has_no_delivery() {
    let story = stand(120).ride(1500.0).stand(40).ride(1500.0).stand(60);
    nearly_always(Phone::every_kind(&[1, 5]), |phone| {
        let report = report(&phone.record(&story));
        require(report.deliveries.is_empty(), report.deliveries)
    });
}

#[test]
fn stroll_has_no_delivery_or_is_doubted() {
    let story = walk(200.0).stand(180).walk(300.0).stand(100).turn(70.0).walk(250.0);
    nearly_always(Phone::every_kind(&[1, 5]), |phone| {
        let report = report(&phone.record(&story));
        require(report.deliveries.is_empty() || is_doubted(&report), report.deliveries)
    });
}

#[test]
fn errands_between_hours_at_the_office_are_doubted_until_a_person_labels_a_visit() {
    let office =
        |story: Story| story.stand(300).under(Sky::Silent).stand(4 * 3600).under(Sky::Open).stand(300);
    let story = office(two_calls(office(ride(2000.0)))).ride(2000.0);
    let day = judged(&story, &[]);
    assert!(is_doubted(&day) && day.deliveries.len() == 1, "{day:?}");
    assert!(!is_doubted(&judged(&story, &[Correction::Stop(story.stops()[1], Label::Restaurant)])));
}

#[test]
fn one_delivery_a_long_lunch_or_a_logger_left_on_raise_no_doubt() {
    let one = || two_calls(Story::default());
    for (story, deliveries) in [(one(), 1), (two_calls(one().stand(7200)), 2), (one().stand(10 * 3600), 1)] {
        let shift = judged(&story, &[]);
        assert_eq!((is_doubted(&shift), shift.deliveries.len()), (false, deliveries));
    }
}

#[test]
fn rounds_on_foot_are_work_with_a_warning_of_their_own() {
    let round = |story: Story, _| story.walk(400.0).stand(300).walk(500.0).stand(100);
    let shift = judged(&(0..3).fold(Story::default(), round).walk(200.0), &[]);
    assert!(shift.warnings.contains(&Warning::OnFoot) && !is_doubted(&shift), "{shift:?}");
    assert!(!judged(&two_calls(Story::default()), &[]).warnings.contains(&Warning::OnFoot));
}
