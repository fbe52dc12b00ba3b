//! Replays the sample shift through the API. Kotlin and Swift do the same, as `README.md` says.
#![allow(clippy::unwrap_used, reason = "the helpers are test code too")]

use std::collections::BTreeMap;
use std::io::{Cursor, read_to_string};

use doorstep_ffi::{Acceleration, Fix, Now, ShiftDetails, ShiftStore};
use doorstep_fixtures::{HELSINKI_MAP, SAMPLE_REPORT, SAMPLE_SHIFT, SAMPLE_ZONE};

/// The time in ms, and the other cells.
type Row = (i64, Vec<Option<f64>>);

/// The rows of a file of the sample shift, by their whole second.
fn rows(name: &str) -> BTreeMap<i64, Vec<Row>> {
    let mut zip = zip::ZipArchive::new(Cursor::new(SAMPLE_SHIFT)).unwrap();
    let mut rows = BTreeMap::<_, Vec<_>>::new();
    for line in read_to_string(zip.by_name(name).unwrap()).unwrap().lines().skip(1) {
        let cells: Vec<Option<f64>> = line.split(',').map(|cell| cell.parse().ok()).collect();
        let ms = (cells[0].unwrap() * 1000.0).round() as i64;
        rows.entry(ms / 1000).or_default().push((ms, cells[1..].to_vec()));
    }
    rows
}

#[test]
fn replay_gives_the_stored_report() {
    let (mut fixes, samples) = (rows("gps.csv"), rows("accel.csv"));
    let first_s = *samples.keys().next().unwrap();
    let last_s = *samples.keys().chain(fixes.keys()).max().unwrap();
    let since_boot_ns = |ms: i64| (ms - (first_s - 1000) * 1000) * 1_000_000;
    let now = |second: i64| Now {
        wall_ms: second * 1000,
        since_boot_ns: since_boot_ns(second * 1000),
        boot_id: "1".into(),
    };

    let folder = tempfile::tempdir().unwrap();
    let store = ShiftStore::new(folder.path().display().to_string()).unwrap();
    store.install_map(HELSINKI_MAP.to_vec()).unwrap();
    let (time_zone, utc_offset_s) = (SAMPLE_ZONE.to_owned(), 3 * 3600);
    let details = ShiftDetails {
        time_zone,
        utc_offset_s,
        courier: None,
        platforms: vec![],
        vehicle: None,
        capture: false,
    };
    let id = store.start(details, now(first_s)).unwrap();
    for second in first_s..=last_s {
        let batch = fixes.remove(&second).unwrap_or_default().into_iter().map(|(ms, cells)| Fix {
            since_boot_ns: since_boot_ns(ms),
            lat: cells[0].unwrap(),
            lon: cells[1].unwrap(),
            accuracy_m: cells[2],
            speed_mps: cells[3],
            mock: false,
        });
        store.push_fixes(batch.collect(), now(second + 1)).unwrap();
        let batch = samples.get(&second).into_iter().flatten().map(|(ms, cells)| {
            let [x, y, z] = [0, 1, 2].map(|axis| cells[axis].unwrap() as f32);
            Acceleration { since_boot_ns: since_boot_ns(*ms), x, y, z }
        });
        store.push_accelerations(batch.collect(), now(second + 1)).unwrap();
    }
    store.finish(now(last_s + 1)).unwrap();

    let report = store.report_json(id.clone()).unwrap() + "\n";
    if let Some(path) = std::env::var_os("DOORSTEP_WRITE_REPORT") {
        return std::fs::write(path, report).unwrap();
    }
    assert!(report == SAMPLE_REPORT, "the report differs; if that is meant, run `just fixtures`:\n{report}");

    let stops = store.report(id.clone()).unwrap().stops;
    let pickup = stops.iter().position(|stop| stop.label == doorstep_core::Label::Restaurant).unwrap();
    let (start_ms, end_ms) = (stops[pickup].start_ms, stops[pickup].end_ms);
    let farthest = store.restaurants_near(id.clone(), start_ms, end_ms).unwrap().pop().unwrap();
    let choose = |chosen: &str| store.choose_restaurant(id.clone(), start_ms, end_ms, Some(chosen.into()));
    assert_eq!(choose(&farthest.id).unwrap().stops[pickup].name, Some(farthest.name));
    assert!(matches!(choose("node/1"), Err(doorstep_ffi::DoorstepError::Invalid(_))));
}
