//! Times the command that is named as the argument on a folder of 1,000 simulated shifts and 100,000 orders.
#![allow(clippy::unwrap_used, reason = "a measurement may stop at the first fault")]

use std::fs;
use std::process::Command;
use std::time::Instant;

use doorstep_analytics::{Order, Record};
use doorstep_core::map::Map;
use doorstep_core::track::Samples;
use doorstep_labels::Labels;
use doorstep_protocol::journal::compose_journal;
use doorstep_simulate::City;
use rayon::prelude::*;

const COURIERS: u64 = 50;
const SHIFTS_EACH: u16 = 20;
const ORDERS_EACH: usize = 2000;

fn main() {
    let (command, place) =
        (fs::canonicalize(std::env::args().nth(1).unwrap()).unwrap(), tempfile::tempdir().unwrap());
    let (folder, city) = (
        place.path().join("f"),
        City::new(&Map::from_bytes(doorstep_fixtures::HELSINKI_MAP).unwrap()).unwrap(),
    );
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("helsinki.map"), doorstep_fixtures::HELSINKI_MAP).unwrap();
    let career = |number: u64| {
        let (courier, name, mut orders) = (city.courier(number), format!("courier-{number}"), Vec::new());
        for day in 0..SHIFTS_EACH {
            let (shift, file) = (courier.shift(day, 3.0), folder.join(format!("{name}-{day}.shift")));
            let recording = shift.recording();
            fs::write(
                &file,
                compose_journal(&recording, Samples::new(&recording).unwrap().span, <_>::default()),
            )
            .unwrap();
            fs::write(
                Labels::path_for(&file),
                Labels { courier: Some(name.clone()), ..Labels::default() }.to_json(),
            )
            .unwrap();
            orders.extend(
                shift.orders(&jiff::tz::TimeZone::UTC).into_iter().filter(|order| order.is_completed),
            );
        }
        // The rest of the orders are from the months before the recordings.
        let earlier = |(number, mut order): (usize, Order)| {
            let days = 30.0 * (number / orders.len()) as f64;
            order.moments_mut().into_iter().flatten().for_each(|time| *time = time.plus_s(-86_400.0 * days));
            order
        };
        let orders = orders.iter().cloned().cycle().take(ORDERS_EACH).enumerate().map(earlier).collect();
        Record { courier: Some(name), orders, ..Record::default() }
    };
    let records: Vec<_> = (0..COURIERS).into_par_iter().map(career).collect();
    fs::write(
        place.path().join("orders.csv"),
        doorstep_evidence::orders(&Vec::from_iter(&records), true).csv(),
    )
    .unwrap();

    let start = Instant::now();
    let bytes: usize = doorstep_folder::disk::files_in(place.path())
        .unwrap()
        .iter()
        .map(|(_, it)| fs::read(it).unwrap().len())
        .sum();
    println!("merely reading the {} MB: {:.2} s", bytes >> 20, start.elapsed().as_secs_f64());
    for words in [
        "records add f orders.csv",
        "report f",
        "report f",
        "patterns f",
        "audit f",
        "export f -o tables",
        "seal f -o seal.zip",
        "verify seal.zip",
    ] {
        let start = Instant::now();
        let output = Command::new(&command).args(words.split(' ')).current_dir(&place).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        println!("{words}: {:.2} s", start.elapsed().as_secs_f64());
    }
}
