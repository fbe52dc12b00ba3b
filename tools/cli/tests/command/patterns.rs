//! Patterns are found where they were planted, and nowhere else. Every fleet is simulated.

use doorstep_analytics::methods::kinds::Kind;
use doorstep_core::LatLon;
use doorstep_simulate::Market;
use serde_json::{Value, json};

use crate::desk::{Desk, assert_says};

/// The folder `f`, with the orders of so many couriers of each kind, in Brussels.
fn fleet(kinds: &[(Option<Kind>, usize)]) -> Desk {
    let zone = jiff::tz::TimeZone::get("Europe/Brussels").unwrap();
    let (desk, market) =
        (Desk::new(), Market::new(LatLon::new(50.846, 4.352), zone, jiff::civil::date(2026, 3, 2), 6));
    let kinds = kinds.iter().flat_map(|&(kind, count)| std::iter::repeat_n(kind, count));
    let records: Vec<_> = (500..).zip(kinds).map(|(seed, kind)| market.member(seed, kind).record).collect();
    desk.write("orders.csv", doorstep_evidence::orders(&records.iter().collect::<Vec<_>>(), true).csv());
    desk.out("records add f orders.csv");
    desk
}

fn three_kinds() -> Desk {
    fleet(&[(Some(Kind::Evenings), 40), (Some(Kind::Lunch), 25), (Some(Kind::Nights), 12)])
}

fn each(list: &Value, key: &str) -> Vec<Value> {
    list.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}

#[test]
fn planted_groups_and_quarters_come_back_the_same_each_time() {
    let desk = three_kinds();
    let found = desk.json("patterns f");
    let groups = &found["courier_groups"];
    assert_eq!(
        json!([each(groups, "couriers"), each(groups, "kind")]),
        json!([[40, 25, 12], ["evenings", "lunch", "nights"]])
    );
    assert!(groups[0]["wait_s"].as_f64().unwrap() > 2.0 * groups[1]["wait_s"].as_f64().unwrap());
    assert_eq!(
        [&found["rhythms"], &found["restaurant_kinds"]].map(|list| each(list, "pickups").len()),
        [3, 3]
    );
    assert!(found["hotspots"][0]["restaurants"][0].as_str().unwrap().starts_with("Trattoria"));
    assert_eq!(
        (&found["answers"]["combinations"], &found["answers"]["income_mix"]),
        (&json!("found"), &json!("too_few"))
    );
    assert_eq!(desk.json("patterns f"), found);
    desk.out("patterns f --language nl");
    assert_says(
        &desk.read("f/doorstep-patterns.html"),
        &["Avonden</b> wachten het langst", "Gesimuleerde gegevens"],
    );
}

#[test]
fn couriers_who_differ_by_degrees_have_no_groups_and_a_few_are_too_few() {
    let found = fleet(&[(None, 120)]).json("patterns f");
    assert_eq!(
        (&found["courier_groups"], &found["answers"]["courier_groups"]),
        (&json!([]), &json!("unclear"))
    );
    let desk = fleet(&[(Some(Kind::Lunch), 2)]);
    desk.out("patterns f -o few.html");
    assert_says(
        &desk.read("few.html"),
        &["20 couriers with a pseudonym and three shifts each. So far: 2.", "12 zones"],
    );
}

#[test]
fn order_that_is_far_out_comes_first_with_its_reason() {
    let desk = three_kinds();
    desk.write("odd.csv", "courier,accepted,arrived,picked_up,delivered\nheron,2026-03-03 18:00,2026-03-03 18:05,2026-03-03 21:00,2026-03-03 21:08\n");
    desk.out("records add g odd.csv");
    desk.write("real.csv", desk.read("orders.csv").replace(",true\n", ",false\n"));
    desk.out("records add g real.csv");
    let listed = &desk.json("patterns g")["unusual_orders"]["listed"];
    let own = &listed[0];
    assert_eq!(own["courier"], "heron");
    assert_eq!((&own["reason"], &own["value"]), (&json!("wait"), &json!(10_500.0)));
}

#[test]
fn areas_on_the_belgian_grid_are_weighed_by_each_groups_pickups() {
    let desk = three_kinds();
    // The Grand-Place is near 148,850 and 170,700 in Lambert 72. Lunch is ordered to its west, and dinner to its east.
    let half = |x: i32, income: Value| {
        let ring = [[148_850, 160_000], [x, 160_000], [x, 180_000], [148_850, 180_000], [148_850, 160_000]];
        json!({"type": "Feature", "properties": {"cd_sector": 21_004, "income": income}, "geometry": {"type": "Polygon", "coordinates": [ring]}})
    };
    let mut areas = json!({"type": "FeatureCollection", "features": [half(140_000, json!(100)), half(160_000, json!("0,0"))]});
    desk.write("areas.geojson", areas.to_string());
    assert_says(&desk.refusal("patterns f --areas areas.geojson"), &["save it as EPSG:4326"]);
    areas["crs"] = json!({"type": "name", "properties": {"name": "urn:ogc:def:crs:EPSG::31370"}});
    desk.write("areas.geojson", areas.to_string());
    desk.out("patterns f --areas areas.geojson");

    let found = desk.json("patterns f");
    assert_eq!(
        (&found["areas"][0]["covered"], found["areas"][0]["figures"].as_object().unwrap().len()),
        (&json!(1.0), 1)
    );
    let [evenings, lunch] = [1, 2].map(|group| found["areas"][group]["figures"]["income"].as_f64().unwrap());
    // A softmax of the two areas' shares would squeeze these into 27 to 73.
    assert!(evenings < 15.0 && lunch > 85.0, "{evenings} {lunch}");
}

#[test]
fn group_that_no_name_fits_is_called_mixed() {
    let desk = Desk::new();
    let order = |courier: u32, day: u32, minute: u32| {
        let at = |minute: u32| format!("2026-03-{day:02}T{:02}:{:02}+01:00", minute / 60, minute % 60);
        format!("c{courier},{},{}\n", at(minute), at(minute + 25))
    };
    // Sixty start evenly from 7:00 to 19:00 on weekdays, and thirty work at the weekend.
    let shifts = (0..90).flat_map(|courier| (2..30).map(move |day| (courier, day)));
    let worked = shifts.filter(|&(courier, day)| (day % 7 < 2) == (courier >= 60));
    let orders = worked.flat_map(|(courier, day)| {
        let start = if courier < 60 { 420 + 12 * courier } else { 720 + courier };
        (0..8).map(move |number| order(courier, day, start + 30 * number))
    });
    desk.write("orders.csv", format!("courier,picked_up,delivered\n{}", orders.collect::<String>()));
    desk.out("records add f orders.csv");
    assert_eq!(json!(each(&desk.json("patterns f")["courier_groups"], "kind")), json!(["mixed", "weekends"]));
}
