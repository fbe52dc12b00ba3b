//! Records, the audit, the tables and the seal, on simulated shifts whose truth is known.

use std::fs;

use doorstep_analytics::{Order, Record};
use doorstep_core::map::Map;
use doorstep_core::{Label, Span};
use doorstep_labels::{Labels, same_stop};
use doorstep_simulate::{City, World};
use jiff::tz::TimeZone;
use serde_json::{Value, json};

use crate::desk::{Desk, assert_says};

struct Case {
    desk: Desk,
    truths: Vec<Labels>,
    orders: Vec<Order>,
}

/// The folder `f`, with one courier's unchecked shifts `s0.shift` and so on.
fn case(shifts: u16) -> Case {
    let map = Map::from_bytes(doorstep_fixtures::HELSINKI_MAP).unwrap();
    let (desk, city) = (Desk::new(), City::new(&map).unwrap().inhabited_by(&[World::Other]));
    let (mut truths, mut orders, mut names) = (Vec::new(), Vec::new(), String::new());
    for number in 0..shifts {
        let shift = city.courier(7).shift(number, 1.5);
        let recording = shift.recording();
        let span = doorstep_core::track::Samples::new(&recording).unwrap().span;
        desk.write(
            &format!("s{number}.shift"),
            doorstep_protocol::journal::compose_journal(&recording, span, <_>::default()),
        );
        names = format!("{names} s{number}.shift");
        orders.extend(shift.orders(&TimeZone::UTC));
        truths.push(shift.labels);
    }
    desk.write("f/helsinki.map", doorstep_fixtures::HELSINKI_MAP);
    desk.out(&format!("fixtures add f --courier heron{names}"));
    Case { desk, truths, orders }
}

impl Case {
    /// Writes some of the orders as a table whose clock is ahead, and says nothing of that.
    fn table(&self, name: &str, ahead_s: f64, is_kept: impl Fn(usize) -> bool) {
        let mut orders: Vec<_> =
            (0..).zip(&self.orders).filter(|(at, _)| is_kept(*at)).map(|(_, it)| it.clone()).collect();
        orders
            .iter_mut()
            .flat_map(Order::moments_mut)
            .flatten()
            .for_each(|time| *time = time.plus_s(ahead_s));
        let table = doorstep_evidence::orders(&[&Record { orders, ..Record::default() }], false).csv();
        self.desk.write(name, table.replace("+00:00", ""));
    }

    fn labels(&self, number: usize) -> Labels {
        Labels::from_json(&self.desk.read(&format!("f/s{number}.shift.labels.json"))).unwrap()
    }

    fn checked(&self) -> usize {
        (0..self.truths.len()).filter(|&number| self.labels(number).checked).count()
    }

    /// That of the visits in the exported stops.
    fn f1(&self) -> f64 {
        self.desk.out("export f -o tables");
        let table = self.desk.read("tables/stops.csv");
        let stop = |line: &str| {
            let cells: Vec<_> = line.split(',').collect();
            let [start, end] = [2, 3].map(|at| cells[at].parse::<jiff::Timestamp>().unwrap().into());
            (Span::new(start, end), serde_json::from_value::<Label>(cells[4].into()).unwrap())
        };
        let found: Vec<_> = table.lines().skip(1).map(stop).filter(|it| it.1 != Label::Other).collect();
        let truth: Vec<_> =
            self.truths.iter().flat_map(|it| &it.stops).filter(|it| it.label != Label::Other).collect();
        let hits = truth
            .iter()
            .filter(|real| found.iter().any(|it| it.1 == real.label && same_stop(it.0, real.span)));
        2.0 * hits.count() as f64 / (found.len() + truth.len()) as f64
    }

    fn report(&self) -> Value {
        self.desk.json("report f")
    }

    /// As another program would.
    fn check(&self, name: &str) {
        let truth =
            &self.truths[name.trim_matches(|it: char| !it.is_ascii_digit()).parse::<usize>().unwrap()];
        let labels = Labels { courier: Some("heron".into()), simulated: false, ..truth.clone() };
        self.desk.write(&format!("f/{name}.labels.json"), labels.to_json());
    }
}

#[test]
fn record_on_another_clock_labels_and_checks_the_shifts_and_can_be_taken_out_again() {
    let case = case(6);
    let unaided = case.f1();
    case.table("orders.csv", 2.0 * 3600.0 + 200.0, |_| true);
    assert_says(
        &case.desk.out("records add f orders.csv --courier Heron --timezone UTC"),
        &["on the clock of UTC +2:00"],
    );
    let (labelled, report) = (case.f1(), case.report());
    assert!(
        labelled >= 0.93 && unaided < 0.9 && case.checked() >= 4,
        "{unaided} {labelled} {}",
        case.checked()
    );
    assert!(case.labels(0).record_ahead_s.is_some_and(|it| (170..230).contains(&it)));
    assert_says(&case.desk.read("tables/stops.csv"), &[",restaurant,record,"]);
    assert!(report["clocks"]["phone_wait_h"].as_f64() > report["clocks"]["platform_wait_h"].as_f64());

    assert_says(&case.desk.out("records add f orders.csv tables/orders.csv"), &["already had every order"]);
    assert_eq!(case.report(), report);
    case.desk.out("records add g tables/doorstep.xlsx");
    let again = case.desk.json("report g");
    assert!(["orders", "fares", "tips"].iter().all(|&key| again["records"][key] == report["records"][key]));
    assert_says(&case.desk.refusal("records add f orders.csv --courier wren"), &["as those of Heron"]);
    for line in case.desk.out("records list f").lines().filter(|line| !line.starts_with(' ')) {
        case.desk.out(&format!("records remove f {}", line.split(':').next().unwrap()));
    }
    assert_eq!(
        (case.f1().to_bits(), case.checked(), &case.report()["records"]["fares"]),
        (unaided.to_bits(), 0, &Value::Null)
    );
}

#[test]
fn orders_that_a_record_lacks_go_to_a_person_until_the_second_platforms_record_comes() {
    let case = case(4);
    let unaided = case.f1();
    case.table("one.csv", 0.0, |number| number % 4 < 2);
    case.table("other.csv", 0.0, |number| number % 4 >= 2);
    case.desk.out("records add f one.csv --courier heron --platform Pedal --timezone UTC");
    assert!(case.checked() <= 1 && case.f1() > unaided, "{}", case.checked());
    case.desk.out("records add f other.csv --courier heron --platform Quickbite --timezone UTC");
    assert!(case.checked() >= 3 && case.f1() >= 0.97, "{}", case.checked());
}

#[test]
fn record_of_other_days_checks_nothing_and_a_persons_check_stands() {
    let case = case(4);
    case.check("s0.shift");
    let by_hand = case.labels(0).stops;
    case.table("orders.csv", 86_400.0, |_| true);
    case.desk.out("records add f orders.csv --courier heron --timezone UTC");
    assert_eq!((case.checked(), case.labels(0).stops), (1, by_hand));
}

#[test]
fn records_alone_give_a_report_and_later_recordings_are_lined_up_as_they_come() {
    let case = case(2);
    case.table("orders.csv", 0.0, |_| true);
    case.desk.write(
        "bad.csv",
        "picked_up,delivered\n2026-06-01 18:00,2026-06-01 18:10\n2026-06-01 19:00,soon 7\n",
    );
    assert_says(&case.desk.refusal("records add g orders.csv bad.csv"), &["bad.csv, line 3"]);
    assert_eq!(case.desk.out("records list g"), "");
    case.desk.out("records add g orders.csv --courier heron --timezone UTC");
    let report = case.desk.json("report g --wage 90,5 --unpaid at-restaurant");
    let fares: f64 = case.orders.iter().filter_map(|it| it.pay?.to_string().parse::<f64>().ok()).sum();
    assert!((report["records"]["fares"].as_f64().unwrap() - fares).abs() < 1e-9);
    assert_eq!((&report["corrected"], &report["shares"]["idle"]["value"]), (&json!(false), &Value::Null));
    case.desk.out("report g --statement HERON -o heron.html");
    assert_says(&case.desk.read("heron.html"), &["Shortfall against €90.50", "as unpaid: At the restaurant"]);
    assert_says(&case.desk.out("fixtures add g --courier heron s0.shift s1.shift"), &["times for 2 shifts"]);
}

#[test]
fn audit_corrects_by_frozen_predictions_and_reports_what_was_skipped() {
    let case = case(10);
    assert_eq!(
        (&case.report()["corrected"], &case.report()["shares"]["idle"]["low"]),
        (&json!(false), &Value::Null)
    );
    case.check("s0.shift");
    let drawn = case.desk.out("audit f --shifts 6");
    let names: Vec<_> = drawn.lines().collect();
    assert!(names.len() == 6 && !names.contains(&"s0.shift") && case.desk.out("audit f") == drawn);
    names[1..].iter().for_each(|name| case.check(name));
    let report = case.report();
    assert_eq!((&report["corrected"], &report["audit"]["skipped"]), (&json!(true), &json!(1)));
    assert_says(&case.desk.out("report f"), &["1 drawn shift was skipped", "95% interval"]);

    // Neither a shift that was checked by choice nor another model may move the unchecked shifts' part.
    case.check(&(1..10).map(|it| format!("s{it}.shift")).find(|it| !names.contains(&&**it)).unwrap());
    assert_eq!(case.report()["shares"], report["shares"]);
    case.desk.write("f/current.model", include_bytes!("../../../../fixtures/formats/v1.model"));
    let value = |report: &Value| report["shares"]["at_restaurant"]["value"].as_f64().unwrap();
    assert!((value(&case.report()) - value(&report)).abs() < 0.01);

    assert_eq!(case.desk.out("audit f --shifts 9").lines().count(), 3);
    (1..10).for_each(|number| case.check(&format!("s{number}.shift")));
    let idle = &case.report()["shares"]["idle"];
    assert_eq!((&idle["low"], &idle["high"]), (&idle["value"], &idle["value"]));
}

#[test]
fn seal_holds_no_track_and_verify_names_each_change() {
    let case = case(2);
    let desk = &case.desk;
    case.check("s0.shift");
    case.table("orders.csv", 0.0, |_| true);
    desk.out("records add f orders.csv --courier heron --timezone UTC");
    assert_says(&desk.out("seal f -o f/seal.zip --language fr"), &["SHA-256"]);
    desk.out("seal f -o whole.zip --with-tracks");
    let mut zip = zip::ZipArchive::new(fs::File::open(desk.path("f/seal.zip")).unwrap()).unwrap();
    assert!(
        zip.index_for_name("inputs/s0.shift").is_none() && zip.index_for_name("tables/stops.csv").is_some()
    );
    assert_says(
        &std::io::read_to_string(zip.by_name("log.csv").unwrap()).unwrap(),
        &["s0.shift,said,outside,stop", "s1.shift,said,record,stop"],
    );
    assert_says(&desk.out("verify f/seal.zip"), &["comes out the same"]);

    let sealed = fs::read(desk.path("f/seal.zip")).unwrap();
    desk.write("away/far/seal.zip", &sealed);
    assert_says(&desk.out("verify away/far/seal.zip"), &["is whole", "no figure was worked out again"]);
    for at in (0..sealed.len()).step_by(sealed.len() / 12).chain([sealed.len() - 1]) {
        desk.write("away/far/seal.zip", [&sealed[..at], &[sealed[at] ^ 1], &sealed[at + 1..]].concat());
        assert_eq!(desk.run("verify away/far/seal.zip").code, Some(1), "{at}");
    }

    desk.write(
        "f/s1.shift.labels.json",
        desk.read("f/s1.shift.labels.json").replacen("customer", "other", 1),
    );
    fs::remove_file(desk.path("f/helsinki.map")).unwrap();
    let changed = desk.run("verify f/seal.zip");
    assert_eq!(changed.code, Some(1));
    assert_says(&changed.out, &["s1.shift.labels.json has been changed", "helsinki.map is missing"]);
    assert_says(&desk.out("verify whole.zip"), &["comes out the same"]);
}

#[test]
fn cached_figures_follow_every_change_and_go_with_their_shift() {
    let case = case(3);
    let mut reports = vec![case.report()];
    let changes: [&dyn Fn(); 4] = [
        &|| case.check("s0.shift"),
        &|| fs::remove_file(case.desk.path("f/helsinki.map")).unwrap(),
        &|| case.desk.write("f/current.model", include_bytes!("../../../../fixtures/formats/v1.model")),
        &|| {
            let path = case.desk.path("f/s2.shift");
            let (mut bytes, time) = (fs::read(&path).unwrap(), path.metadata().unwrap().modified().unwrap());
            bytes[5000] ^= 1;
            fs::write(&path, bytes).unwrap();
            fs::File::options().write(true).open(path).unwrap().set_modified(time).unwrap();
        },
    ];
    for change in changes {
        change();
        let report = case.report();
        fs::remove_dir_all(case.desk.path("f/.doorstep-cache")).unwrap();
        assert!(report == case.report() && !reports.contains(&report));
        reports.push(report);
    }
    let path = case.desk.path("f");
    doorstep_folder::Folder::open(&path).unwrap().erase(&path.join("s0.shift")).unwrap();
    assert!(
        !path.join(".doorstep-cache/s0.shift").exists()
            && !path.join("doorstep-dossier/log/s0.shift.jsonl").exists()
    );
}

#[test]
fn dossier_and_seal_of_version_1_open_whole() {
    let (desk, formats) =
        (Desk::new(), std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/formats"));
    for (name, file) in doorstep_folder::disk::files_in(&formats.join("v1.folder")).unwrap() {
        desk.write(&format!("f/{name}"), fs::read(file).unwrap());
    }
    let report = desk.json("report f");
    let records =
        json!([report["records"]["orders"], report["records"]["fares"], report["records"]["online_h"]]);
    assert_eq!(
        (records, &report["terms"]["wage"], &report["audit"]["checked"]),
        (json!([1, 3.8, 0.5]), &json!("14.5"), &json!(1))
    );
    desk.out("export f -o tables");
    assert_says(&desk.read("tables/shifts.csv"), &[",true,record,false,"]);
    assert_says(&desk.read("tables/log.csv"), &["staff,,drawn,,,,,monday.shift", "said,record,checked"]);
    assert_eq!(desk.json("patterns f")["areas"], json!([{"covered": 1.0, "figures": {"income": 31_000.0}}]));
    let told = doorstep_folder::Folder::open(&formats.join("v1.folder")).unwrap().incomes().unwrap();
    assert_eq!(json!(told), json!({"heron": "student"}));
    desk.write("seal.zip", fs::read(formats.join("v1.seal.zip")).unwrap());
    assert_says(&desk.out("verify seal.zip"), &["staff made it on 2 January 2027"]);
}
