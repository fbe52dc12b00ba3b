//! What the queue makes of each answer.

use std::collections::BTreeSet;

use doorstep_core::Correction;
use doorstep_store::{Blocked, Outcome, ShiftId, StoreError, Task, UploadState};

use crate::app::{App, delivery};
use crate::server::{ADDRESS, acknowledgement, body, refusal, response};

fn one_waiting() -> (App, ShiftId) {
    let (mut app, id) = App::after_a_shift();
    app.join();
    (app, id)
}

fn two_waiting() -> (App, ShiftId, ShiftId) {
    let (mut app, first) = one_waiting();
    let second = app.work(delivery().starting_at(app.time()));
    (app, first, second)
}

#[test]
fn shift_is_sent_once_and_only_when_it_is_over() {
    let mut app = App::new(delivery());
    app.join();
    let id = app.start();
    app.run_to_the_end();
    assert_eq!((app.task(), app.listing(id).upload), (Task::Done, UploadState::NotReady));
    app.finish();
    let request = app.request();
    assert_eq!((request.method, &request.url), ("PUT", &format!("{ADDRESS}/v1/shifts/{id}")));
    assert!(request.headers.contains(&("Authorization", "Bearer token".into())));
    app.answer(&request, &acknowledgement(&request));
    app.kill();
    assert_eq!((app.task(), app.listing(id).upload), (Task::Done, UploadState::Sent));
}

#[test]
fn passing_failures_back_off_with_jitter_across_restarts() {
    let (mut app, _) = one_waiting();
    let statuses = [408, 429, 500, 502, 503, 302].map(|status| response(status, None, ""));
    for outcome in statuses.iter().chain([&Outcome::NoNetwork]) {
        let (mut bodies, mut waits_at_the_cap) = (BTreeSet::new(), BTreeSet::new());
        for failures in 0..16 {
            bodies.insert(app.exchange(outcome).body);
            app.kill();
            let (wait_s, longest_s) = (app.wait_s(), (30 << failures).min(6 * 3600));
            assert!((longest_s / 2..=longest_s).contains(&wait_s), "{outcome:?}: {wait_s} s");
            waits_at_the_cap.extend((failures >= 10).then_some(wait_s));
            app.second += wait_s;
        }
        assert!(bodies.len() == 1 && waits_at_the_cap.len() > 1);
        app.store().retry_uploads().unwrap();
    }
}

#[test]
fn retry_after_is_honoured_in_seconds_or_as_a_date_up_to_a_day() {
    let (mut app, _) = one_waiting();
    app.second = 3600;
    let headers = [("600", 600), ("Mon, 01 Jun 2026 18:00:00 GMT", 3600), ("9999999", 86_400), ("soon", 0)];
    for (header, asked_s) in headers {
        app.exchange(&response(503, Some(header), ""));
        assert!((asked_s..=asked_s + 30).contains(&app.wait_s()), "{header}");
        app.store().retry_uploads().unwrap();
    }
}

#[test]
fn clock_put_back_does_not_stall_the_queue() {
    let (mut app, _) = one_waiting();
    app.exchange(&Outcome::NoNetwork);
    app.wall_ahead_s = -1e8;
    app.upload();
}

#[test]
fn unauthorized_pauses_the_queue_and_keeps_everything_until_a_new_token() {
    let (mut app, first, _) = two_waiting();
    app.exchange(&refusal(401));
    app.kill();
    app.second += 100_000;
    app.join();
    assert_eq!(app.task(), Task::Blocked(Blocked::Unauthorized));
    assert_eq!(app.listing(first).upload, UploadState::Waiting);
    app.store().set_server(ADDRESS, "another").unwrap();
    assert_ne!(app.upload()["start"], app.upload()["start"]);
}

#[test]
fn refusal_of_a_proxy_only_puts_the_shift_off() {
    let (mut app, id) = one_waiting();
    let pages = [400, 401, 403, 404, 410, 413].map(|status| response(status, None, "<h1>No</h1>"));
    for outcome in pages.iter().chain(&[refusal(403), refusal(404), refusal(405)]) {
        app.exchange(outcome);
        assert_eq!(app.listing(id).upload, UploadState::Waiting);
        app.second += app.wait_s();
    }
    app.upload();
}

#[test]
fn other_refusals_set_one_shift_aside_and_keep_it() {
    for status in [400, 409, 410, 413, 422] {
        let (mut app, first, second) = two_waiting();
        app.exchange(&refusal(status));
        app.upload();
        assert_eq!(app.task(), Task::Done);
        assert_eq!(
            [first, second].map(|id| app.listing(id).upload),
            [UploadState::SetAside(status), UploadState::Sent]
        );
        app.store().retry_uploads().unwrap();
        assert!(app.request().url.ends_with(&first.to_string()));
    }
}

#[test]
fn shift_that_always_fails_does_not_hold_up_the_next() {
    let (mut app, _, second) = two_waiting();
    app.exchange(&response(500, None, ""));
    app.second += app.wait_s();
    assert!(app.request().url.ends_with(&second.to_string()));
}

#[test]
fn only_an_echo_of_the_shift_and_its_revision_acknowledges() {
    let (mut app, id) = one_waiting();
    let stale = format!(r#"{{"shift":"{id}","revision":1}}"#);
    for page in ["<html>Welcome to our Wi-Fi</html>", "", "{}", &stale] {
        app.exchange(&response(200, None, page));
        assert_eq!(app.listing(id).upload, UploadState::Waiting);
        app.second += app.wait_s();
    }
}

#[test]
fn new_address_keeps_the_queue_and_retries_what_the_old_one_refused() {
    let (mut app, first, second) = two_waiting();
    app.exchange(&refusal(409));
    app.exchange(&Outcome::NoNetwork);
    app.store().set_server("https://new.example/doorstep/", "token").unwrap();
    for id in [first, second] {
        let request = app.request();
        assert_eq!(request.url, format!("https://new.example/doorstep/v1/shifts/{id}"));
        app.answer(&request, &acknowledgement(&request));
    }
}

#[test]
fn unsafe_address_or_token_is_refused() {
    let mut app = App::new(delivery());
    let addresses =
        ["http://union.example", "http://localhost.example", "https://me@union.example", "https://", ""];
    let pairs = addresses.map(|url| (url, "token")).into_iter().chain([(ADDRESS, ""), (ADDRESS, "a\r\nb")]);
    for (url, token) in pairs {
        assert!(matches!(app.store().set_server(url, token), Err(StoreError::Invalid(_))), "{url}");
    }
}

#[test]
fn each_correction_replaces_the_summary_with_a_higher_revision_whatever_the_clock_says() {
    let (mut app, id) = one_waiting();
    let (original, span) = (app.upload(), app.span(10, 70));
    app.wall_ahead_s = -86_400.0;
    app.store().correct(id, Correction::OffDuty(span)).unwrap();
    let under_way = app.request();
    app.store().undo_correction(id).unwrap();
    app.answer(&under_way, &acknowledgement(&under_way));
    let sent = [original, body(&under_way), app.upload()];
    assert_eq!(sent.each_ref().map(|body| body["totals"]["off_duty_s"].as_f64().unwrap()), [0.0, 60.0, 0.0]);
    assert!(sent.is_sorted_by(|a, b| a["revision"].as_i64() < b["revision"].as_i64()));
}

#[test]
fn request_without_an_outcome_is_handed_out_again_after_two_minutes() {
    let (mut app, _) = one_waiting();
    let lost = app.request();
    assert_eq!(app.wait_s(), 120);
    app.second += 120;
    assert_eq!(app.request().body, lost.body);
}

#[test]
fn outcome_from_an_earlier_process_is_ignored() {
    let (mut app, id) = one_waiting();
    let earlier = app.request();
    app.kill();
    app.request();
    app.answer(&earlier, &refusal(400));
    assert_eq!(app.listing(id).upload, UploadState::Waiting);
}
