//! Erasing, expiry, and shared recordings.

use doorstep_server::{Server, Settings, now};
use doorstep_tests::summary;
use serde_json::json;

use crate::union::{ORDER, Union, evening, new_id};

pub const JOURNAL: &[u8] = include_bytes!("../../../fixtures/formats/v1.shift");
const DAY_S: f64 = 86_400.0;

#[test]
fn nothing_that_is_retried_after_an_erasure_brings_it_back() {
    let union = Union::new();
    let (member, mut shift) =
        (union.join_with(union.joining("invite", &union.link(5))), summary(evening(0, 0), &[ORDER]));
    shift["city"] = "Telltale".into();
    let id = union.upload(&member, &shift);
    let recording = format!("/v1/recordings/{id}");
    union.ask("PUT", &recording, &member.token, JOURNAL).json();
    let traces = || ["Telltale", "DOORSHF"].iter().filter(|trace| union.holds(trace)).count();
    union.staff().page("");
    assert_eq!(traces(), 2);

    for _ in 0..2 {
        assert_eq!(union.ask("DELETE", "/v1/me", &member.token, "").json(), json!({"erased": true}));
    }
    union.put(&member, &id, &shift).refuses(401, "token");
    union.try_to_join(&member.joining).refuses(403, "invitation");
    union.try_to_join(&union.joining("recovery_code", &member.recovery_code)).refuses(403, "recovery code");
    let anew = union.enrol();
    shift["revision"] = 2.into();
    union.put(&anew, &id, &shift).refuses(410, "erased");
    union.ask("PUT", &recording, &anew.token, JOURNAL).refuses(410, "erased");
    assert_eq!(traces(), 0);
}

#[test]
fn uploads_that_race_an_erasure_leave_nothing() {
    let union = Union::new();
    let member = union.enrol();
    std::thread::scope(|scope| {
        for week in 0..12 {
            let (union, member) = (&union, &member);
            scope.spawn(move || {
                let mut shift = summary(evening(week, 0), &[ORDER]);
                shift["city"] = "Telltale".into();
                assert!([200, 401].contains(&union.put(member, &new_id(), &shift).status));
            });
            if week == 6 {
                scope.spawn(move || union.ask("DELETE", "/v1/me", &member.token, "").json());
            }
        }
    });
    assert!(!union.holds("Telltale"));
}

#[test]
fn shift_is_gone_within_the_period_that_its_courier_agreed_to_even_if_that_is_lengthened() {
    let union = Union::new();
    let keep = |keep_days| {
        union.wait(union.database.configure(&Settings {
            url: union.url.clone(),
            keep_days,
            simulated: false,
        }));
    };
    keep(60);
    let early = union.enrol();
    keep(400);
    let (late, ago) = (union.enrol(), |days: f64| summary(now().plus_s(-days * DAY_S), &[ORDER]));
    union.put(&early, &new_id(), &ago(61.0)).refuses(410, "older");
    for member in [&early, &late] {
        union.upload(member, &ago(45.0));
        union.upload(member, &ago(10.0));
    }
    let held_after = |days: f64| {
        union.wait(union.database.expire(now().plus_s(days * DAY_S)));
        [&early, &late]
            .map(|member| union.ask("GET", "/v1/me", &member.token, "").text().matches("\"summary\"").count())
    };
    assert_eq!([held_after(0.0), held_after(15.0), held_after(50.0)], [[2, 2], [1, 2], [0, 2]]);
    keep(30);
    assert_eq!(held_after(0.0), [0, 1]);
    held_after(30.0);
    union.ask("GET", "/v1/me", &late.token, "").refuses(401, "token");
}

#[test]
fn longer_journal_replaces_a_shorter_and_a_withdrawn_or_expired_one_is_said_to_be_gone() {
    let union = Union::new();
    let (member, password) = (union.enrol(), union.wait(union.database.add_staff("chair")));
    let ask = |method, id: &str, body: &[u8]| {
        union.ask(method, &format!("/v1/recordings/{id}"), &member.token, body)
    };
    let pull = |id: &str| union.ask("GET", &format!("/staff/recordings/{id}"), &password, "");
    let (kept, withdrawn, shorter) = (new_id(), new_id(), &JOURNAL[..JOURNAL.len() - 1]);
    for journal in [shorter, JOURNAL, shorter] {
        ask("PUT", &kept, journal).json();
    }
    assert!(pull(&kept).body == JOURNAL && ask("GET", &kept, &[]).body == JOURNAL);
    ask("PUT", &new_id(), &JOURNAL[..500]).refuses(422, "unfinished");
    ask("PUT", &new_id(), b"time,lat,lon").refuses(422, "not a Doorstep shift journal");

    // The withdrawal overtakes the recording.
    ask("DELETE", &withdrawn, &[]).json();
    ask("PUT", &withdrawn, JOURNAL).refuses(410, "erased");
    assert_eq!([pull(&withdrawn).status, pull(&new_id()).status], [410, 404]);
    union.wait(union.database.configure(&Settings {
        url: union.url.clone(),
        keep_days: 30,
        simulated: false,
    }));
    union.wait(union.database.expire(now()));
    assert_eq!((pull(&kept).status, union.export(&member)["recordings"].take()), (410, json!([])));
}

#[test]
fn clock_that_has_leapt_ahead_deletes_nothing_until_it_is_confirmed() {
    for is_confirmed_by_phones in [false, true] {
        let union = Union::new();
        let (crowd, staff) = (union.crowd(3), union.staff());
        union.upload(&crowd[0], &summary(now().plus_s(-810.0 * DAY_S), &[ORDER]));
        // The server last ran 800 days ago, by this computer's clock.
        union.wait(union.database.trust_clock(now().plus_s(-800.0 * DAY_S)));
        union.wait(union.database.configure(&Settings {
            url: union.url.clone(),
            keep_days: 730,
            simulated: false,
        }));
        let held_after_a_start = || {
            let server = union
                .runtime
                .block_on(async { Server::bind(union.database.clone(), ([127, 0, 0, 1], 0).into()) });
            union.wait(server.unwrap().prepare());
            union.export(&crowd[0])["shifts"]
                .to_string()
                .matches(&now().plus_s(-810.0 * DAY_S).to_string()[..7])
                .count()
        };
        assert!(held_after_a_start() > 0 && held_after_a_start() > 0);
        assert!(staff.page("").contains("leapt 800 days ahead"));
        union.upload(&crowd[1], &summary(now().plus_s(-805.0 * DAY_S), &[ORDER]));

        if is_confirmed_by_phones {
            for member in &crowd {
                union.upload(member, &summary(now().plus_s(-DAY_S), &[ORDER]));
            }
        } else {
            union.wait(union.database.trust_clock(now()));
        }
        assert!(held_after_a_start() == 0 && !staff.page("").contains("leapt"));
    }
}

#[test]
fn clock_that_has_leapt_ahead_closes_no_week() {
    let union = Union::new();
    let (crowd, staff, true_time) = (union.crowd(6), union.staff(), now().plus_s(-100.0 * DAY_S));
    union.wait(union.database.trust_clock(true_time));
    for member in &crowd {
        union.upload(member, &summary(true_time.plus_s(-3600.0), &[ORDER]));
    }
    let weeks = || staff.table("weeks", "").len();
    assert_eq!(weeks(), 0);
    union.wait(union.database.trust_clock(now()));
    assert_eq!(weeks(), 1);
}
