//! The memory of places, long stays, and days that are no delivery work.

use std::fs;

use doorstep_core::map::OsmId;
use doorstep_core::report::{Activity, GapReason};
use doorstep_core::{Correction, Identity, Label, Time};
use doorstep_store::{ShiftId, UploadState};
use doorstep_tests::{START_S, Story, ride, stand, walk};

use crate::app::{App, TINY_MAP, delivery};

/// The tiny model takes its first stop, which is a quick pickup, for a hand-over or for nothing.
pub fn on_day(day: u32) -> Story {
    let story = ride(500.0).call_at_door(10.0, 60).ride(1000.0).call_at_door(10.0, 300).ride(900.0);
    story
        .call_at_door(10.0, 60)
        .ride(300.0)
        .starting_at(Time::from_unix_s(START_S + 86_400.0 * f64::from(day)))
}

fn first_label(app: &mut App, id: ShiftId) -> Label {
    app.report(id).report.stops[0].label
}

pub fn correct_first_stop(app: &mut App, id: ShiftId) {
    let span = app.report(id).report.stops[0].span;
    app.store().correct(id, Correction::Stop(span, Label::Restaurant)).unwrap();
}

#[test]
fn correction_helps_later_shifts_and_no_earlier_one_until_it_is_undone_or_deleted() {
    let mut app = App::new(on_day(0));
    let [earlier, corrected, later] = [0, 1, 2].map(|day| app.work(on_day(day)));
    let before = [earlier, later].map(|id| (app.report(id), app.listing(id)));
    assert_ne!(first_label(&mut app, later), Label::Restaurant);

    correct_first_stop(&mut app, corrected);
    assert_eq!((app.report(earlier), app.listing(earlier)), before[0]);
    for _ in ["as it runs", "after a restart"] {
        assert_eq!(first_label(&mut app, later), Label::Restaurant);
        assert_eq!(app.listing(later).totals, app.report(later).report.totals);
        app.kill();
    }
    app.store().undo_correction(corrected).unwrap();
    assert_eq!((app.report(later), app.listing(later)), before[1]);

    correct_first_stop(&mut app, corrected);
    assert_ne!(app.listing(later), before[1].1);
    app.store().delete(corrected).unwrap();
    assert_eq!((app.report(later), app.listing(later)), before[1]);
}

#[test]
fn damaged_or_missing_cache_of_places_is_made_anew() {
    let mut app = App::new(on_day(0));
    let [first, second] = [0, 1].map(|day| app.work(on_day(day)));
    correct_first_stop(&mut app, first);
    let (expected, path) = (app.report(second), app.file(first, "places.bin"));
    let whole = fs::read(&path).unwrap();
    let flipped = whole.iter().enumerate().map(|(at, byte)| byte ^ u8::from(at == 60)).collect();
    for content in [Vec::new(), whole[..whole.len() / 2].to_vec(), flipped] {
        app.kill();
        fs::write(&path, content).unwrap();
        assert_eq!(app.report(second), expected);
    }
}

#[test]
fn choice_of_a_restaurant_names_the_pickup_and_is_undone_as_a_correction() {
    let mut app = App::new(delivery());
    app.store().install_map(TINY_MAP).unwrap();
    let id = app.work(stand(300).ride(900.0).stand(100).ride(300.0));
    let span = app.report(id).report.stops[0].span;
    let near = app.store().restaurants_near(id, span).unwrap();
    assert_eq!((near[0].id, near[0].name.as_str()), (OsmId::Node(1), "Pizzeria"));
    assert_eq!(app.journal(id)[8], 1);

    let mut name_after =
        |chosen| app.store().choose_restaurant(id, span, chosen).unwrap().report.stops[0].name.clone();
    assert_eq!(name_after(Identity::Mapped(OsmId::Way(2))).as_deref(), Some("Café Ö"));
    assert_eq!(name_after(Identity::Unmapped), None);
    app.kill();
    assert_eq!(app.store().undo_correction(id).unwrap().report.stops[0].name.as_deref(), Some("Café Ö"));
    assert_eq!(app.journal(id)[8], 2);
}

#[test]
fn long_stay_is_unknown_and_the_union_is_not_told_why() {
    let mut app = App::new(delivery());
    app.batch_s = 60;
    let id = app.work(delivery().stand(4000).ride(900.0).stand(300).ride(900.0).stand(100).ride(200.0));
    let shift = app.report(id);
    let unknown = |timeline: &[doorstep_core::report::Period]| -> Vec<_> {
        timeline
            .iter()
            .filter(|period| period.activity == Activity::Unknown)
            .map(|period| period.reason)
            .collect()
    };
    assert_eq!(unknown(&shift.report.timeline), [Some(GapReason::LongStay)]);
    assert_eq!(unknown(&shift.summary().unwrap().timeline), [None]);
}

#[test]
fn stroll_is_in_no_total_and_is_not_uploaded_until_the_courier_labels_a_visit() {
    let mut app = App::new(delivery());
    let id = app.work(walk(200.0).stand(300).walk(300.0).stand(100).walk(200.0));
    assert_eq!((app.listing(id).counts, app.listing(id).upload), (false, UploadState::NotReady));
    assert_eq!(app.store().totals_by_week().unwrap(), []);

    correct_first_stop(&mut app, id);
    assert_eq!((app.listing(id).counts, app.listing(id).upload), (true, UploadState::Waiting));
    assert_eq!(app.store().totals_by_week().unwrap()[0].deliveries, 1);
}
