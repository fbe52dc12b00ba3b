//! Which stops are put to a person, and what is said about them.

use std::collections::BTreeSet;

use doorstep_core::map::Map;
use doorstep_core::{Label, Press};
use doorstep_labels::Labels;
use doorstep_review::{Doubt, Edit, Subject, reasons};
use doorstep_simulate::City;

use crate::evening::Evening;

#[test]
fn press_against_the_label_comes_first() {
    let mut evening = Evening::new();
    evening.label(3, Label::Restaurant);
    for (stop, label) in [(3, Label::Customer), (4, Label::Restaurant)] {
        let time = evening.span(stop).start.plus_s(20.0);
        evening.recording.push_press(Press { time, label });
    }
    let review = evening.review();
    assert_eq!((review.queue[0], review.doubts[4][0]), (4, Doubt::PressDisagrees));
    assert!(review.doubts[3] == [Doubt::PressDisagrees] && !review.queue.contains(&3));
}

#[test]
fn overruling_a_confident_label_puts_every_other_visit_in_doubt() {
    let mut evening = Evening::new();
    assert_eq!(evening.review().queue.len(), 3);
    evening.label(4, Label::Other);
    let review = evening.review();
    assert!(
        [0, 2]
            .iter()
            .all(|&stop| review.queue.contains(&stop) && review.doubts[stop] == [Doubt::WrongElsewhere])
    );
}

#[test]
fn reason_is_what_the_model_went_by_and_nothing_else() {
    let evening = Evening::new();
    let given = reasons(&evening.review().analysis, &evening.model, 0);
    assert!(
        matches!(&given[..], [only] if only.text.to_string().starts_with("It lasted 5 min") && only.weight > 0.5),
        "{given:?}"
    );
}

#[test]
fn four_hours_give_a_short_queue_with_doubts_first_and_confident_stops_among_them() {
    let (map, model) =
        (Map::from_bytes(doorstep_fixtures::HELSINKI_MAP).unwrap(), doorstep_models::bundled().unwrap());
    let recording = City::new(&map).unwrap().shift(5, 4.0).recording();
    let subject = Subject {
        recording: &recording,
        places: doorstep_core::KnownPlaces::NONE,
        model: &model,
        map: Some(&map),
        is_audited: false,
    };
    let review = subject.review(&Labels::default()).unwrap();
    let is_doubtful: Vec<_> = review.queue.iter().map(|&stop| !review.doubts[stop].is_empty()).collect();
    assert!(2 * review.queue.len() < review.stops.len() && is_doubtful[0], "{is_doubtful:?}");
    assert!(is_doubtful.windows(2).any(|pair| pair == [false, true]), "{is_doubtful:?}");

    let spot_check = review.stops[review.queue[is_doubtful.iter().position(|doubt| !doubt).unwrap()]];
    let labels = Edit::Label(spot_check.span, spot_check.label).apply(&subject, &Labels::default()).unwrap();
    // The answer may settle a neighbour's doubt. Every other stop stays in the queue, and none joins it.
    let after = subject.review(&labels).unwrap();
    let is_settled = |stop: usize| !review.doubts[stop].is_empty() && after.doubts[stop].is_empty();
    let open = review.queue.iter().filter(|&&stop| review.stops[stop] != spot_check && !is_settled(stop));
    assert_eq!(BTreeSet::from_iter(&after.queue), open.collect());
}
