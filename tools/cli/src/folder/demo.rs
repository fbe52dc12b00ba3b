//! The simulated folder of `doorstep label --demo`.
//!
//! Its couriers behave unlike those that the model learned from, so that an audit has errors to find. Some have a
//! platform's record, which has checked their shifts. One more record lies ready to be added. Many more couriers
//! have only their orders, in which there are patterns to find.

use doorstep_analytics::methods::kinds::Kind;
use doorstep_core::LatLon;
use serde_json::json;
use std::fs;
use std::path::Path;

use anyhow::Result;
use doorstep_analytics::Record;
use doorstep_analytics::dossier::Stage;
use doorstep_core::map::Map;
use doorstep_core::track::Samples;
use doorstep_folder::{Details, Folder};
use doorstep_labels::Labels;
use doorstep_protocol::journal;
use doorstep_simulate::{City, Market, Member, World};
use doorstep_words::{say, text};
use jiff::tz::TimeZone;
use rayon::prelude::*;

use crate::outputs;

const ZONE: &str = "Europe/Helsinki";
const HOURS: f32 = 2.0;
/// Each courier's pseudonym, platform and number of shifts. The first two have a record, and the third's is to be added.
const COURIERS: [(&str, &str, u16); 6] = [
    ("heron", "Pedal", 10),
    ("swift", "Quickbite", 10),
    ("wren", "Pedal", 5),
    ("finch", "Pedal", 5),
    ("plover", "Quickbite", 5),
    ("tern", "Quickbite", 5),
];
const MIDDLE: LatLon = LatLon { lat: 60.171, lon: 24.944 };
const FLEET: [(Kind, usize); 5] =
    [(Kind::Evenings, 50), (Kind::Lunch, 30), (Kind::Weekends, 25), (Kind::Nights, 20), (Kind::FullTime, 15)];
const TO_TRY: &str = "to-try";

pub fn fill(path: &Path) -> Result<()> {
    fs::write(path.join("helsinki.map"), doorstep_fixtures::HELSINKI_MAP)?;
    let city = City::new(&Map::from_bytes(doorstep_fixtures::HELSINKI_MAP)?)?.inhabited_by(&[World::Other]);
    let (folder, zone, scratch) = (Folder::open(path)?, TimeZone::get(ZONE)?, tempfile::tempdir()?);
    let bar =
        outputs::progress(text!(progress_simulating), COURIERS.iter().map(|it| usize::from(it.2)).sum());
    let mut records = Vec::new();
    for (number, (name, platform, shifts)) in (1..).zip(COURIERS) {
        // A seed's remainder by 30 is its courier's first day.
        let courier = city.courier(30 * number);
        let work = |day: u16| {
            let shift = courier.shift(day * 20 / shifts, HOURS);
            let (recording, file) =
                (shift.recording(), scratch.path().join(format!("{name}-{:02}.shift", day + 1)));
            let details =
                journal::Details { time_zone: ZONE.into(), utc_offset_s: 3 * 3600, ..Default::default() };
            fs::write(&file, journal::compose_journal(&recording, Samples::new(&recording)?.span, details))?;
            fs::write(Labels::path_for(&file), Labels { simulated: true, ..Labels::default() }.to_json())?;
            bar.inc(1);
            Ok((file, shift.orders(&zone)))
        };
        let (files, orders): (Vec<_>, Vec<_>) =
            (0..shifts).into_par_iter().map(work).collect::<Result<_>>()?;
        let details = Details { courier: Some(name.into()), platform: Some(platform.into()), zone: None };
        folder.add(&files, &details, &|| ())?.into_iter().try_for_each(|added| added.map(drop))?;
        records.push(Record {
            courier: details.courier,
            platform: details.platform,
            orders: orders.concat(),
            ..Record::default()
        });
    }
    let fleet = fleet(&zone);
    // Three in four have told staff what the work is to them.
    folder.note_incomes(
        fleet
            .chunks(4)
            .flat_map(|four| &four[1..])
            .filter_map(|it| Some((it.record.courier.clone()?, Some(it.income))))
            .collect(),
    )?;
    let table = |records: &[Record]| doorstep_evidence::orders(&Vec::from_iter(records), true).csv();
    let added = scratch.path().join("orders.csv");
    fs::write(
        &added,
        table(&records[..2].iter().cloned().chain(fleet.into_iter().map(|it| it.record)).collect::<Vec<_>>()),
    )?;
    folder.add_records(
        &[added],
        &Details { zone: Some(zone), ..Details::default() },
        &doorstep_records::Headings::default(),
        &|| (),
    )?;
    folder.change_settings(|settings| {
        // Made up, as everything here is.
        (settings.pay.wage, settings.pay.cost_per_km) = ("17".parse().ok(), "0.1".parse().ok());
        settings.pay.unpaid = [Stage::WithoutOrder, Stage::AtRestaurant].into();
    })?;

    fs::create_dir(path.join(TO_TRY))?;
    fs::write(path.join(TO_TRY).join("README.md"), say!(outputs::language(), demo_to_try) + "\n")?;
    fs::write(path.join(TO_TRY).join("areas.geojson"), areas().to_string())?;
    let unknown =
        table(&records[2..3]).replacen("picked_up", "left the counter", 1).replacen("delivered", "done", 1);
    Ok(fs::write(path.join(TO_TRY).join("wren.csv"), unknown)?)
}

fn fleet(zone: &TimeZone) -> Vec<Member> {
    let market = Market::new(MIDDLE, zone.clone(), jiff::civil::date(2026, 5, 11), 6);
    let kinds = FLEET.into_iter().flat_map(|(kind, count)| std::iter::repeat_n(kind, count));
    (1..).zip(kinds).map(|(seed, kind)| market.member(seed, Some(kind))).collect()
}

/// The town's west and its east, with made-up figures.
fn areas() -> serde_json::Value {
    let half = |east: f64, income: u32, density: u32| {
        let corners = [[0.0, -0.05], [east, -0.05], [east, 0.05], [0.0, 0.05], [0.0, -0.05]];
        let ring = corners.map(|[lon, lat]| [MIDDLE.lon + lon, MIDDLE.lat + lat]);
        let (geometry, properties) = (
            json!({"type": "Polygon", "coordinates": [ring]}),
            json!({"income": income, "density": density}),
        );
        json!({"type": "Feature", "geometry": geometry, "properties": properties})
    };
    json!({"type": "FeatureCollection", "features": [half(-0.1, 41_000, 3000), half(0.1, 26_000, 11_000)]})
}
