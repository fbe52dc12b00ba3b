//! Each metric against a case worked by hand.

use doorstep_core::Label::{Customer, Other, Restaurant};
use doorstep_core::report::Probabilities;
use doorstep_core::{Span, Time};
use doorstep_labels::{Source, TrueStop, same_stop};
use doorstep_learn::evaluate::{Confusion, Detection, Soundness};

fn span((start_s, end_s): (u32, u32)) -> Span {
    Span::new(Time::from_unix_s(start_s.into()), Time::from_unix_s(end_s.into()))
}

#[track_caller]
pub fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-6, "{found} is not {expected}");
}

#[test]
fn same_stop_needs_more_than_half_of_the_union() {
    let found = [(0, 100), (0, 51), (0, 50), (40, 140), (0, 200), (100, 200)];
    assert_eq!(
        found.map(|stop| same_stop(span(stop), span((0, 100)))),
        [true, true, false, false, false, false]
    );
}

#[test]
fn detection_counts_found_missed_invented_split_and_merged() {
    let visits = [(0, 100), (200, 300), (400, 440), (460, 500), (600, 700)].map(span);
    // The first is found, the second split, the next two merged and the last missed. Then a true halt and a false one.
    let stops = [(4, 110), (200, 240), (260, 300), (400, 500), (805, 830), (900, 920)].map(span);
    let mut counts = Detection::default();
    counts.add(&stops, &visits, &[span((800, 830))]);
    let expected = Detection {
        stops: 6,
        other_true_stops: 1,
        found: 1,
        missed: 4,
        invented: 4,
        split: 1,
        merged: 1,
        edge_errors_s: 14.0,
    };
    assert_eq!(counts, expected);
    assert_near(counts.f1(), 0.2);
    assert_near(counts.split_share(), 0.2);
    assert_near(counts.edge_error_s(), 7.0);
    assert_near(counts.stops_per_true_stop(), 1.0);
}

#[test]
fn confusion_counts_missed_and_invented_visits_as_errors() {
    let stop = |(start_s, label)| TrueStop::new(span((start_s, start_s + 50)), label, Source::Person);
    let truth = [(0, Restaurant), (100, Customer), (200, Restaurant), (300, Customer), (400, Other)];
    let given = [(0, Restaurant), (100, Customer), (200, Customer), (400, Other), (500, Restaurant)];
    let confusion = Confusion::of_shift(&truth.map(stop), &given.map(stop));
    assert_eq!(confusion, Confusion([[1, 1, 0, 0], [0, 1, 0, 1], [1, 0, 1, 0]]));
    assert_near(confusion.accuracy(), 0.5);
    assert_near(confusion.f1(Customer).unwrap(), 0.5);
    assert_near(confusion.macro_f1(), (0.5 + 0.5 + 2.0 / 3.0) / 3.0);
}

#[test]
fn label_that_never_occurs_has_no_f1_and_is_left_out_of_the_mean() {
    let confusion = Confusion([[0; 4], [0, 3, 0, 0], [0, 0, 2, 0]]);
    assert_eq!(confusion.f1(Restaurant), None);
    assert_near(confusion.macro_f1(), 1.0);
}

#[test]
fn ranking_counts_a_tie_as_half_and_calibration_weighs_each_stop() {
    let stops = [(Restaurant, 0.95), (Restaurant, 0.75), (Other, 0.75), (Other, 0.05)];
    let view =
        |(truth, restaurant)| (truth, Probabilities { restaurant, customer: 0.0, other: 1.0 - restaurant });
    let soundness = Soundness::new(&stops.map(view));
    assert_eq!(soundness.roc_auc, [Some(3.5 / 4.0), None, Some(3.5 / 4.0)]);
    let bins: Vec<_> = soundness.calibration.iter().map(|bin| (bin.stops, bin.accuracy)).collect();
    assert_eq!(bins, [(2, 0.5), (2, 1.0)]);
    assert_near(soundness.calibration_error, (2.0 * 0.25 + 2.0 * 0.05) / 4.0);
}
