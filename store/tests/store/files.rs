//! Each JSON file of the store, damaged or from a later release.

use std::fs;
use std::path::Path;

use doorstep_store::{Blocked, Store, StoreError, Task, UploadState};

use crate::app::{App, delivery, details};

const NEWER: &str = r#"{"version":2,"shape":"another"}"#;

/// Empty, zero-filled, cut off, and well-formed with each of its last digits changed.
fn damaged(path: &Path) -> Vec<Vec<u8>> {
    let good = fs::read(path).unwrap();
    let digits = (0..good.len()).rev().filter(|&place| good[place].is_ascii_digit()).take(5);
    let changed = digits.map(|place| [&good[..place], &[good[place] ^ 1], &good[place + 1..]].concat());
    changed.chain([Vec::new(), vec![0; good.len()], good[..good.len() / 2].to_vec()]).collect()
}

#[test]
fn running_shift_is_found_without_its_note_and_past_an_unreadable_journal() {
    let (mut app, old) = App::after_a_shift();
    let id = app.start();
    fs::write(app.journal_path(old), "damaged").unwrap();
    let path = app.folder.join("running.json");
    for content in damaged(&path) {
        app.kill();
        fs::write(&path, content).unwrap();
        assert_eq!(app.at(Store::resume).unwrap(), Some(id));
    }
    app.kill();
    fs::remove_file(path).unwrap();
    assert_eq!(app.at(Store::resume).unwrap(), Some(id));
}

#[test]
fn newer_note_of_the_running_shift_is_left_alone() {
    let mut app = App::new(delivery());
    let path = app.folder.join("running.json");
    fs::write(&path, NEWER).unwrap();
    assert!(matches!(app.at(|store, now| store.start(details(), now)), Err(StoreError::NewerFormat(_))));
    assert_eq!(fs::read_to_string(path).unwrap(), NEWER);
}

#[test]
fn damaged_settings_send_nothing_and_need_consent_anew() {
    let (mut app, _) = App::after_a_shift();
    app.join();
    let path = app.folder.join("uploads.json");
    for content in damaged(&path) {
        fs::write(&path, content).unwrap();
        assert!(matches!(app.at(|store, now| store.next_upload(now.wall)), Err(StoreError::Damaged(_))));
        app.store().set_server(crate::server::ADDRESS, "token").unwrap();
        assert_eq!(app.task(), Task::Blocked(Blocked::NoConsent));
    }
    app.join();
    app.upload();
}

#[test]
fn newer_settings_send_nothing_and_are_left_alone() {
    let (mut app, _) = App::after_a_shift();
    let path = app.folder.join("uploads.json");
    fs::write(&path, NEWER).unwrap();
    assert!(matches!(app.at(|store, now| store.next_upload(now.wall)), Err(StoreError::NewerFormat(_))));
    assert!(matches!(app.store().set_consent(true), Err(StoreError::NewerFormat(_))));
    assert_eq!(fs::read_to_string(path).unwrap(), NEWER);
}

#[test]
fn unreadable_digest_is_made_anew_and_changes_no_figure() {
    let (mut app, id) = App::after_a_shift();
    app.join();
    app.upload();
    let (before, path) = (app.listing(id), app.file(id, "digest.json"));
    for content in damaged(&path).into_iter().chain([NEWER.into()]) {
        fs::write(&path, content).unwrap();
        assert_eq!((app.listing(id), app.task()), (before.clone(), Task::Done));
    }
}

#[test]
fn digest_holds_only_for_the_analysis_that_made_it() {
    let (mut app, id) = App::after_a_shift();
    let (deliveries, path) = (app.listing(id).deliveries, app.file(id, "digest.json"));
    let stored: serde_json::Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    let listed = [doorstep_core::SOURCE_HASH, "another"].map(|analysis| {
        let mut content = stored["content"].clone();
        content["deliveries"] = 99.into();
        let content = content.to_string().replace(doorstep_core::SOURCE_HASH, analysis);
        let crc32 = crc32fast::hash(content.as_bytes());
        fs::write(&path, format!(r#"{{"version":1,"crc32":{crc32},"content":{content}}}"#)).unwrap();
        app.listing(id).deliveries
    });
    assert_eq!(listed, [99, deliveries]);
}

#[test]
fn unreadable_receipt_sends_the_shift_again_with_a_higher_revision() {
    let (mut app, id) = App::after_a_shift();
    app.join();
    let (mut revision, path) = (app.upload()["revision"].as_i64(), app.file(id, "upload.json"));
    for content in damaged(&path).into_iter().chain([NEWER.into()]) {
        fs::write(&path, content).unwrap();
        assert_eq!(app.listing(id).upload, UploadState::Waiting);
        app.second += 1;
        let earlier = std::mem::replace(&mut revision, app.upload()["revision"].as_i64());
        assert!(earlier < revision);
    }
}
