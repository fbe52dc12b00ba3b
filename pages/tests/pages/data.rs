//! JSON, GeoJSON and CSV.

use doorstep_core::LatLon;
use doorstep_pages::{geojson, json};
use serde_json::{Value, json};

use crate::story::{STATION, Story};

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn column(stories: &[&Story], name: &str) -> Vec<String> {
    let text = doorstep_pages::csv(&stories.iter().map(|story| story.shift()).collect::<Vec<_>>());
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let nth = reader.headers().unwrap().iter().position(|header| header == name).unwrap();
    reader.records().map(|row| row.unwrap()[nth].to_owned()).collect()
}

#[test]
fn json_is_the_report_and_four_more_keys() {
    let story = Story::evening();
    let mut wanted = parsed(&serde_json::to_string(&story.report).unwrap());
    wanted["source"] = json!("monday/gps.csv");
    wanted["day"] = json!("2026-06-01");
    wanted["time_zone"] = json!("Europe/Helsinki");
    wanted["notes"] = json!(["2 lines could not be read."]);
    assert_eq!(parsed(&json(&story.shift())), wanted);
}

#[test]
fn json_keeps_any_source_exactly_and_on_one_harmless_line() {
    let mut story = Story::new();
    story.source = "=ä\n\u{1b}\u{9b}\u{2028}\"".to_owned();
    let line = json(&story.shift());
    assert!(!line.contains(['\n', '\u{1b}', '\u{9b}', '\u{2028}']));
    assert_eq!(parsed(&line)["source"], story.source);
}

#[test]
fn geojson_has_every_stop_and_the_route_with_longitude_first() {
    let story = Story::new().pick_up(60, "Säde").ride(60).halt(20).with_street_at(STATION, "© mappers");
    let collection = parsed(&geojson(&[story.shift()]));
    assert_eq!(
        (&collection["type"], &collection["attribution"]),
        (&json!("FeatureCollection"), &json!(["© mappers"]))
    );
    let [pickup, halt, ride] = &collection["features"].as_array().unwrap()[..] else {
        panic!("{collection}")
    };
    assert_eq!(pickup["type"], "Feature");
    assert_eq!(pickup["geometry"], json!({"type": "Point", "coordinates": [24.94, 60.17]}));
    assert_eq!((&pickup["properties"]["number"], &halt["properties"]["number"]), (&json!(1), &Value::Null));
    assert_eq!(pickup["properties"]["probabilities"]["restaurant"], 0.8);
    assert_eq!(ride["geometry"]["type"], "LineString");
    assert_eq!(
        ride["properties"],
        json!({"kind": "route", "source": "monday/gps.csv", "activity": "delivering"})
    );
}

#[test]
fn geojson_cuts_a_route_at_the_date_line() {
    let mut story = Story::new().ride(60);
    story.route[0].places = vec![LatLon::new(-16.0, 179.9), LatLon::new(-16.4, -179.7)];
    let parts = json!([[[179.9, -16.0], [180.0, -16.1]], [[-180.0, -16.1], [-179.7, -16.4]]]);
    let geometry = &parsed(&geojson(&[story.shift()]))["features"][0]["geometry"];
    assert_eq!(geometry, &json!({"type": "MultiLineString", "coordinates": parts}));
}

#[test]
fn csv_has_a_row_for_each_period() {
    insta::assert_snapshot!(doorstep_pages::csv(&[Story::evening().shift()]));
}

#[test]
fn csv_of_several_shifts_sums_to_their_totals() {
    let story = Story::evening();
    let rows = column(&[&story, &story], "counts_as").into_iter().zip(column(&[&story, &story], "seconds"));
    let working_s: f64 = rows.filter(|row| row.0 == "working").map(|row| row.1.parse::<f64>().unwrap()).sum();
    assert!((working_s - 2.0 * story.report.totals.working_s).abs() < 1e-9);
}

#[test]
fn csv_disarms_formulas_but_leaves_negative_numbers() {
    for text in ["=1+1", "+1", "-1", "@SUM(A1,\"x\")", " =1"] {
        let mut story = Story::new();
        (story.source, story.at) = (text.to_owned(), LatLon::new(-33.5, -70.5));
        let story = story.pick_up(60, text);
        assert_eq!(column(&[&story], "name"), [format!("'{text}")]);
        assert_eq!(column(&[&story], "source"), [format!("'{text}")]);
        assert_eq!(column(&[&story], "lon"), ["-70.500000"]);
    }
}

#[test]
fn no_cell_is_a_formula_whether_rows_are_split_at_commas_or_at_semicolons() {
    for name in ["x;=1+1", "x; @SUM(A1)", "x;\"=1+1\"", "a,b;-2", "=1;+2"] {
        let mut story = Story::new().pick_up(60, name);
        story.source = name.to_owned();
        let text = doorstep_pages::csv(&[story.shift()]);
        for delimiter in [b',', b';'] {
            let mut reader = csv::ReaderBuilder::new()
                .delimiter(delimiter)
                .flexible(delimiter == b';')
                .from_reader(text.as_bytes());
            let row = reader.records().next().unwrap().unwrap();
            assert!(row.iter().all(|cell| !cell.trim().starts_with(['=', '+', '-', '@'])), "{row:?}");
            assert!(row[0].replace('\'', "").starts_with(name), "{row:?}");
        }
    }
}
