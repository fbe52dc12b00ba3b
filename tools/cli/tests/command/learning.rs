//! `simulate`, `train` and `evaluate`, on a small scale.

use std::fs;

use doorstep_fixtures::SAMPLE_LABELS;

use crate::desk::{Desk, assert_says};

#[test]
fn simulated_shifts_train_a_model_that_scores_and_analyses_others() {
    let desk = Desk::new();
    desk.out("simulate --map helsinki.map -o learn --shifts 3 --hours 0.4");
    desk.out("simulate --map helsinki.map -o test --shifts 2 --hours 0.3 --seed 2");
    let trained = desk.out("train --map helsinki.map -o new.model learn");
    assert_says(&trained, &["new.model", "3 checked shifts (3 of them simulated)"]);

    let scores = desk.json("evaluate --map helsinki.map --model new.model --export stops.csv test");
    assert_eq!((&scores["simulated_shifts"], &scores["real_shifts"]), (&2.into(), &0.into()));
    assert_says(&trained, &[scores["model"].as_str().unwrap()]);
    let stops = desk.read("stops.csv");
    assert!(stops.starts_with("shift,fold,label,"));
    assert_eq!(scores["as_recorded"]["detection"]["stops"], stops.lines().count() - 1);
    assert_eq!(desk.json("analyze --model new.model test/shift-2-001")["model"], scores["model"]);
    fs::copy(desk.path("new.model"), desk.path("alone.model")).unwrap();
    assert_says(&desk.refusal("evaluate --model alone.model test learn"), &["shift-1-001", "learned from"]);
}

#[test]
fn one_couriers_recordings_help_each_other_in_the_order_of_their_times() {
    let desk = Desk::new();
    desk.out("simulate --map helsinki.map -o own --shifts 3 --shifts-each 3 --hours 1 --world towers");
    let stops = |flag: &str, days: &[usize]| -> Vec<_> {
        let paths: Vec<_> = days.iter().map(|day| format!("own/shift-1-00{day}")).collect();
        let lines = desk.out(&format!("analyze --no-labels {flag} {}", paths.join(" ")));
        lines
            .lines()
            .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()["stops"].take())
            .collect()
    };
    let (alone, helped) = (stops("--json", &[1, 2, 3]), stops("--json --one-courier", &[1, 2, 3]));
    assert!(helped[0] == alone[0] && helped[2] != alone[2]);
    assert_eq!(stops("--json --one-courier", &[2, 1]), [helped[1].clone(), helped[0].clone()]);
}

#[test]
fn unknown_world_or_none_at_all_is_refused() {
    let desk = Desk::new();
    assert_says(&desk.run("simulate --map helsinki.map -o out --world mars").errors, &["mars", "counters"]);
    let all = "counters,hatches,towers,pavements,suburbs,alike";
    assert_says(
        &desk.refusal(&format!("train --map helsinki.map --simulate 1 --leave-out {all} -o a.model")),
        &["--leave-out"],
    );
}

#[test]
fn evaluation_says_when_its_shifts_are_simulated_or_lack_a_map() {
    let desk = Desk::new();
    desk.out("simulate --map helsinki.map -o test --shifts 1 --hours 0.1");
    let outcome = desk.run("evaluate test");
    assert_eq!(outcome.code, Some(0));
    assert_says(&outcome.out, &["simulated"]);
    assert_says(&outcome.errors, &["No map covers"]);
}

#[test]
fn one_seeded_command_rebuilds_a_model() {
    let desk = Desk::new();
    let [first, second] = ["a.model", "b.model"].map(|name| {
        desk.out(&format!("train --map helsinki.map --simulate 1 --seed 4 -o {name}"));
        fs::read(desk.path(name)).unwrap()
    });
    assert!(first == second);
}

#[test]
fn simulating_repeats_with_its_seed_and_replaces_no_shift() {
    let desk = Desk::new();
    let simulate = |folder: &str| format!("simulate --map helsinki.map --shifts 1 --hours 0.1 -o {folder}");
    desk.out(&simulate("a"));
    desk.out(&simulate("b"));
    assert!(desk.read("a/shift-1-001/gps.csv") == desk.read("b/shift-1-001/gps.csv"));
    assert_says(&desk.refusal(&simulate("a")), &["shift-1-001", "--seed"]);
}

#[test]
fn impossible_hours_are_refused() {
    let desk = Desk::new();
    for hours in ["0", "-1", "NaN", "inf", "100"] {
        assert_says(
            &desk.refusal(&format!("simulate --map helsinki.map -o out --hours={hours}")),
            &["--hours"],
        );
    }
}

#[test]
fn missing_broken_or_foreign_labels_are_refused() {
    let desk = Desk::new();
    assert_says(&desk.refusal("train -o new.model ."), &["ride.csv", ".labels.json"]);
    desk.write("ride.csv.labels.json", "{");
    assert_says(&desk.refusal("evaluate ."), &["ride.csv.labels.json", "not a labels file"]);
    desk.write("ride.csv.labels.json", SAMPLE_LABELS.replace("2026-", "2025-"));
    assert_says(&desk.refusal("evaluate ."), &["ride.csv.labels.json", "another shift"]);
}
