//! Each refusal names the file and the fault.

use doorstep_core::Learned;
use doorstep_core::forest::{Node, Trees};
use doorstep_tests::START_S;

use crate::desk::{Desk, TINY_MODEL, assert_says};

#[test]
fn recording_over_72_hours_that_never_travels_is_refused() {
    let desk = Desk::new();
    let rows = (0..=73).map(|hour| format!("{},60.171234,24.941234", START_S + 3600.0 * f64::from(hour)));
    desk.write("long.csv", format!("time,lat,lon\n{}\n", rows.collect::<Vec<_>>().join("\n")));
    let errors = desk.refusal("analyze long.csv");
    assert_says(&errors, &["long.csv", "72", "split"]);
    assert!(!errors.contains("60.17"));
}

#[test]
fn one_wild_timestamp_is_counted_and_makes_no_recording_too_long() {
    let desk = Desk::new();
    desk.write("wild.csv", desk.read("ride.csv").replace("2026-06-01T16:00:30", "2046-06-01T16:00:30"));
    let line = desk.json("analyze wild.csv");
    assert_eq!(
        (&line["end"], &line["fixes"]["stray_time"]),
        (&desk.json("analyze ride.csv")["end"], &1.into())
    );
}

#[test]
fn mismatched_model_is_refused() {
    let desk = Desk::new();
    let trees = Trees { features: vec!["moon_phase".into()], nodes: vec![Node::Leaf], weights: vec![1; 3] };
    let tiny = Learned::from_bytes(TINY_MODEL).unwrap();
    desk.write("odd.model", Learned { stops: trees, ..tiny }.to_bytes());
    assert_says(&desk.refusal("analyze --model odd.model ride.csv"), &["odd.model", "moon_phase", "retrain"]);
}

#[test]
fn wrong_or_damaged_model_or_map_is_refused() {
    let desk = Desk::new();
    desk.write("cut.model", &TINY_MODEL[..40]);
    desk.write("empty/notes.txt", "");
    for (option, file, fault) in [
        ("--model", "cut.model", "damaged"),
        ("--model", "helsinki.map", "not a Doorstep model"),
        ("--map", "tiny.model", "not a Doorstep map"),
        ("--map", "city.osm.pbf", "doorstep map build"),
        ("--map", "empty", "no .map file"),
        ("--timezone", "Helsinki", "Europe/Helsinki"),
    ] {
        assert_says(&desk.refusal(&format!("analyze {option} {file} ride.csv")), &[file, fault]);
    }
}

#[test]
fn local_times_need_a_zone_and_the_computers_is_no_guess() {
    let desk = Desk::new();
    desk.write("local.csv", desk.read("ride.csv").replace("Z,", ","));
    assert_says(&desk.refusal("analyze local.csv"), &["local.csv", "--timezone"]);
    assert_eq!(
        desk.json("analyze --timezone Europe/Helsinki local.csv")["start"],
        "2026-06-01T13:00:01.000Z"
    );
}
