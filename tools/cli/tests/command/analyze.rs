//! What `demo` and `analyze` print.

use doorstep_core::map::{Bounds, Map, Places};
use doorstep_core::{LatLon, Time};
use serde_json::{Value, json};

use crate::desk::{Desk, TINY_MAP, accel_csv, assert_says, delivery, gps_csv, json_lines};

fn time(value: &Value) -> Time {
    serde_json::from_value(value.clone()).unwrap()
}

fn each<'a>(list: &'a Value, key: &str) -> Vec<&'a Value> {
    list.as_array().unwrap().iter().map(|item| &item[key]).collect()
}

#[test]
fn demo_prints_a_table_says_that_it_is_simulated_and_writes_its_page() {
    let desk = Desk::new();
    let table = desk.out("demo");
    assert_says(
        &table,
        &["Pickup", "Hand-over", "Working", "Europe/Helsinki", "simulated", "doorstep-demo.html"],
    );
    assert_says(&table, &["Waiting at restaurants", "Waiting between orders"]);
    assert_says(&desk.read("doorstep-demo.html"), &["<svg", "OpenStreetMap"]);
    assert_eq!(desk.out("demo"), table);
}

#[test]
fn json_follows_the_contract() {
    let line = Desk::new().json("analyze --model tiny.model ./ride.csv");
    assert_eq!((&line["source"], &line["start"]), (&json!("./ride.csv"), &json!("2026-06-01T16:00:01.000Z")));
    let stops = &line["stops"];
    assert_eq!(each(stops, "label"), ["restaurant", "customer"]);
    assert_eq!(each(stops, "decided_by"), ["forest", "forest"]);
    let shares =
        ["restaurant", "customer", "other"].map(|label| stops[0]["probabilities"][label].as_f64().unwrap());
    assert!(shares[0] > 0.8 && (shares.iter().sum::<f64>() - 1.0).abs() < 1e-6, "{shares:?}");
    // 500 m at 23° north of east, then 10 m to the left.
    let [lat, lon] = ["lat", "lon"].map(|key| stops[0][key].as_f64().unwrap());
    assert!((lat - 60.171_83).abs() < 1e-4 && (lon - 24.948_23).abs() < 2e-4, "{lat}, {lon}");
    assert_eq!(line["deliveries"], json!([{"picked_up": stops[0]["end"], "delivered": stops[1]["end"]}]));

    let timeline = &line["timeline"];
    assert_eq!(
        each(timeline, "activity"),
        ["riding_empty", "at_restaurant", "delivering", "at_customer", "riding_empty"]
    );
    assert_eq!((&timeline[1]["start"], &timeline[4]["end"]), (&stops[0]["start"], &line["end"]));
    let seconds = |periods: &[usize]| -> f64 {
        periods.iter().map(|&n| time(&timeline[n]["end"]).seconds_since(time(&timeline[n]["start"]))).sum()
    };
    for (key, periods) in [
        ("working_s", &[0, 2, 3, 4][..]),
        ("waiting_s", &[1]),
        ("at_restaurant_s", &[1]),
        ("delivery_s", &[2, 3]),
        ("unknown_s", &[]),
        ("idle_s", &[]),
    ] {
        assert_eq!(line["totals"][key], seconds(periods), "{key}");
    }
    assert!((line["totals"]["distance_m"].as_f64().unwrap() - 2000.0).abs() < 80.0);
}

#[test]
fn table_is_in_the_given_zone_else_the_recordings_else_the_computers() {
    let desk = Desk::new();
    desk.write("offset.csv", desk.read("ride.csv").replace("Z,", "-04:00,"));
    assert_says(&desk.out("analyze --timezone Europe/Helsinki ride.csv"), &["Monday, 1 June 2026, 19:00:01"]);
    assert_says(&desk.out("analyze offset.csv"), &["Monday, 1 June 2026, 16:00:01", "UTC-04:00"]);
    assert_says(&desk.out("analyze ride.csv"), &["Tuesday, 2 June 2026, 01:00:01", "Asia/Tokyo"]);
}

#[test]
fn end_of_summer_time_changes_no_duration() {
    let desk = Desk::new();
    desk.write("autumn.csv", gps_csv(&delivery().starting_at(time(&json!("2026-10-25T03:55:00+03:00")))));
    let autumn = "analyze --timezone Europe/Helsinki autumn.csv";
    assert_eq!(desk.json(autumn)["totals"], desk.json("analyze ride.csv")["totals"]);
    assert_says(&desk.out(autumn), &["03:55:01 to 03:08:", "UTC+03:00", "UTC+02:00"]);
}

#[test]
fn shift_that_crosses_midnight_is_one_on_the_local_day_of_its_start() {
    let desk = Desk::new();
    desk.write("late.csv", gps_csv(&delivery().starting_at(time(&json!("2026-06-01T23:55:00-04:00")))));
    let late = "analyze --timezone America/New_York late.csv";
    assert_eq!(desk.json(late)["day"], "2026-06-01");
    assert_eq!(desk.json(late)["totals"], desk.json("analyze ride.csv")["totals"]);
    assert_says(&desk.out(late), &["Monday, 1 June 2026, 23:55:01 to 00:08:"]);
}

#[test]
fn it_says_what_it_lacked_and_only_that() {
    let desk = Desk::new();
    assert_says(&desk.out("analyze ride.csv"), &["No map", "no accelerometer"]);
    assert_eq!(desk.json("analyze ride.csv")["warnings"], json!(["no_map", "no_accelerometer"]));
    let in_town = doorstep_tests::stand(100).ride(200.0).stand(100);
    desk.write("full/gps.csv", gps_csv(&in_town));
    desk.write("full/accel.csv", accel_csv(&in_town));
    assert_eq!(desk.json("analyze --map helsinki.map full")["warnings"], json!([]));
}

#[test]
fn from_a_folder_of_maps_each_recording_gets_the_one_that_covers_it() {
    let (desk, copenhagen) = (Desk::new(), LatLon::new(55.68, 12.57));
    let mut places: Places = Map::from_bytes(TINY_MAP).unwrap().places().clone();
    places.cover = Bounds { south_west: LatLon::new(55.6, 12.5), north_east: LatLon::new(55.7, 12.6) };
    places.junctions = [copenhagen].into_iter().collect();
    (places.food[0].name, places.food[0].shape) = ("Smørrebrød".into(), places.junctions.clone());
    desk.write("maps/a.map", Map::new(places, &[]).unwrap().to_bytes());
    desk.write("maps/b.map", TINY_MAP);
    desk.write("maps/notes.txt", "not a map");
    let story = doorstep_tests::stand(300).ride(300.0).stand(100);
    desk.write("fi.csv", gps_csv(&story));
    desk.write("dk.csv", gps_csv(&story.clone().starting_from(copenhagen)));
    desk.write("be.csv", gps_csv(&story.starting_from(LatLon::new(50.85, 4.35))));

    let lines = json_lines(&desk.out("analyze --json --model tiny.model --map maps fi.csv dk.csv be.csv"));
    let names: Vec<_> = lines.iter().map(|line| line["stops"][0]["name"].as_str()).collect();
    assert_eq!(names, [Some("Pizzeria"), Some("Smørrebrød"), None]);
    assert_eq!(lines[2]["warnings"][0], "no_map");
}

#[test]
fn one_bad_recording_among_many_is_reported_and_the_rest_go_on() {
    let desk = Desk::new();
    desk.write("bad.csv", "name,price\npizza,9\n");
    desk.write("last.csv", desk.read("ride.csv"));
    let outcome = desk.run("analyze --json --csv all.csv ride.csv bad.csv missing.gpx last.csv");
    assert_eq!(each(&json_lines(&outcome.out).into(), "source"), ["ride.csv", "last.csv"]);
    assert_says(&outcome.errors, &["bad.csv", "missing.gpx", "2 of 4"]);
    assert_says(&desk.read("all.csv"), &["ride.csv", "last.csv"]);
    assert_eq!(outcome.code, Some(1));
}

#[test]
fn labels_and_zone_beside_a_recording_are_used_and_the_computers_zone_is_noted() {
    let desk = Desk::new();
    let alone = desk.json("analyze --model tiny.model ride.csv");
    assert_says(&alone["notes"].to_string(), &["this computer's clock", "--timezone"]);
    let stop = serde_json::json!({"start": alone["stops"][0]["start"], "end": alone["stops"][0]["end"], "label": "other"});
    desk.write(
        "ride.csv.labels.json",
        serde_json::json!({"version": 2, "time_zone": "Europe/Brussels", "stops": [stop]}).to_string(),
    );
    let labelled = desk.json("analyze --model tiny.model ride.csv");
    assert_eq!(
        [&labelled["time_zone"], &labelled["stops"][0]["label"], &labelled["stops"][0]["decided_by"]],
        ["Europe/Brussels", "other", "person"]
    );
    assert!(!labelled["notes"].to_string().contains("clock"));
    let without = desk.json("analyze --model tiny.model --no-labels ride.csv");
    assert_eq!([&without["time_zone"], &without["stops"]], [&labelled["time_zone"], &alone["stops"]]);
}

#[test]
fn long_recording_gives_a_line_for_each_shift_and_separate_arguments_are_never_joined() {
    let desk = Desk::new();
    let (ride, lines) = (desk.read("ride.csv"), |arguments: &str| {
        json_lines(&desk.out(&format!("analyze --json {arguments}")))
    });
    desk.write(
        "weeks.csv",
        ["01", "05", "20"].map(|day| ride.replace("06-01", &format!("06-{day}"))).concat(),
    );
    let shifts = lines("weeks.csv");
    assert_eq!(
        shifts.iter().map(|shift| &shift["totals"]).collect::<Vec<_>>(),
        [&lines("ride.csv")[0]["totals"]; 3]
    );
    let rows: Vec<_> = ride.lines().collect();
    desk.write("night/a.csv", rows[..400].join("\n") + "\n");
    desk.write("night/b.csv", [&rows[..1], &rows[400..]].concat().join("\n") + "\n");
    assert_eq!(
        (lines("night")[0]["totals"].clone(), lines("night/a.csv night/b.csv").len()),
        (shifts[0]["totals"].clone(), 2)
    );
}

#[test]
fn language_is_the_named_one_else_the_systems_and_what_programs_read_stays_english() {
    let desk = Desk::new();
    desk.write("ride.csv", gps_csv(&delivery()));
    let printed = |system: &str, arguments: &str| {
        let output = desk.command(arguments.split(' ')).env("LANGUAGE", system).output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    #[cfg(target_os = "linux")]
    assert_says(&printed("nl_BE.UTF-8", "analyze ride.csv"), &["Wachten bij restaurants", "juni 2026"]);
    assert_says(&printed("nl_BE", "analyze ride.csv --language fr"), &["Attente aux restaurants"]);
    assert_says(&printed("en", "analyze gone.csv --language nl"), &["fout: gone.csv", "bestaat niet"]);
    let [english, french] = ["en", "fr"].map(|language| {
        let json = printed(
            "en",
            &format!("analyze ride.csv --json --csv a.csv --spreadsheet b.csv --language {language}"),
        );
        (json, desk.read("a.csv"), desk.read("b.csv"))
    });
    assert_eq!(english, french);
    assert!(french.1.starts_with("source,day,") && french.2.starts_with("\u{feff}source;day;"));
    assert!(french.1.contains(",60.") && french.2.contains(";\"60,"));
}
