//! Shifts of hours, which are surveyed in sections and can be surveyed as they grow.

use doorstep_core::map::Map;
use doorstep_core::report::{Activity, GapReason, Report};
use doorstep_core::track::{Gap, Track};
use doorstep_core::{
    Correction, Fix, Given, Label, LatLon, Model, MotionSecond, Progress, Recording, Span, analyze,
};
use doorstep_tests::{Phone, Story, ride};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::check::{
    BUNDLED, TINY, TINY_MAP_FILE, assert_sound, at, cases, corrected, has_stops_of, report, spans_of,
    stop_spans,
};

/// Two and a half hours, with a ride under way at each whole hour.
fn rounds() -> Story {
    (0..19).fold(ride(1000.0), |story, round| {
        story.call_at_door(10.0, 100 + 140 * (round % 2)).turn(100.0).ride(1500.0)
    })
}

#[test]
fn cuts_add_no_stop_and_lose_no_fix_or_metre() {
    let story = rounds();
    for interval_s in [1, 5] {
        let recording = Phone { interval_s, ..Phone::GOOD }.record(&story);
        let (report, track) = (report(&recording), Track::new(&recording).unwrap());
        has_stops_of(&story, &report, 20.0).unwrap();
        assert_eq!(
            (report.fixes.used, report.fixes.jumped),
            (track.points.len(), recording.fixes().len() - track.points.len())
        );
        assert!((report.totals.distance_m / 29_500.0 - 1.0).abs() < 0.02, "{}", report.totals.distance_m);
    }
}

#[test]
fn position_that_jumps_about_is_no_ride_to_cut_a_stop_at() {
    let story = ride(1000.0).stand(1500).ride(1000.0).stand(1300).ride(1000.0).stand(900).ride(1000.0);
    let fixes = Phone { accuracy: false, speed: false, ..Phone::GOOD }.fixes(&story);
    // How far north the position lies, in turns of five seconds.
    for turns in [[0.0015, 0.0, 0.0015], [0.0016, 0.0032, 0.0]] {
        let mut recording = Recording::default();
        for (second, fix) in fixes.iter().enumerate() {
            let (place, north) =
                (fix.place().unwrap(), turns.get(second.wrapping_sub(3703) / 5).unwrap_or(&0.0));
            recording.push_fix(Fix::new(fix.time(), LatLon::new(place.lat + north, place.lon)));
        }
        let spans = stop_spans(&report(&recording));
        assert!(spans.iter().any(|stop| stop.start < at(3650.0) && stop.end > at(3800.0)), "{spans:?}");
    }
}

#[test]
fn time_off_duty_and_a_given_stop_stay_whole_across_the_hours() {
    let (recording, span) = (Phone::GOOD.record(&rounds()), Span::new(at(3000.0), at(8000.0)));
    let off_duty = corrected(&recording, &BUNDLED, &[Correction::OffDuty(span)]);
    assert_eq!(spans_of(&off_duty, Activity::OffDuty), [span]);
    assert!(
        stop_spans(&corrected(&recording, &BUNDLED, &[Correction::Stop(span, Label::Other)])).contains(&span)
    );
}

#[test]
fn label_for_one_stop_moves_no_other() {
    let recording = Phone::GOOD.record(&rounds());
    let spans = stop_spans(&report(&recording));
    for &span in &spans {
        assert_eq!(
            stop_spans(&corrected(&recording, &BUNDLED, &[Correction::Stop(span, Label::Other)])),
            spans
        );
    }
}

/// What can happen between two looks at a running shift. The numbers are seconds since its start.
#[derive(Clone, Debug)]
enum Change {
    GoesOn(usize),
    LateFix(usize),
    LateMotion(usize),
    Outage(usize),
    Correction(usize, Option<Label>),
    Model,
    Map,
}

fn changes() -> impl Strategy<Value = Vec<Change>> {
    let label = prop_oneof![Just(None), Just(Some(Label::Restaurant))];
    let change = prop_oneof![
        3 => (1..1500_usize).prop_map(Change::GoesOn),
        1 => (0..4000_usize).prop_map(Change::LateFix),
        1 => (0..4000_usize).prop_map(Change::LateMotion),
        1 => Just(Change::Outage(HOLE.start)),
        1 => (0..5000_usize, label).prop_map(|(second, label)| Change::Correction(second, label)),
        1 => Just(Change::Model),
        1 => Just(Change::Map),
    ];
    vec(change, 8..14)
}

/// These seconds, in the first stop, have no fixes.
const HOLE: std::ops::Range<usize> = 230..260;

fn analysed(
    recording: &Recording,
    model: &Model,
    map: Option<&Map>,
    progress: Option<&Progress>,
) -> (Report, String) {
    let analysis = analyze(recording, model, map, Given { progress, ..Given::NOTHING }).unwrap();
    assert_sound(&analysis.report);
    (analysis.report, format!("{:?}", analysis.stops))
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn progress_never_changes_a_result(changes in changes()) {
        let (whole, map) = (Phone::GOOD.record(&rounds()), Map::from_bytes(TINY_MAP_FILE).unwrap());
        let (mut recording, progress) = (Recording::default(), Progress::default());
        let (mut now, mut is_tiny, mut has_map) = (0, false, false);
        for change in [Change::GoesOn(4500)].into_iter().chain(changes) {
            let from = |second: usize, seconds: f64| Span::new(at(second as f64), at(second as f64 + seconds));
            match change {
                Change::GoesOn(seconds) => {
                    let until = whole.motion().len().min(now + seconds);
for second in std::mem::replace(&mut now, until)..until {
                        whole.fixes().get(second).filter(|_| !HOLE.contains(&second)).into_iter().for_each(|&fix| recording.push_fix(fix));
                        recording.push_motion(whole.motion()[second]);
                    }
                }
                Change::LateFix(second) => {
                    let place = whole.fixes()[second + 3].place().unwrap();
                    recording.push_fix(Fix::new(whole.fixes()[second].time(), place).with_accuracy_m(Some(1.0)));
                }
                Change::LateMotion(second) => {
                    for old in &whole.motion()[second..second + 100] {
                        recording.push_motion(MotionSecond::from_parts(old.to_parts().0, [0; 4]));
                    }
                }
                Change::Outage(second) => recording.push_outage(Gap { span: from(second, 20.0), reason: GapReason::LocationOff }),
                Change::Correction(second, label) => {
                    let span = from(second, 200.0);
                    recording.said.corrections.push(label.map_or(Correction::OffDuty(span), |label| Correction::Stop(span, label)));
                }
                Change::Model => is_tiny = !is_tiny,
                Change::Map => has_map = !has_map,
            }
            let (model, map) = (if is_tiny { &*TINY } else { &*BUNDLED }, has_map.then_some(&map));
            prop_assert!(analysed(&recording, model, map, Some(&progress)) == analysed(&recording, model, map, None));
        }
    }
}
