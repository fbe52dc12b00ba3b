//! `fixtures`, `train` and `report` on a folder.

use std::fs;

use doorstep_fixtures::{SAMPLE_LABELS, SAMPLE_SHIFT};

use crate::desk::{Desk, assert_says};

/// The folder `shifts` with a map, the sample shift checked, and `ride.csv` unchecked.
fn with_folder() -> Desk {
    let desk = Desk::new();
    desk.write("shifts/helsinki.map", doorstep_fixtures::HELSINKI_MAP);
    desk.write("sample.zip", SAMPLE_SHIFT);
    desk.write("sample.zip.labels.json", SAMPLE_LABELS);
    desk.out("fixtures add shifts sample.zip --courier heron");
    desk.out("fixtures add shifts ride.csv --courier swift --platform Pedal");
    desk
}

#[test]
fn repositorys_fixtures_are_valid_and_replay_unchanged() {
    let desk = Desk::new();
    let outcome =
        desk.run_with(["fixtures", "check", concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures")]);
    assert_eq!(outcome.code, Some(0), "{}", outcome.errors);
    assert_says(&outcome.out, &["sample-shift.zip: unchanged", ": 0 changed", "Wrong stops in"]);
    assert!(!outcome.out.contains("No replay is kept"), "{}", outcome.out);
}

#[test]
fn check_shows_what_a_model_changes_until_that_is_accepted() {
    let desk = with_folder();
    let changed = desk.out("fixtures check shifts --model tiny.model");
    assert_says(
        &changed,
        &["sample.zip: changed", " becomes ", "Waiting at restaurants: ", "Wrong stops in 1 checked shift"],
    );
    assert_says(&desk.out("fixtures check shifts"), &[": 0 changed", "It is not checked."]);
    desk.out("fixtures check shifts --model tiny.model --accept");
    assert_says(&desk.out("fixtures check shifts --model tiny.model"), &[": 0 changed"]);
}

#[test]
fn check_names_every_fault_of_a_folder() {
    let desk = with_folder();
    desk.write("shifts/ride.csv", desk.read("ride.csv").lines().take(300).collect::<Vec<_>>().join("\n"));
    desk.write("shifts/gone.gpx.labels.json", SAMPLE_LABELS);
    desk.write("shifts/twin.zip", SAMPLE_SHIFT);
    desk.write("shifts/typed.csv", desk.read("ride.csv"));
    desk.write("shifts/typed.csv.labels.json", "{\"version\": 2,");
    let faults = [
        "not those that were added",
        "gone.gpx: the recording is missing",
        "same recording as",
        "not a labels file",
        "4 of 5",
    ];
    assert_says(&desk.refusal("fixtures check shifts"), &faults);
}

#[test]
fn anonymous_copy_can_be_analysed_and_replaces_nothing() {
    let desk = with_folder();
    assert_says(
        &desk.out("fixtures anonymise shifts/sample.zip -o bug.shift"),
        &["bug.shift and its labels"],
    );
    assert!(desk.json("analyze bug.shift")["start"].as_str().unwrap().starts_with("2001-"));
    assert!(!desk.read("bug.shift.labels.json").contains("heron"));
    assert_says(&desk.refusal("fixtures anonymise ride.csv -o bug.shift"), &["exists"]);
}

#[test]
fn training_a_folder_keeps_the_model_with_its_card_and_page_and_does_not_start_to_use_it() {
    let desk = with_folder();
    let outcome = desk.run("train shifts");
    assert_says(&outcome.out, &["1 checked shift (1 of them simulated)", "Too few shifts to tell"]);
    assert_says(&outcome.errors, &["is not checked: shifts", "ride.csv"]);
    let id = outcome.out.split(' ').nth(2).unwrap();
    assert_says(&desk.read(&format!("shifts/models/{id}.model.md")), &[id, "1 checked shift", "Limits"]);
    assert_says(
        &desk.read(&format!("shifts/models/{id}.model.html")),
        &["Too few shifts to tell", "Simulated"],
    );
    assert_eq!(desk.json(&format!("analyze --model shifts/models/{id}.model ride.csv"))["model"], id);
    assert!(!desk.path("shifts/current.model").exists());
}

#[test]
fn report_is_written_into_the_folder_and_an_empty_one_is_refused() {
    let desk = with_folder();
    assert_says(&desk.out("report shifts"), &["1 courier, 1 shift", "Waiting between orders"]);
    assert_says(
        &desk.read("shifts/doorstep-report.html"),
        &["How this was measured", "came from a simulator"],
    );
    fs::create_dir(desk.path("empty")).unwrap();
    assert_says(&desk.refusal("report empty"), &["no shift here"]);
    desk.write("empty/broken.csv", "a,b\n1,2\n");
    assert_says(&desk.refusal("report empty"), &["no shift here", "broken.csv"]);
}

#[test]
fn simulated_shift_is_known_without_its_labels() {
    let desk = with_folder();
    desk.out("simulate --map helsinki.map --shifts 1 --hours 0.5 -o phone");
    fs::remove_file(desk.path("phone/shift-1-001.labels.json")).unwrap();
    desk.out("fixtures add shifts phone/shift-1-001/gps.csv --courier wren");
    assert_says(&desk.out("report shifts"), &["1 courier, 1 shift"]);
    assert_says(&desk.read("shifts/doorstep-report.html"), &["2 shifts that came from a simulator"]);
}
