//! Folders and zips.

use doorstep_import::{Note, is_recording, read};

use crate::apps::{gps_logger, phyphox, sensor_logger};
use crate::fixtures::*;
use crate::gpx::{gpx, point};

#[test]
fn every_format_reads_alike_from_a_folder_a_zip_and_a_wrapped_zip_with_litter() {
    for export in [
        vec![("gps.csv", ride()), ("accel.csv", accel())],
        vec![("monday.csv", ride()), ("notes.txt", "It rained.".into())],
        vec![("monday.gpx", gpx(&point(0, "")))],
        vec![("20260601.csv", gps_logger())],
        sensor_logger(),
        phyphox(),
    ] {
        let expected = files(&export).unwrap().recording;
        assert_eq!(file(zip(&export)).unwrap().recording, expected);
        for wrapper in ["Monday/", "__MACOSX/Monday/._", "Monday\\"].windows(2) {
            let names: Vec<_> = wrapper
                .iter()
                .flat_map(|at| export.iter().map(move |(name, text)| (format!("{at}{name}"), text)))
                .collect();
            let wrapped: Vec<_> = names.iter().map(|(name, text)| (name.as_str(), *text)).collect();
            assert_eq!(file(zip(&wrapped)).unwrap().recording, expected);
        }
    }
}

#[test]
fn several_recordings_are_named_and_none_is_picked() {
    for other in ["tuesday.csv", "tuesday/gps.csv", "tuesday.gpx"] {
        let two = [("gps.csv", ride()), (other, ride())];
        assert_refused(files(&two), &["2 recordings", "gps.csv", other]);
        assert_refused(file(zip(&two)), &["2 recordings", "gps.csv", other]);
    }
}

#[test]
fn things_that_are_no_recording_are_told_apart() {
    assert_refused(files(&[("accel.csv", accel())]), &["holds no recording"]);
    assert_refused(files(&[("gps.csv", "a,b\n1,2\n")]), &["gps.csv", "time, lat, lon"]);
    assert_refused(file(zip(&[("monday.zip", zip(&phyphox()))])), &["monday.zip", "that zip itself"]);
    assert_refused(file(zip(&[("xl/workbook.xml", "")])), &["workbook", "CSV"]);
    assert_refused(file(&zip(&phyphox())[..300]), &["damaged"]);
    assert_refused(read(&folder(&[("a", "")]).path().join("b"), None), &["cannot be read"]);
}

#[test]
fn tables_that_a_browser_or_a_person_has_renamed_are_still_paired() {
    let expected = files(&[("gps.csv", ride()), ("accel.csv", accel())]).unwrap().recording;
    for (positions, motion) in [
        ("gps (1).csv", "accel (1).csv"),
        ("gps.csv", "accel (1).csv"),
        ("GPS - kopie.csv", "Accel - kopie.csv"),
        ("monday-gps.csv", "monday-accel.csv"),
        ("monday.csv", "accel.csv"),
    ] {
        let imported = files(&[(positions, ride()), (motion, accel())]).unwrap();
        assert_eq!((imported.recording, imported.notes), (expected.clone(), vec![]), "{positions}");
    }
}

#[test]
fn accelerometer_under_an_unknown_name_is_noted() {
    let imported = files(&[("gps.csv", ride()), ("myaccelerations.csv", accel())]).unwrap();
    assert_eq!(imported.notes, [Note::Unused("myaccelerations.csv".into())]);
}

/// Overwrites a field of every file's entry in a zip's directory.
fn with_field(mut zip: Vec<u8>, offset: usize, value: u32) -> Vec<u8> {
    for at in 0..zip.len() {
        if zip[at..].starts_with(b"PK\x01\x02") {
            zip[at + offset..at + offset + 4].copy_from_slice(&value.to_le_bytes());
        }
    }
    zip
}

const CHECKSUM_AT: usize = 16;
const SIZE_AT: usize = 24;

#[test]
fn zip_that_declares_over_two_gigabytes_is_refused() {
    let zip = zip(&[("gps.csv", ride()), ("accel.csv", accel())]);
    assert_refused(file(with_field(zip, SIZE_AT, 1_100_000_000)), &["more than 2 GB"]);
}

#[test]
fn zip_is_refused_as_soon_as_it_outgrows_its_declared_size() {
    for declared in [0, 100, 100_000] {
        let zip = zip(&[("gps.csv", ride().repeat(200))]);
        assert_refused(file(with_field(zip, SIZE_AT, declared)), &["gps.csv", "declares", "2 GB"]);
    }
}

#[test]
fn zip_with_a_wrong_checksum_is_refused() {
    assert_refused(file(with_field(zip(&[("gps.csv", ride())]), CHECKSUM_AT, 7)), &["damaged"]);
}

#[test]
fn endless_row_or_element_is_refused() {
    let endless = "7".repeat(2 << 20);
    assert_refused(file(ride() + &endless), &["line 22", "1 MB"]);
    assert_refused(file(gpx(&endless)), &["1 MB"]);
}

#[test]
fn listing_finds_recordings_and_not_their_labels() {
    let names = [
        "a.csv",
        "a.labels.json",
        "b.GPX",
        "c.zip",
        "d/gps.csv",
        "d.labels.json",
        "e/Location.csv",
        "._a.csv",
        "README.md",
        "accel.csv",
        "maps/city.map",
    ];
    let folder = folder(&names.map(|name| (name, "")));
    let entries = folder.path().read_dir().unwrap().map(Result::unwrap);
    let mut found: Vec<_> =
        entries.filter(|entry| is_recording(&entry.path())).map(|entry| entry.file_name()).collect();
    found.sort();
    assert_eq!(found, ["a.csv", "b.GPX", "c.zip", "d", "e"]);
}
