//! Which shifts a report counts, and what it says of the others.

use doorstep_core::Label;
use doorstep_labels::{Labels, Source, TrueStop};

use crate::office::{Office, delivery};

#[test]
fn report_follows_the_labels_and_names_no_courier() {
    let office = Office::new();
    let mut corrected = office.add("<b>heron", &delivery(0, 300));
    office.add("<B>Heron ", &delivery(1, 300));
    office.add("swift", &delivery(1, 600));
    let before = office.folder.count(&|| ()).unwrap().report.all;

    let wait = office.folder.subject(&corrected).analyse(&corrected.labels).unwrap().report.stops[0].span;
    let stops = vec![TrueStop::new(wait, Label::Other, Source::Person)];
    corrected.save(Labels { checked: true, stops, ..corrected.labels.clone() }).unwrap();
    let report = office.folder.count(&|| ()).unwrap().report;
    assert_eq!((report.all.couriers, report.all.hours.shifts, report.checked.hours.shifts), (2, 3, 1));
    let [_, at_restaurants_s, idle_s, _] = report.all.hours.parts_s;
    assert!(
        (before.hours.parts_s[1] - at_restaurants_s - wait.seconds()).abs() < 0.01
            && (idle_s - wait.seconds()).abs() < 0.01
    );
    let page = report.html().to_lowercase();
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
    simulated.save(Labels { simulated: true, ..Labels::default() }).unwrap();
    office.add("rook", &delivery(3, 3000)[200..2000]);
    std::fs::copy(&kept.path, office.folder.path.join("z-copy.shift")).unwrap();
    std::fs::write(office.folder.path.join("broken.gpx"), "<gpx").unwrap();

    let counted = office.folder.count(&|| ()).unwrap();
    assert_eq!((counted.report.all.hours.shifts, counted.left_out.len()), (1, 6));
    assert!(counted.report.all.hours.parts_s[1] > 600.0);
    let page = counted.report.html();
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
