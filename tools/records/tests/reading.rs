//! Each layout, as it comes and as people save it again.
#![allow(clippy::unwrap_used, reason = "the helpers are test code too")]

use std::io::Write;

use doorstep_analytics::{Category, Record};
use doorstep_records::{Clock, Columns, Found, Headings, Problem, Reason, RecordsError, Role, merge};
use jiff::tz::TimeZone;
use proptest::prelude::*;

const PLAIN: &str = "courier,accepted,picked_up,delivered,pay,currency,customer
heron,2026-06-13 23:40:00,2026-06-13 23:50:00,2026-06-14 00:05:00,4.50,EUR,Mrs Peeters
heron,2026-06-02 18:00:00,2026-06-02 18:10:00,2026-06-02 18:25:00,1204.10,EUR,Mr Dubois
";
const TRIPS: &str = r"courier_accept_timestamp_local,courier_accept_timestamp_utc,courier_arrival_pickup_timestamp_local,courier_begintrip_timestamp_local,courier_dropoff_timestamp_local,courier_begintrip_to_dropoff_miles,delivery_status,license_plate
2026-06-01 18:00:00,2026-06-01 16:00:00 +0000 UTC,\N,2026-06-01 18:10:00,2026-06-01 18:20:00,1,completed,1-ABC-123
2026-06-01 18:00:00,2026-06-01 16:00:00 +0000 UTC,\N,2026-06-01 18:10:00,2026-06-01 18:20:00,1,completed,1-ABC-123
2026-06-01 19:00:00,2026-06-01 17:00:00 +0000 UTC,2026-06-01 19:05:00,,,,canceled,1-ABC-123
,,,,,,unfulfilled,
";
const ONLINE: &str = "earner_state;begin_timestamp_utc;end_timestamp_utc;duration_ms;begin_timestamp_local
open;2026-06-01T15:50:00.000Z;2026-06-01T16:00:00.000Z;600000;2026-06-01T17:50:00.000Z
offline;2026-06-01T17:30:00.000Z;;;2026-06-01T19:30:00.000Z
";
const PAYMENTS: &str = "amount_local,currency_code,category,recognize_timestamp_local
1.9,EUR,driver_payment_fares,2026-06-01 18:01:00
1.9,EUR,driver_payment_fares,2026-06-01 18:01:00
-0.35,EUR,,2026-06-01 18:01:00
";
const TASKS: &str = "Task creation time ,Task completion time,Is pickup task,Completed with vehicle type,Arrived at,Started at,Note
2026-06-01 16:00:00.5,2026-06-01 16:30:00,FALSE,BICYCLE,2026-06-01 16:28:00,2026-06-01 16:15:01,\"two
lines\"
2026-06-01 17:00:00,,TRUE,,,,
2026-06-01 16:00:00.5,2026-06-01 16:15:00.25,TRUE,BICYCLE,2026-06-01 16:10:00,2026-06-01 16:05:00,
";

fn brussels() -> TimeZone {
    TimeZone::get("Europe/Brussels").unwrap()
}

fn read_with(content: impl AsRef<[u8]>, headings: &Headings) -> Result<Found, RecordsError> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, content).unwrap();
    doorstep_records::read(file.path(), &brussels(), headings)
}

fn read(content: impl AsRef<[u8]>) -> Result<Found, RecordsError> {
    read_with(content, &Headings::default())
}

fn merged(files: &[&Found]) -> Vec<Record> {
    let tables = files.iter().flat_map(|found| &found.tables);
    merge(tables.map(|(_, table)| (table, table.placed(Clock::default(), &brussels()))))
}

fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn uber() -> Found {
    read(zip(&[
        ("a/1.csv", TRIPS),
        ("a/2.csv", ONLINE),
        ("a/3.csv", PAYMENTS),
        ("__MACOSX/a/._1.csv", TRIPS),
        ("a/Profile.csv", "name,phone\nA,1\n"),
    ]))
    .unwrap()
}

#[test]
fn ubers_zip_is_read_by_its_headers_with_every_row_accounted_for() {
    let found = uber();
    let [record] = &merged(&[&found])[..] else { panic!() };
    assert_eq!(
        (found.tables.len(), found.passed_over.len(), record.platform.as_deref()),
        (3, 1, Some("Uber Eats"))
    );
    assert_eq!(record.orders.iter().map(|it| it.is_completed).collect::<Vec<_>>(), [true, true, false]);
    let first = &record.orders[0];
    assert_eq!(
        (first.picked_up.unwrap().to_string(), first.utc_offset_s),
        ("2026-06-01T16:10:00.000Z".into(), 7200)
    );
    assert_eq!((first.arrived, first.distance_km, record.online[0].utc_offset_s), (None, Some(1.609), 7200));
    let categories: Vec<_> = record.payments.iter().map(|it| it.category.clone()).collect();
    assert_eq!(categories, [Category::Fare, Category::Fare, Category::Other(String::new())]);
    let count = |table: usize, reason| found.tables[table].1.remarks.count(reason);
    assert_eq!(
        [count(0, Reason::Uncompleted), count(0, Reason::NoTime), count(1, Reason::Offline)],
        [1, 1, 1]
    );
    assert!(!format!("{found:?}").contains("ABC"));
}

#[test]
fn overlapping_exports_and_a_list_of_the_same_orders_add_only_what_is_new() {
    let (first, once) = (uber(), merged(&[&uber()]));
    assert_eq!(merged(&[&first, &first]), once);
    let later = read(PAYMENTS.to_owned() + "1.9,EUR,driver_payment_fares,2026-06-01 18:01:00\n").unwrap();
    assert_eq!(merged(&[&first, &later])[0].payments.len(), 4);
    let list =
        read("picked_up,delivered,pay,restaurant\n2026-06-01 18:10,2026-06-01 18:20,1.90,Luigi\n").unwrap();
    let [both] = &merged(&[&list, &first])[..] else { panic!() };
    assert_eq!(
        (both.orders.len(), both.orders[0].restaurant.as_deref(), both.orders[0].pay),
        (3, Some("Luigi"), None)
    );
}

#[test]
fn wolts_tasks_are_paired_in_any_order() {
    let found = read(TASKS).unwrap();
    let [order] = &merged(&[&found])[0].orders[..] else { panic!() };
    let minutes = order.moments().map(|it| it.unwrap().to_string()[11..16].to_owned());
    assert_eq!(
        (minutes.join(" "), order.vehicle.as_deref()),
        ("14:05 14:10 14:15 14:28 14:30".into(), Some("bike"))
    );
    assert!(
        found.tables[0]
            .1
            .remarks
            .lines()
            .next()
            .unwrap()
            .to_string()
            .ends_with("1 row, the first on line 4.")
    );
}

#[test]
fn plain_table_gives_the_same_however_it_was_saved() {
    let clean = read(PLAIN).unwrap();
    assert_eq!(clean.unused_columns, ["customer"]);
    let by_hand = "Bestellingen juni\r\n\r\nKoerier;Datum;Aanvaard;Opgehaald;Geleverd;Vergoeding\r\nheron;02/06/2026;18:00;18u10;18:25;€ 1.204,10\r\n\
        ;;;;;\r\nHeron;13/06/2026;23:40;23:50;00:05;4,5 €\r\nTotaal;;;;;1208,60\r\n";
    let american = "Courier,Accepted,Picked Up,Delivered,Pay (EUR)\nheron,6/2/2026 6:00 PM,6/2/2026 6:10 PM,6/2/2026 6:25 PM,\"1,204.10\"\n\
        heron,6/13/2026 11:40 PM,6/13/2026 11:50 PM,6/14/2026 12:05 AM,4.5";
    let in_utc = "courier,accepted,picked_up,delivered,pay,currency\nheron,2026-06-13T21:40Z,2026-06-13T21:50Z,2026-06-13T22:05Z,4.5,eur\n\
        heron,2026-06-02T18:00+02:00,2026-06-02 18:10,2026-06-02T16:25:00Z,1204.1,€\n";
    let utf_16: Vec<u8> =
        format!("\u{feff}{}", PLAIN.replace(',', "\t")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [
        by_hand.as_bytes(),
        american.as_bytes(),
        in_utc.as_bytes(),
        &utf_16,
        PLAIN.replace('\n', "\r").as_bytes(),
    ] {
        assert_eq!(merged(&[&read(saved).unwrap()]), merged(&[&clean]), "{}", String::from_utf8_lossy(saved));
    }
}

#[test]
fn what_could_be_misread_is_refused_with_its_line() {
    let refusal = |rows: &str| {
        let error = read(format!(
            "Orders\n\npicked_up,delivered,pay\n2026-06-01 18:00,2026-06-01 18:10,1.5\n\n{rows}"
        ))
        .unwrap_err();
        assert_eq!(error.line, Some(6), "{error}");
        error.problem
    };
    assert!(matches!(refusal("2026-06-31 18:00,2026-06-01 18:10,1\n"), Problem::NotATime(_)));
    assert!(matches!(refusal("01/06/2026 18:00,01/06/2026 18:10,1\n"), Problem::DayOrMonth(_)));
    assert!(matches!(refusal("2026-06-01 18:00,2026-06-01 18:10,\"1,250\"\n"), Problem::Thousands(_)));
    assert!(matches!(refusal("2026-06-01 18:00,2026-06-01 18:10,1e30\n"), Problem::NotANumber(_)));
    assert!(matches!(refusal("2026-06-01 18:00,2026-06-01 18:10,4,50\n"), Problem::Ragged));
    assert!(matches!(
        refusal("2026-06-01 18:00,2026-06-01 18:10,\"4\n2026-06-01 19:00,2026-06-01 19:10,4\n"),
        Problem::Ragged
    ));
    assert!(matches!(refusal("2026-06-01 18:00,2026-06-01 18:1"), Problem::Ragged));
    let backwards = read("picked_up,delivered\n2026-06-01 18:00,2026-06-01 17:10\n").unwrap_err();
    assert!(backwards.to_string().contains("ends before it starts"), "{backwards}");
}

#[test]
fn unknown_table_is_asked_about_and_then_known() {
    let table = PLAIN.replace("picked_up", "T1").replace("delivered", "T2");
    let Problem::UnknownTable(unknown) = read(&table).unwrap_err().problem else { panic!() };
    let mut columns = Columns { headings: unknown.headings, roles: unknown.guesses };
    assert!(!columns.is_complete() && unknown.samples.len() == 2);
    columns.roles.extend([(Role::PickedUp, 2), (Role::Delivered, 3)]);
    let found = read_with(table, &Headings { known: vec![columns], must_be_known: false }).unwrap();
    assert_eq!(merged(&[&found]), merged(&[&read(PLAIN).unwrap()]));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn damaged_table_is_refused_or_has_its_times_in_order(
        table in prop::sample::select(vec![PLAIN, TRIPS, ONLINE, PAYMENTS, TASKS]),
        slips in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(b"0129-:.,;\"\n Z\xff".to_vec())), 1..4),
    ) {
        let mut bytes = table.as_bytes().to_vec();
        for (place, byte) in slips {
            *place.get_mut(&mut bytes) = byte;
        }
        match read(bytes) {
            Ok(found) => for order in merged(&[&found]).iter().flat_map(|record| &record.orders) {
                prop_assert!(order.moments().iter().flatten().is_sorted() && order.span().unwrap().seconds() <= 13.0 * 3600.0);
            },
            Err(error) => prop_assert!(!error.to_string().contains("Peeters") || matches!(error.problem, Problem::UnknownTable(_))),
        }
    }
}

#[test]
fn list_that_is_rounded_by_hand_repeats_no_fare_and_another_platforms_order_is_its_own() {
    let list = read(
        "platform,picked_up,delivered,pay,status\nUber Eats,2026-06-01 18:10,2026-06-01 18:21,1.90,\n\
        Glovo,2026-06-01 18:10,2026-06-01 18:20,€7,\nGlovo,2026-06-01 20:10,2026-06-01 20:20,,Cancelled\n",
    )
    .unwrap();
    let [uber, glovo] = &merged(&[&uber(), &list])[..] else { panic!() };
    assert!(uber.orders.len() == 3 && uber.orders.iter().all(|order| order.pay.is_none()));
    assert_eq!(
        glovo.orders.iter().map(|it| (it.is_completed, it.pay.is_some())).collect::<Vec<_>>(),
        [(true, true), (false, false)]
    );
}

#[test]
fn ubers_order_keeps_its_length_when_the_clocks_change() {
    let trips = TRIPS.lines().next().unwrap().to_owned()
        + "\n2026-03-29 01:45:00,2026-03-29 00:45:00,,2026-03-29 01:55:00,2026-03-29 03:05:00,,completed,\n\
           2026-10-25 02:45:00,2026-10-25 00:45:00,,2026-10-25 02:55:00,2026-10-25 02:05:00,,completed,\n";
    let minutes: Vec<_> = merged(&[&read(trips).unwrap()])[0]
        .orders
        .iter()
        .map(|it| it.span().unwrap().seconds() as u32 / 60)
        .collect();
    assert_eq!(minutes, [20, 20]);
}
