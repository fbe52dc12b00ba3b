//! Which shifts a report counts, and what it says of the others.

use doorstep_core::Label;
use doorstep_labels::{Labels, Source, TrueStop};

use crate::office::{Office, accel_csv, delivery, gps_csv, story};

#[test]
fn report_follows_the_labels_and_names_no_courier() {
    let office = Office::new();
    let mut corrected = office.add("<b>heron", &delivery(0, 300));
    office.add("<B>Heron ", &delivery(1, 300));
    office.add("swift", &delivery(1, 600));
    let before = office.count().unwrap().report.measured.as_ref().unwrap().all;

    let wait = office.folder.subject(&corrected).analyse(&corrected.labels).unwrap().report.stops[0].span;
    let stops = vec![TrueStop::new(wait, Label::Other, Source::Person)];
    corrected
        .save(
            Labels { checked: true, stops, ..corrected.labels.clone() },
            doorstep_folder::log::Via::Page,
            "staff",
        )
        .unwrap();
    let report = office.count().unwrap().report;
    assert_eq!(
        (
            report.measured.as_ref().unwrap().all.couriers,
            report.measured.as_ref().unwrap().all.hours.shifts,
            report.measured.as_ref().unwrap().checked.hours.shifts
        ),
        (2, 3, 1)
    );
    let (at_restaurants_s, idle_s) = (
        report.measured.as_ref().unwrap().all.hours.seconds.at_restaurant,
        report.measured.as_ref().unwrap().all.hours.seconds.idle,
    );
    assert!(
        (before.hours.seconds.at_restaurant - at_restaurants_s - wait.seconds()).abs() < 0.01
            && (idle_s - wait.seconds()).abs() < 0.01
    );
    let page = report.html(<_>::default()).to_lowercase();
    assert!(
        page.contains("2 unchecked shifts")
            && !["heron", "swift", "evening", "simulated"].iter().any(|word| page.contains(word))
    );
}

#[test]
fn mock_simulated_repeated_and_unreadable_shifts_are_left_out_and_the_page_says_so() {
    let office = Office::new();
    let kept = office.add("heron", &delivery(0, 600));
    office.add("heron", &delivery(0, 300));
    office.add("swift", &delivery(1, 300).iter().map(|fix| fix.with_mock(true)).collect::<Vec<_>>());
    let mut simulated = office.add("wren", &delivery(2, 300));
    simulated
        .save(Labels { simulated: true, ..Labels::default() }, doorstep_folder::log::Via::Page, "staff")
        .unwrap();
    office.add("rook", &delivery(3, 3000)[200..2000]);
    std::fs::copy(&kept.path, office.folder.path.join("z-copy.shift")).unwrap();
    std::fs::write(office.folder.path.join("broken.gpx"), "<gpx").unwrap();

    let counted = office.count().unwrap();
    assert_eq!((counted.report.measured.as_ref().unwrap().all.hours.shifts, counted.left_out.len()), (1, 6));
    assert!(counted.report.measured.as_ref().unwrap().all.hours.seconds.at_restaurant > 600.0);
    let page = counted.report.html(<_>::default());
    for reason in [
        "1 shift that could not be read",
        "mock positions",
        "simulator",
        "no pickup",
        "2 shifts that repeated",
    ] {
        assert!(page.contains(reason), "{reason}");
    }
}

#[test]
fn recording_that_was_altered_in_any_of_its_files_is_left_out() {
    type Alter = fn(String) -> String;
    let alterations: [(&str, Alter); 3] = [
        ("recording/gps.csv", |table| table.lines().take(600).collect::<Vec<_>>().join("\n")),
        ("recording/gps.csv", |table| table.replace("lon\n", "lon,accuracy\n").replace("0\n", "0,90\n")),
        ("recording/accel.csv", |_| String::new()),
    ];
    for (name, alter) in alterations {
        let office = Office::new();
        office.add("swift", &delivery(1, 300));
        office.receive("accel.csv", accel_csv(&story(0, 300)));
        office
            .add_all("heron", &[office.receive("gps.csv", gps_csv(&delivery(0, 300), 7))])
            .remove(0)
            .unwrap();
        office.copy_in("recording/notes.txt", "It rained.");
        assert_eq!(office.count().unwrap().report.measured.as_ref().unwrap().all.hours.shifts, 2);
        office.copy_in(name, alter(std::fs::read_to_string(office.folder.path.join(name)).unwrap()));
        let report = office.count().unwrap().report;
        assert!(
            report.measured.as_ref().unwrap().all.hours.shifts == 1
                && report.html(<_>::default()).contains("1 shift that had been altered")
        );
    }
}

#[test]
fn shifts_with_no_pseudonym_are_no_courier() {
    let office = Office::new();
    for (day, courier) in (0..).zip(["", " ", "\u{a0}", "\u{200b}"]) {
        office.add(courier, &delivery(day, 300));
    }
    let page = || office.count().unwrap().report.html(<_>::default());
    assert!(
        page().contains("an unknown number of couriers spent")
            && page().contains("4 of 4 shifts</b>: No pseudonym")
    );
    for (day, courier) in (4..).zip(["blue heron", "Blue  Heron", "swift", "wren", "rook"]) {
        office.add(courier, &delivery(day, 300));
    }
    assert!(page().contains("at least 4 couriers spent"));
    assert_eq!(office.count().unwrap().report.measured.unwrap().all.margins, None);
}

#[test]
fn other_tables_are_no_shifts_and_a_pair_copied_in_by_hand_is_one() {
    let office = Office::new();
    office.copy_in("wolt-times.csv", "Pickup;Delivery\n18:04;18:21\n");
    office.copy_in("settings.json", "{\"colour\": 1}");
    office.copy_in("gps (1).csv", gps_csv(&delivery(0, 300), 7));
    office.copy_in("accel (1).csv", accel_csv(&story(0, 300)));
    let counted = office.count().unwrap();
    assert_eq!((counted.report.measured.as_ref().unwrap().all.hours.shifts, counted.left_out.len()), (1, 0));
    assert!(
        !counted.report.html(<_>::default()).contains("accelerometer")
            && counted.report.html(<_>::default()).contains("Written on")
    );
    assert_eq!(
        counted.remarks.iter().filter(|remark| remark.to_string().starts_with("Not a shift")).count(),
        2
    );
}
