//! The scores of whole shifts, with a tiny model that labels by length alone.

use doorstep_core::Label::{self, Customer, Other, Restaurant};
use doorstep_core::gait::Gait;
use doorstep_core::{Model, Span};
use doorstep_labels::{Labels, Source, TrueGait, TrueStop};
use doorstep_learn::evaluate::{Scores, score};
use doorstep_learn::{Condition, LabelledShift, LearnError};
use doorstep_tests::{Phone, Sky, Story, ride};

use crate::metrics::assert_near;

fn shift(story: &Story, truth: &[Label]) -> LabelledShift<'static> {
    let stops = story
        .stops()
        .into_iter()
        .zip(truth)
        .map(|(span, &label)| TrueStop::new(span, label, Source::Person))
        .collect();
    let labels = Labels { stops, checked: true, ..Labels::default() };
    LabelledShift::new("story".into(), Phone::GOOD.record(story), labels, None)
}

fn scored(shifts: &[LabelledShift]) -> Result<Scores, LearnError> {
    let model = Model::from_bytes(include_bytes!("../../../../fixtures/formats/v1.model")).unwrap();
    score(shifts, &model, Condition::AS_RECORDED)
}

/// The tiny model sees a pickup of 600 s and a hand-over of 100 s.
fn delivery() -> Story {
    ride(500.0).stand(600).ride(2000.0).stand(100).ride(500.0)
}

/// Edges are a few seconds off, which is a hundredth or two of these times.
#[track_caller]
fn assert_about(found: Option<f64>, expected: f64) {
    assert!((found.unwrap() - expected).abs() < 0.03, "{found:?} is not about {expected}");
}

#[test]
fn right_labels_score_full_marks() {
    let scores = scored(&[shift(&delivery(), &[Restaurant, Customer])]).unwrap();
    for outcome in [scores.before_rules, scores.after_rules] {
        assert_near(outcome.labels.macro_f1, 1.0);
        assert_about(outcome.delivery.total, 0.0);
        assert_about(outcome.waiting.per_shift, 0.0);
    }
    assert_eq!((scores.gait_accuracy, scores.quick_hand_overs_found), (None, None));
}

#[test]
fn errors_of_time_cancel_in_the_total_but_not_for_each_shift() {
    // Both are found to wait 600 s. In truth one waits 400 s and the other 800 s.
    let mut shifts = [(); 2].map(|()| shift(&delivery(), &[Restaurant, Customer]));
    for (shift, true_s) in shifts.iter_mut().zip([400.0, 800.0]) {
        let pickup = &mut shift.labels.stops[0].span;
        pickup.end = pickup.start.plus_s(true_s);
    }
    let waiting = scored(&shifts).unwrap().after_rules.waiting;
    assert_about(waiting.total, 0.0);
    assert_about(waiting.per_shift, f64::midpoint(0.5, 0.25));
}

#[test]
fn shift_with_no_true_delivery_has_no_share_of_error() {
    let outcome = scored(&[shift(&delivery(), &[Other, Other])]).unwrap().after_rules;
    assert_eq!((outcome.delivery.total, outcome.delivery.per_shift), (None, None));
}

#[test]
fn interval_runs_from_the_worse_shift_to_the_better() {
    let (right, wrong) = ([Restaurant, Customer], [Customer, Restaurant]);
    let shifts = [right, wrong, right, wrong].map(|truth| shift(&delivery(), &truth));
    let labels = scored(&shifts).unwrap().after_rules.labels;
    assert_near(labels.macro_f1, 0.5);
    assert_near(labels.macro_f1_interval.unwrap()[0], 0.0);
    assert_near(labels.macro_f1_interval.unwrap()[1], 1.0);
}

#[test]
fn quick_hand_over_in_a_gap_counts_as_missed_and_the_gap_as_unknown() {
    let lost = ride(500.0).stand(28).ride(500.0).under(Sky::Silent).ride(500.0).stand(28).ride(500.0);
    let scores = scored(&[shift(&lost.under(Sky::Open).ride(500.0), &[Customer; 2])]).unwrap();
    assert_eq!(scores.quick_hand_overs_found, Some(0.5));
    // A ride of 500 m takes about 106 s.
    assert_about(Some(scores.unknown_share), (2.0 * 106.0 + 28.0) / (5.0 * 106.0 + 56.0));
}

#[test]
fn gait_accuracy_is_a_share_of_the_labelled_time_and_takes_halted_for_standing() {
    // With no drift, the tiny model finds standing throughout the stop.
    let story = ride(500.0).under(Sky::Frozen).stand(600).under(Sky::Open).ride(500.0);
    let mut shift = shift(&story, &[Restaurant]);
    let pickup = shift.labels.stops[0].span;
    let turn = pickup.start.plus_s(450.0);
    shift.labels.gaits = vec![
        TrueGait { span: Span::new(pickup.start, turn), gait: Gait::Halted },
        TrueGait { span: Span::new(turn, pickup.end), gait: Gait::Riding },
    ];
    assert_about(scored(&[shift]).unwrap().gait_accuracy, 0.75);
}

#[test]
fn no_shifts_are_refused() {
    assert!(matches!(scored(&[]), Err(LearnError::NoShifts)));
}

#[test]
fn poorer_condition_takes_away_what_it_names() {
    let full = Phone::GOOD.record(&delivery());
    assert!(Condition::AS_RECORDED.apply(&full, None).0 == full);
    let (poorer, _) = Condition {
        accelerometer: false,
        map: false,
        readings: false,
        interval_s: 5.0,
        ..Condition::AS_RECORDED
    }
    .apply(&full, None);
    assert_eq!((poorer.motion().len(), poorer.fixes().len()), (0, full.fixes().len().div_ceil(5)));
    assert!(poorer.fixes().iter().all(|fix| fix.accuracy_m().or(fix.speed_mps()).is_none()));
}
