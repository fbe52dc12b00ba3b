//! What each edit does to the labels and to the shift.

use doorstep_core::{Identity, Label, Span};
use doorstep_labels::{Labels, PlatformTime, Source};
use doorstep_review::{Doubt, Edit, EditError};
use doorstep_tests::{Phone, Sky, ride};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::evening::Evening;

#[test]
fn correction_runs_the_rules_again_and_only_the_correction_is_stored() {
    let mut evening = Evening::new();
    assert_eq!(evening.letters(), "rocrc");
    evening.label(0, Label::Other);
    let review = evening.review();
    assert_eq!((review.stops[2].by, review.analysis.report.partial_deliveries.len()), (Source::Rules, 0));
    assert_eq!(evening.labels.stops.iter().map(|stop| stop.by).collect::<Vec<_>>(), [Source::Person]);
}

#[test]
fn long_stay_is_asked_about_first_and_one_answer_holds_for_all_its_parts() {
    let story = ride(500.0).stand(300).ride(900.0).stand(100).ride(900.0).stand(1500);
    let story = story.under(Sky::Silent).stand(1500).under(Sky::Open).stand(1500).ride(500.0);
    let recording = Phone { accelerometer: false, ..Phone::GOOD }.record(&story);
    for is_break in [false, true] {
        let mut evening = Evening { recording: recording.clone(), ..Evening::new() };
        let review = evening.review();
        assert_eq!(
            (review.stops.len(), review.queue[0], &review.doubts[2][..]),
            (4, 2, &[Doubt::LongStay][..])
        );
        let part = evening.span(3);
        evening.edit(if is_break { Edit::Break(part) } else { Edit::Label(part, Label::Other) }).unwrap();
        let totals = evening.review().analysis.report.totals;
        assert!(
            totals.unknown_s == 0.0 && if is_break { totals.off_duty_s } else { totals.idle_s } > 4480.0,
            "{totals:?}"
        );
    }
}

#[test]
fn long_stay_that_only_a_model_labelled_stays_unknown_in_a_checked_shift() {
    let story = ride(500.0).stand(5000).ride(900.0).stand(100).ride(500.0);
    let mut evening = Evening { recording: Phone::GOOD.record(&story), ..Evening::new() };
    let stops = vec![doorstep_labels::TrueStop::new(story.stops()[0], Label::Restaurant, Source::Model)];
    evening.labels = Labels { checked: true, stops, ..Labels::default() };
    let review = evening.review();
    assert!(review.analysis.report.totals.unknown_s > 4980.0 && review.queue == [0]);
}

#[test]
fn chosen_restaurant_makes_a_pickup_and_goes_with_that_label() {
    let mut evening = Evening::new();
    evening.edit(Edit::Name(evening.span(1), Identity::Unmapped)).unwrap();
    let stop = evening.labels.stops[0];
    assert_eq!(
        (stop.label, stop.by, stop.restaurant),
        (Label::Restaurant, Source::Person, Some(Identity::Unmapped))
    );
    assert_eq!(Labels::from_json(&evening.labels.to_json()).unwrap(), evening.labels);
    evening.label(1, Label::Customer);
    assert_eq!(evening.labels.stops[0].restaurant, None);
}

#[test]
fn split_halves_are_asked_about_first_and_merge_makes_them_one_again() {
    let mut evening = Evening::new();
    let whole = evening.span(0);
    evening.edit(Edit::Split(whole, whole.start.plus_s(100.0))).unwrap();
    assert_eq!((evening.span(0).seconds(), evening.span(1).end), (100.0, whole.end));
    assert_eq!((&evening.review().queue[..2], evening.review().doubts[1][0]), (&[0, 1][..], Doubt::Redrawn));
    evening.edit(Edit::Merge(evening.span(0))).unwrap();
    assert_eq!((evening.span(0), &*evening.letters()), (whole, "rocrc"));
}

#[test]
fn edge_swallows_a_halt_but_never_a_visit() {
    let mut evening = Evening::new();
    let (pickup, halt, customer) = (evening.span(0), evening.span(1), evening.span(2));
    let stretched = |end| Edit::Move(pickup, Span::new(pickup.start, end));
    assert_eq!(evening.edit(stretched(customer.start.plus_s(1.0))), Err(EditError::OverStop));
    assert_eq!(evening.edit(stretched(pickup.start.plus_s(-5.0))), Err(EditError::TooShort));
    evening.edit(stretched(halt.end)).unwrap();
    assert_eq!(evening.letters(), "rcrc");
    assert_eq!(evening.edit(Edit::Label(pickup, Label::Other)), Err(EditError::NoSuchStop));
}

#[test]
fn added_stop_makes_room_beside_a_visit() {
    let mut evening = Evening::new();
    let customer = evening.span(2);
    evening.edit(Edit::Add(customer.end.plus_s(5.0), Some(Label::Customer))).unwrap();
    assert_eq!(
        (evening.span(3), &*evening.letters()),
        (Span::new(customer.end, customer.end.plus_s(20.0)), "roccrc")
    );
}

#[test]
fn break_counts_as_neither_until_it_is_taken_back() {
    let mut evening = Evening::new();
    let (before, stop) = (evening.review().analysis.report.totals, evening.span(3));
    evening.edit(Edit::Break(stop)).unwrap();
    assert!((evening.review().analysis.report.totals.off_duty_s - stop.seconds()).abs() < 0.01);
    assert_eq!(evening.edit(Edit::Add(stop.start.plus_s(60.0), None)), Err(EditError::OverBreak));
    evening.edit(Edit::EndBreak(stop)).unwrap();
    assert_eq!(evening.review().analysis.report.totals, before);
}

#[test]
fn break_that_is_taken_back_leaves_the_persons_label_and_edges() {
    let mut evening = Evening::new();
    let span = evening.span(3);
    evening.edit(Edit::Move(span, Span::new(span.start.plus_s(20.0), span.end))).unwrap();
    evening.label(3, Label::Customer);
    let (before, span) = (evening.labels.clone(), evening.span(3));
    evening.edit(Edit::Break(span)).unwrap();
    assert_eq!((evening.review().stops.len(), evening.labels.stops_on_duty().len()), (4, 0));
    evening.edit(Edit::EndBreak(span)).unwrap();
    assert_eq!(evening.labels, before);
}

#[test]
fn rest_of_a_wait_stays_when_a_stop_is_added_in_it_or_an_edge_runs_into_it() {
    let story = ride(500.0)
        .stand(420)
        .ride(150.0)
        .stand(30)
        .ride(900.0)
        .stand(300)
        .ride(900.0)
        .stand(100)
        .ride(500.0);
    let recording = Phone::GOOD.record(&story);
    for is_labelled in [true, false] {
        let mut evening = Evening { recording: recording.clone(), ..Evening::new() };
        evening.model = doorstep_models::bundled().unwrap();
        [1, 2, 3]
            .into_iter()
            .zip([Label::Other, Label::Restaurant, Label::Customer])
            .for_each(|(at, label)| evening.label(at, label));
        if is_labelled {
            evening.label(0, Label::Other);
        }
        let (wait, halt, start) = (evening.span(0), evening.span(1), evening.labels.clone());
        assert_eq!(evening.letters(), "oorc");
        for edit in [
            Edit::Add(wait.start.plus_s(200.0), None),
            Edit::Move(halt, Span::new(wait.end.plus_s(-10.0), halt.end)),
        ] {
            evening.labels = start.clone();
            evening.edit(edit).unwrap();
            assert!(evening.review().analysis.report.totals.idle_s >= wait.seconds() - 0.01);
        }
    }
}

#[test]
fn merge_across_a_ride_must_be_meant() {
    let mut evening = Evening::new();
    let pickup = evening.span(0);
    assert!(matches!(evening.edit(Edit::Merge(pickup)), Err(EditError::FarApart(100..140))));
    evening.edit(Edit::MergeAcross(pickup)).unwrap();
    assert_eq!(evening.letters(), "rcrc");
}

#[test]
fn checking_waits_for_the_queue_and_then_holds_under_any_model() {
    let mut evening = Evening::new();
    assert!(matches!(evening.edit(Edit::Check), Err(EditError::Unanswered(1..))));
    let before = evening.review().analysis.report.totals;
    evening.check();
    assert_eq!((evening.labels.stops.len(), evening.review().analysis.report.totals), (5, before));

    // As if the model of that time had missed the second delivery.
    evening.labels.stops.truncate(3);
    evening.model = doorstep_models::bundled().unwrap();
    assert_eq!(evening.letters(), "rocoo");
}

#[test]
fn reopening_redrawing_or_a_contradiction_takes_the_check_back() {
    let mut evening = Evening::new();
    evening.check();
    let (checked, stop) = (evening.labels.clone(), evening.span(0));
    evening.edit(Edit::Split(stop, stop.start.plus_s(60.0))).unwrap();
    assert!(!evening.labels.checked);
    evening.labels = checked.clone();
    evening.edit(Edit::PlatformTimes(vec![PlatformTime::typed(stop.start, Label::Customer)])).unwrap();
    assert!(!evening.labels.checked);
    evening.labels = checked.clone();
    evening.edit(Edit::Reopen).unwrap();
    let own: Vec<_> = checked.stops.iter().copied().filter(|stop| stop.by == Source::Person).collect();
    assert!(own.len() < checked.stops.len() && !evening.labels.checked && evening.labels.stops == own);
}

#[test]
fn a_checked_shift_stays_checked_only_while_its_stops_stay_as_they_were() {
    let mut evening = Evening::new();
    evening.check();
    let (checked, stop) = (evening.labels.clone(), evening.span(0));
    for (edit, stays) in [
        (Edit::Label(stop, Label::Restaurant), true),
        (Edit::Details(Some("heron".into()), None, None), true),
        (Edit::Label(stop, Label::Customer), false),
        (Edit::Move(stop, Span::new(stop.start.plus_s(5.0), stop.end)), false),
        (Edit::Break(stop), false),
    ] {
        evening.labels = checked.clone();
        evening.edit(edit.clone()).unwrap();
        let keeps_the_models = evening.labels.stops.iter().any(|stop| stop.by.is_inferred() && !stop.drawn);
        assert_eq!([evening.labels.checked, keeps_the_models], [stays; 2], "{edit:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_edits_leave_a_file_that_reads_back_and_a_shift_that_shows_it(
        steps in prop::collection::vec((0..9_usize, 0..20_usize, -200.0..400.0_f64), 1..14)
    ) {
        let mut evening = Evening::new();
        for (kind, stop, seconds) in steps {
            let stops = evening.review().stops;
            let span = stops[stop % stops.len()].span;
            let (time, label) = (span.start.plus_s(seconds), Label::ALL[stop % 3]);
            let edits = [
                Edit::Label(span, label), Edit::MergeAcross(span), Edit::Split(span, time), Edit::Add(time, None),
                Edit::Move(span, Span::new(time, span.end)), Edit::Move(span, Span::new(span.start, time)),
                Edit::Break(span), Edit::Reopen,
            ];
            let before = evening.labels.clone();
            match edits.get(kind).map(|edit| (edit, evening.edit(edit.clone()))) {
                None => evening.check(),
                Some((Edit::Label(..) | Edit::Break(_) | Edit::Reopen, outcome)) => prop_assert_eq!(outcome, Ok(())),
                Some((_, Ok(()))) => prop_assert!(seconds.abs() < 2.0 || evening.labels != before),
                Some((_, Err(refusal))) => prop_assert!(refusal != EditError::NoSuchStop && evening.labels == before),
            }

            let (labels, shown) = (&evening.labels, evening.review().stops);
            prop_assert_eq!(&Labels::from_json(&labels.to_json()).unwrap(), labels);
            prop_assert!(labels.stops_on_duty().iter().all(|given| shown.contains(given)));
            prop_assert!(!labels.checked || evening.review().queue.is_empty());
        }
    }
}

#[test]
fn minutes_that_a_moved_edge_cuts_off_stay_a_stop_and_a_ride_does_not_become_one() {
    let mut evening = Evening::new();
    let (pickup, stops) = (evening.span(0), evening.review().stops.len());
    let stretched = Span::new(pickup.start.plus_s(-70.0), pickup.end);
    evening.edit(Edit::Move(pickup, stretched)).unwrap();
    evening.edit(Edit::Move(stretched, pickup)).unwrap();
    assert_eq!(evening.review().stops.len(), stops);

    let waiting_s = evening.review().analysis.report.totals.waiting_s;
    evening.edit(Edit::Move(pickup, Span::new(pickup.start.plus_s(200.0), pickup.end))).unwrap();
    let review = evening.review();
    assert_eq!(review.stops[0].span, Span::new(pickup.start, pickup.start.plus_s(200.0)));
    assert!(review.queue.contains(&0) && review.doubts[0][0] == Doubt::Redrawn);
    assert!((review.analysis.report.totals.waiting_s - waiting_s).abs() < 1.0);
}
