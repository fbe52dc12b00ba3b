//! Each pseudonym's memory of places, and what stays out of a report until a person has looked.

use doorstep_core::{Fix, Label, Time};
use doorstep_folder::ShiftFile;
use doorstep_labels::{Labels, Source, TrueStop};
use doorstep_tests::{Phone, START_S, Story, ride, walk};

use crate::office::{Office, delivery};

fn on(day: u32, story: Story) -> Vec<Fix> {
    Phone::GOOD.fixes(&story.starting_at(Time::from_unix_s(START_S + 86_400.0 * f64::from(day))))
}

/// The tiny model does not take its first stop for the quick pickup that it is.
fn stacked_orders(day: u32) -> Vec<Fix> {
    let story = ride(500.0).call_at_door(10.0, 60).ride(1000.0).call_at_door(10.0, 300).ride(900.0);
    on(day, story.call_at_door(10.0, 60).ride(300.0))
}

fn label_first_stop(office: &Office, shift: &mut ShiftFile, label: Label, by: Source) {
    let span = office.folder.subject(shift).analyse(&shift.labels).unwrap().report.stops[0].span;
    shift
        .save(
            Labels { stops: vec![TrueStop::new(span, label, by)], ..shift.labels.clone() },
            doorstep_folder::log::Via::Page,
            "staff",
        )
        .unwrap();
}

/// For each shift, by name, whether its first stop is a pickup. One shift at a time, it is the same.
fn pickups(office: &Office) -> Vec<bool> {
    let folder = &office.folder;
    let is_pickup = |shift: &doorstep_folder::ShiftFile, places: &doorstep_core::KnownPlaces| {
        assert_eq!(&folder.places_before(shift).unwrap(), places);
        let report = folder.subject(shift).knowing(places).analyse(&shift.labels).unwrap().report;
        Ok(report.stops[0].label == Label::Restaurant)
    };
    folder.in_turn("pickups", &|| (), is_pickup).unwrap().into_iter().map(|(_, it)| it.unwrap()).collect()
}

#[test]
fn persons_label_helps_that_couriers_later_shifts_until_its_shift_is_removed() {
    let office = Office::new();
    let mut corrected = office.add("Heron", &stacked_orders(1));
    for (courier, day) in [("heron ", 2), ("heron", 0), ("swift", 3), ("", 4)] {
        office.add(courier, &stacked_orders(day));
    }
    assert_eq!(pickups(&office), [false; 5]);
    label_first_stop(&office, &mut corrected, Label::Restaurant, Source::Model);
    assert_eq!(pickups(&office), [false, false, false, false, true], "a model's label is nobody's word");
    label_first_stop(&office, &mut corrected, Label::Restaurant, Source::Person);
    assert_eq!(pickups(&office), [true, false, false, false, true]);
    office.folder.remove(&corrected.name()).unwrap();
    assert_eq!(pickups(&office), [false; 4]);
}

#[test]
fn night_with_the_logger_left_on_is_not_time_between_orders() {
    let office = Office::new();
    let story = ride(500.0).call_at_door(10.0, 300).ride(1000.0).call_at_door(10.0, 60).ride(500.0);
    office.add("heron", &on(0, story.stand(10 * 3600)));
    let seconds = office.count().unwrap().report.measured.as_ref().unwrap().all.hours.seconds;
    assert!(seconds.at_restaurant > 300.0 && seconds.idle == 0.0 && seconds.unknown > 35_900.0);
}

#[test]
fn stroll_is_left_out_until_it_is_checked() {
    let office = Office::new();
    office.add("heron", &delivery(0, 300));
    let mut stroll = office.add("swift", &on(1, walk(200.0).stand(300).walk(300.0).stand(100).walk(200.0)));
    let counted = office.count().unwrap();
    assert_eq!(counted.report.measured.as_ref().unwrap().all.hours.shifts, 1);
    assert!(counted.report.html(<_>::default()).contains("1 shift that did not look like delivery work"));
    stroll
        .save(Labels { checked: true, ..stroll.labels.clone() }, doorstep_folder::log::Via::Page, "staff")
        .unwrap();
    assert_eq!(office.count().unwrap().report.measured.as_ref().unwrap().all.hours.shifts, 2);
}
