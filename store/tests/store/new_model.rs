//! A new model leaves alone what the server has been sent.

use std::fs;

use doorstep_core::Correction;
use doorstep_store::{Outcome, ShiftId, Task, UploadState};
use serde_json::{Value, json};

use crate::app::{App, TINY_MODEL, delivery};
use crate::places::{correct_first_stop, on_day};
use crate::server::{body, response};

impl App {
    /// Returns its id.
    pub fn install_new_model(&mut self) -> String {
        self.store().install_model(doorstep_models::BYTES).unwrap()
    }
}

fn one_sent() -> (App, ShiftId, Value) {
    let (mut app, id) = App::after_a_shift();
    app.join();
    let sent = app.upload();
    (app, id, sent)
}

#[test]
fn new_model_relabels_a_sent_shift_on_the_phone_alone_and_labels_those_that_wait() {
    let (mut app, id, _) = one_sent();
    app.work(delivery().starting_at(app.time()));
    let model = app.install_new_model();
    assert_eq!(app.upload()["model"], model);
    for _ in ["as it runs", "after a restart"] {
        assert_eq!((app.task(), app.listing(id).upload), (Task::Done, UploadState::Sent));
        let report = app.report(id).report;
        assert_eq!((&report.model, report.totals), (&model, app.listing(id).totals));
        app.kill();
    }
    app.store().install_model(TINY_MODEL).unwrap();
    assert_eq!(app.task(), Task::Done);
}

#[test]
fn memory_of_places_does_not_carry_a_new_model_into_sent_shifts() {
    let mut app = App::new(on_day(0));
    app.join();
    let [first, ..] = [0, 1, 2].map(|day| app.work(on_day(day)));
    for _ in 0..3 {
        app.upload();
    }
    app.install_new_model();
    assert_eq!(app.task(), Task::Done);
    correct_first_stop(&mut app, first);
    assert_eq!(app.upload()["stops"][0]["decided_by"], "person");
    assert_eq!(app.task(), Task::Done);
}

#[test]
fn correction_is_sent_whether_it_comes_before_or_after_a_new_model() {
    for is_before in [true, false] {
        let (mut app, id, sent) = one_sent();
        let off_duty = Correction::OffDuty(app.span(10, 70));
        if !is_before {
            app.install_new_model();
            assert_eq!(app.task(), Task::Done);
        }
        app.store().correct(id, off_duty).unwrap();
        assert_eq!(app.listing(id).upload, UploadState::Waiting);
        let (model, corrected) = (app.install_new_model(), app.upload());
        assert_eq!((&corrected["totals"]["off_duty_s"], &corrected["model"]), (&json!(60.0), &json!(model)));
        assert!(corrected["revision"].as_i64() > sent["revision"].as_i64());
        app.store().install_model(TINY_MODEL).unwrap();
        assert_eq!(app.task(), Task::Done);
    }
}

#[test]
fn correction_that_is_refused_sends_nothing() {
    let (mut app, id, _) = one_sent();
    app.install_new_model();
    app.store().undo_correction(id).unwrap_err();
    assert_eq!(app.task(), Task::Done);
}

#[test]
fn restored_server_gets_what_was_sent() {
    let (mut app, _, sent) = one_sent();
    app.install_new_model();
    let later = app.work(delivery().starting_at(app.time()));
    let request = app.request();
    let echo =
        json!({"shift": later.to_string(), "revision": body(&request)["revision"], "restored": "once"});
    app.answer(&request, &response(200, None, &echo.to_string()));
    assert_eq!(app.upload(), sent);
}

#[test]
fn upload_whose_answer_was_lost_is_repeated_as_it_was() {
    let (mut app, _) = App::after_a_shift();
    app.join();
    let unanswered = app.exchange(&Outcome::NoNetwork);
    app.install_new_model();
    app.second += app.wait_s();
    assert_eq!(app.request().body, unanswered.body);
}

#[test]
fn either_the_digest_or_its_copy_can_be_lost() {
    for lost in [["digest.json", "sent.json"], ["sent.json", "digest.json"]] {
        let (mut app, id, _) = one_sent();
        fs::write(app.file(id, lost[0]), "damaged").unwrap();
        app.install_new_model();
        assert_eq!(app.task(), Task::Done);
        fs::remove_file(app.file(id, lost[1])).unwrap();
        assert_eq!(app.task(), Task::Done);
    }
}
