//! `serve` and the commands around it. With `DOORSTEP_TEST_POSTGRES` set, they run on PostgreSQL.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use doorstep_core::Time;
use doorstep_tests::{Order, START_S, fresh_database, summary};
use serde_json::{Value, json};

use crate::desk::{Desk, Running, assert_says};

const JOURNAL: &[u8] = include_bytes!("../../../../fixtures/formats/v1.shift");

/// The answer's JSON, or `None` if no 200 came.
fn ask(method: &str, url: &str, token: &str, body: &[u8]) -> Option<Value> {
    let request = ureq::http::Request::builder()
        .method(method)
        .uri(url)
        .header("Authorization", format!("Bearer {token}"));
    let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
    serde_json::from_slice(&agent.run(request.body(body).unwrap()).ok()?.body_mut().read_to_vec().ok()?).ok()
}

struct Office {
    desk: Desk,
    database: String,
}

impl Office {
    fn new() -> Self {
        let desk = Desk::new();
        Self { database: fresh_database(&desk.path(""), "doorstep.db"), desk }
    }

    fn serve(&self) -> Running {
        self.desk.start(&format!("serve --listen 127.0.0.1:0 --keep-days 36500 --database {}", self.database))
    }

    fn out(&self, arguments: &str) -> String {
        self.desk.out(&format!("{arguments} --database {}", self.database))
    }

    /// A new courier's token and pseudonym.
    fn enrol(&self) -> [String; 2] {
        let printed = self.out("invite");
        let (url, code) = printed.lines().find_map(|line| line.split_once("/join/")).unwrap();
        let consent = ask("GET", &format!("{url}/v1/terms"), "", &[]).unwrap()["id"].take();
        let joining = json!({"invite": code, "consent": consent, "nonce": code}).to_string();
        let joined = ask("POST", &format!("{url}/v1/devices"), "", joining.as_bytes()).unwrap();
        ["token", "courier"].map(|key| joined[key].as_str().unwrap().into())
    }
}

#[test]
fn killing_the_server_under_load_loses_no_acknowledged_shift_and_doubles_none() {
    const PHONES: usize = 8;
    let office = Office::new();
    let mut running = office.serve();
    let tokens: Vec<_> = (0..PHONES).map(|_| office.enrol()[0].clone()).collect();
    // Each phone sends three revisions of one shift after another, and repeats what had no answer.
    let upload = |phone: usize, step: usize| {
        let order = Order { restaurant: 1, wait_s: 60.0 + (step % 3) as f64, ride_s: 600.0, idle_s: 0.0 };
        let mut shift = summary(Time::from_unix_s(START_S - 86_400.0 * (step / 3) as f64), &[order; 8]);
        shift["revision"] = (step % 3).into();
        (format!("{phone:08x}{:08x}", step / 3), shift)
    };
    let steps = [(); PHONES].map(|()| AtomicUsize::new(0));

    for round in 1..=5 {
        let (address, victim, answers) =
            (running.address.clone(), Mutex::new(Some(running)), AtomicUsize::new(0));
        let work = |phone: usize| loop {
            let (id, shift) = upload(phone, steps[phone].load(Ordering::SeqCst));
            let answer = ask(
                "PUT",
                &format!("{address}/v1/shifts/{id}"),
                &tokens[phone],
                shift.to_string().as_bytes(),
            );
            steps[phone].fetch_add(answer.is_some().into(), Ordering::SeqCst);
            if answer.is_none() || answers.fetch_add(1, Ordering::SeqCst) > 23 * round {
                return drop(victim.lock().unwrap().take());
            }
        };
        std::thread::scope(|scope| (0..PHONES).for_each(|phone| drop(scope.spawn(move || work(phone)))));
        assert!(answers.into_inner() > 23 * round, "an upload failed before the kill");

        running = office.serve();
        for (phone, token) in tokens.iter().enumerate() {
            let export = ask("GET", &format!("{}/v1/me", running.address), token, &[]).unwrap();
            let shifts = export["shifts"].as_array().unwrap();
            let held: BTreeMap<_, _> = shifts
                .iter()
                .map(|shift| (shift["id"].as_str().unwrap().to_owned(), shift["summary"].clone()))
                .collect();
            // The one upload that had no answer may have been stored, or not.
            let after = |steps: usize| (0..steps).map(|step| upload(phone, step)).collect::<BTreeMap<_, _>>();
            let acknowledged = steps[phone].load(Ordering::SeqCst);
            assert!(
                held.len() == shifts.len()
                    && (held == after(acknowledged) || held == after(acknowledged + 1))
            );
        }
    }
}

#[test]
fn a_shorter_period_deletes_shifts_only_when_that_is_confirmed() {
    let office = Office::new();
    let (running, [token, _]) = (office.serve(), office.enrol());
    let order = Order { restaurant: 1, wait_s: 60.0, ride_s: 600.0, idle_s: 0.0 };
    let shift = summary(Time::from_unix_s(START_S - 100.0 * 86_400.0), &[order]).to_string();
    ask("PUT", &format!("{}/v1/shifts/00000000000000aa", running.address), &token, shift.as_bytes()).unwrap();
    drop(running);
    let held = |running: Running| {
        ask("GET", &format!("{}/v1/me", running.address), &token, &[]).unwrap()["shifts"]
            .as_array()
            .unwrap()
            .len()
    };

    let serve = format!("serve --listen 127.0.0.1:0 --database {}", office.database);
    assert_says(&office.desk.refusal(&format!("{serve} --keep-days 73")), &["delete 1 of", "--delete-older"]);
    assert_eq!(held(office.desk.start(&serve)), 1);
    assert_eq!(held(office.desk.start(&format!("{serve} --keep-days 36000"))), 1);
    assert_eq!(held(office.desk.start(&format!("{serve} --keep-days 73 --delete-older"))), 0);
}

#[test]
fn pull_brings_shared_recordings_and_removes_only_those_since_erased() {
    let office = Office::new();
    let (running, desk) = (office.serve(), &office.desk);
    let ([token, pseudonym], name) = (office.enrol(), "shifts/shared-00000000000000aa.shift");
    let share = |journal| {
        ask("PUT", &format!("{}/v1/recordings/00000000000000aa", running.address), &token, journal).unwrap()
    };
    share(&JOURNAL[..JOURNAL.len() - 1]);
    desk.out("fixtures add shifts ride.csv --courier swift");
    desk.write("shifts/shared-00000000000000bb.shift", "from another server");
    assert_says(&office.out("pull shifts"), &["Fetched: 1. Removed: 0."]);
    assert_says(&desk.read(&format!("{name}.labels.json")), &[&pseudonym]);

    let labels = desk.read(&format!("{name}.labels.json")).replace("\"checked\": false", "\"checked\": true");
    desk.write(&format!("{name}.labels.json"), &labels);
    share(JOURNAL);
    let password = office.out("admin add-staff clerk").split([' ', '.']).nth(5).unwrap().to_owned();
    let remote = |password: &str| {
        desk.run_with_password(&format!("pull shifts --server {}", running.address), password)
    };
    assert_says(&remote("guess").errors, &["not a staff password"]);
    assert_says(&remote(&password).out, &["Fetched: 1."]);
    assert!(
        std::fs::read(desk.path(name)).unwrap() == JOURNAL
            && desk.read(&format!("{name}.labels.json")) == labels
    );
    assert_says(&remote(&password).out, &["Fetched: 0."]);

    ask("DELETE", &format!("{}/v1/me", running.address), &token, &[]).unwrap();
    assert_says(&remote(&password).out, &["Removed: 1."]);
    let left: Vec<_> =
        desk.path("shifts").read_dir().unwrap().map(|entry| entry.unwrap().file_name()).collect();
    assert!(
        !format!("{left:?}").contains("00aa")
            && format!("{left:?}").contains("00bb")
            && desk.path("shifts/ride.csv").exists()
    );
}

#[test]
fn staff_invite_and_publish_from_elsewhere_but_never_over_plain_http() {
    let office = Office::new();
    let (running, desk) = (office.serve(), &office.desk);
    let password = office.out("admin add-staff clerk").split([' ', '.']).nth(5).unwrap().to_owned();
    let remote = |arguments: &str| {
        desk.run_with_password(&format!("{arguments} --server {}", running.address), &password)
    };
    assert_says(&remote("invite --uses 3").out, &["█", &format!("{}/join/", running.address), "3 couriers"]);
    assert_says(
        &remote("publish tiny.model helsinki.map").out,
        &["Published model ", "Published the map Helsinki"],
    );
    assert_says(&remote("publish ride.csv").errors, &["ride.csv", "neither a model nor a map pack"]);
    let listed = ask("GET", &format!("{}/v1/assets", running.address), &office.enrol()[0], &[]).unwrap();
    assert_eq!(listed["assets"][1]["sha256"], doorstep_protocol::sha256(crate::desk::TINY_MODEL));
    assert_says(&desk.refusal("invite --server http://union.example"), &["https://"]);
}

#[test]
fn server_needs_no_set_up_and_no_other_command_makes_a_database_by_mistake() {
    let desk = Desk::new();
    assert_says(&desk.refusal("invite"), &["doorstep.db", "no database here"]);
    let first = desk.start("serve --listen 127.0.0.1:0 --url https://union.example/doorstep/");
    assert_says(&first.printed, &["Log in as staff with the password"]);
    assert_says(
        &desk.refusal(&format!("serve --listen {}", &first.address["http://".len()..])),
        &["cannot listen"],
    );
    drop(first);
    assert!(!desk.start("serve --listen 127.0.0.1:0").printed.contains("password"));
    assert_says(&desk.out("invite"), &["https://union.example/doorstep/join/"]);
    assert_says(&desk.out("admin copy backup.db"), &["Copied"]);
    assert_says(&desk.refusal("admin copy ride.csv"), &["the target"]);
}

#[test]
fn restore_of_a_lost_database_brings_back_no_erased_track_and_loses_no_courier() {
    let office = Office::new();
    let running = office.serve();
    let [token, _] = office.enrol();
    ask("PUT", &format!("{}/v1/recordings/00000000000000aa", running.address), &token, JOURNAL).unwrap();
    office.out("pull shifts");
    office.out("admin copy backup.db");
    let [later, pseudonym] = office.enrol();
    ask("DELETE", &format!("{}/v1/me", running.address), &token, &[]).unwrap();
    drop(running);
    assert_says(&office.out("admin restore backup.db"), &["All that the database had is kept"]);

    let office = Office { database: fresh_database(&office.desk.path(""), "new.db"), desk: office.desk };
    assert_says(
        &office.out("admin restore backup.db"),
        &["erasures, revocations and new couriers", ".ledger"],
    );
    assert_says(&office.out("pull shifts"), &["Shared recordings: 0. Fetched: 0. Removed: 1."]);
    let running = office.serve();
    assert_eq!(ask("GET", &format!("{}/v1/me", running.address), &later, &[]).unwrap()["courier"], pseudonym);
    assert_says(&office.desk.refusal("admin restore ride.csv"), &["the backup"]);
    drop(running);

    // Moved elsewhere, the ledger is no longer where the backup says.
    drop(
        office
            .desk
            .start(&format!("serve --listen 127.0.0.1:0 --ledger shifts --database {}", office.database)),
    );
    assert_says(
        &office.desk.refusal("admin restore backup.db --database third.db"),
        &["--ledger", "--without-ledger"],
    );
    assert_says(&office.desk.refusal("pull shifts --database backup.db"), &["admin restore"]);
    assert!(!office.desk.path("third.db").exists());
}

/// The disk is full for a process that may write no file beyond its present size.
#[cfg(target_os = "linux")]
#[test]
fn server_takes_uploads_again_as_soon_as_a_full_disk_has_room() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    let office = Office { database: "doorstep.db".into(), desk: Desk::new() };
    let running = office.desk.start_ignoring_full_disks("serve --listen 127.0.0.1:0 --keep-days 36500");
    let [token, _] = office.enrol();
    let leave_room = |current| {
        prlimit(Pid::from_raw(running.id() as i32), Resource::Fsize, Rlimit { current, maximum: None })
            .unwrap()
    };
    let upload = |day: u32| {
        let order = Order { restaurant: 1, wait_s: 60.0, ride_s: 600.0, idle_s: 0.0 };
        let shift = summary(Time::from_unix_s(START_S - 86_400.0 * f64::from(day)), &[order]).to_string();
        ask("PUT", &format!("{}/v1/shifts/{day:016x}", running.address), &token, shift.as_bytes()).is_some()
    };
    assert!(upload(0));
    leave_room(Some(0));
    assert!(!upload(1) && !upload(2));
    leave_room(None);
    assert!(upload(1) && upload(2));
}
