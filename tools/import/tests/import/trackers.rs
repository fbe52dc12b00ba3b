//! What couriers have on their phones and bikes, and what they send that is no recording.

use std::io::Cursor;

use doorstep_core::Label;
use doorstep_import::{Format, Imported, Note};
use embedded_io_adapters::std::FromStd;
use jiff::tz::{TimeZone, offset};
use rustyfit::profile::{mesgdef, typedef};

use crate::fixtures::*;
use crate::gpx::{gpx, point};

/// For each of the ride's seconds, `row` is given its time, its latitude and its longitude.
fn each(separator: &str, row: impl Fn(i64, &str, &str, &str) -> String) -> String {
    let one = |second| {
        let place = place(second);
        let (lat, lon) = place.split_once(',').unwrap();
        row(second, &format!("2026-06-01T16:00:{second:02}Z"), lat, lon)
    };
    (0..20).map(one).collect::<Vec<_>>().join(separator)
}

fn tcx() -> String {
    let points = each("\n", |_, time, lat, lon| {
        format!(
            "<Trackpoint><Time>{time}</Time><Position><LatitudeDegrees>{lat}</LatitudeDegrees><LongitudeDegrees>{lon}</LongitudeDegrees></Position><Extensions><x:TPX><x:Speed>3.25</x:Speed></x:TPX></Extensions></Trackpoint>"
        )
    });
    format!("<TrainingCenterDatabase><Activity><Track>{points}</Track></Activity></TrainingCenterDatabase>")
}

fn kml(inside: &str) -> String {
    format!("<kml><Document>{inside}</Document></kml>")
}

fn kml_track() -> String {
    let (times, places) = (
        each("", |_, time, _, _| format!("<when>{time}</when>")),
        each("", |_, _, lat, lon| format!("<gx:coord>{lon} {lat} 9</gx:coord>")),
    );
    kml(&format!("<Placemark><gx:Track>{times}{places}</gx:Track></Placemark>"))
}

fn timeline() -> String {
    let signals = each(",\n", |_, time, lat, lon| {
        format!(
            r#"{{"position": {{"LatLng": "{lat}°, {lon}°", "accuracyMeters": 4.5, "timestamp": "{time}", "speedMetersPerSecond": 3.25}}}}, {{"wifiScan": {{"deliveryTime": "{time}"}}}}"#
        )
    });
    format!(
        r#"{{"semanticSegments": [{{"visit": {{"placeLocation": {{"latLng": "1.5°, 2.5°"}}}}}}], "rawSignals": [{signals}]}}"#
    )
}

fn owntracks(separator: &str, prefix: &str) -> String {
    each(separator, |second, _, lat, lon| {
        format!(
            r#"{prefix}{{"_type":"location","lat":{lat},"lon":{lon},"tst":{},"acc":4.5,"vel":11.7}}"#,
            START_S + second
        )
    })
}

fn fit(kind: typedef::File) -> Vec<u8> {
    let time = |second: i64| typedef::DateTime((START_S + second - 631_065_600) as u32);
    let (mut id, mut activity) = (mesgdef::FileId::new(), mesgdef::Activity::new());
    (id.r#type, activity.timestamp) = (kind, time(20));
    activity.local_timestamp = typedef::LocalDateTime(time(20 + 7200).0);
    let record = |second: i64| {
        let mut record = mesgdef::Record::new();
        (record.timestamp, record.speed) = (time(second), 3250);
        // Its first record comes before the device has found the sky.
        if let Some((lat, lon)) = place(second).split_once(',').filter(|_| second >= 0) {
            let semicircles =
                |degrees: &str| (degrees.parse::<f64>().unwrap() / 180.0 * 2_f64.powi(31)).round() as i32;
            (record.position_lat, record.position_long) = (semicircles(lat), semicircles(lon));
        }
        record.into()
    };
    let messages = [id.into()].into_iter().chain((-1..20).map(record)).chain([activity.into()]).collect();
    let mut bytes = FromStd::new(Cursor::new(Vec::new()));
    rustyfit::Encoder::new()
        .encode(&mut bytes, &mut rustyfit::proto::FIT { messages, ..Default::default() })
        .unwrap();
    bytes.into_inner().into_inner()
}

pub fn samples() -> Vec<(Format, Vec<u8>)> {
    let marks = each("", |_, time, lat, lon| {
        format!(
            "<Placemark><TimeStamp><when>{time}</when></TimeStamp><Point><coordinates>{lon},{lat},0</coordinates></Point></Placemark>"
        )
    });
    let records = each(",", |second, _, lat, lon| {
        let [lat, lon] = [lat, lon].map(|degrees| degrees.replace('.', "") + "0");
        format!(
            r#"{{"latitudeE7": {lat}, "longitudeE7": {lon}, "timestampMs": "{}000", "activity": [{{"timestampMs": "5"}}]}}"#,
            START_S + second
        )
    });
    let region = r#"{"_type":"waypoint","lat":1.123456,"lon":2.123456,"tst":1700000000}"#;
    vec![
        (Format::Tcx, tcx().into()),
        (Format::Kml, kml_track().into()),
        (Format::Kml, kml(&marks).into()),
        (Format::Kml, zip(&[("doc.kml", kml_track())])),
        (Format::Timeline, timeline().into()),
        (Format::Timeline, format!(r#"{{"locations": [{records}]}}"#).into()),
        (
            Format::OwnTracks,
            format!("{}\nt\twaypoint\t{region}\n", owntracks("\n", "2026-06-01T16:00:00Z\t*   \t")).into(),
        ),
        (Format::OwnTracks, format!("[{}]", owntracks(",\n", "")).into()),
        (Format::OwnTracks, owntracks("\n", "").into()),
        (Format::Fit, fit(typedef::File::ACTIVITY)),
        (Format::Gpx, gpx(&(0..20).map(|second| point(second, "")).collect::<String>()).into()),
        (Format::Plain, ride().into()),
    ]
}

#[track_caller]
fn assert_is_the_ride(imported: &Imported) {
    let expected = file(ride()).unwrap().recording;
    assert_eq!(imported.recording.fixes().len(), 20, "{}", imported.format);
    for (read, right) in imported.recording.fixes().iter().zip(expected.fixes()) {
        let apart_m =
            doorstep_core::Projection::around(right.place().unwrap()).to_metres(read.place().unwrap()).norm();
        assert!(read.time() == right.time() && apart_m < 0.02, "{}", imported.format);
        assert!(read.speed_mps().is_none_or(|speed| Some(speed) == right.speed_mps()));
        assert!(read.accuracy_m().is_none_or(|metres| Some(metres) == right.accuracy_m()));
    }
}

#[test]
fn every_format_gives_the_same_ride_also_gzipped() {
    for (format, bytes) in samples() {
        let imported = file(&bytes).unwrap_or_else(|error| panic!("{format}: {error}"));
        assert_is_the_ride(&imported);
        assert_eq!((imported.format, &imported.notes[..]), (format, &[][..]));
        if !bytes.starts_with(b"PK") {
            assert_eq!(file(gzip(&bytes)).unwrap().recording, imported.recording);
        }
    }
}

#[test]
fn speeds_and_zones_come_along_where_a_format_has_them() {
    for bytes in [tcx().into(), timeline().into(), owntracks("\n", "").into(), fit(typedef::File::ACTIVITY)] {
        assert_eq!(file(bytes).unwrap().recording.fixes()[3].speed_mps(), Some(3.25));
    }
    assert_eq!(file(fit(typedef::File::ACTIVITY)).unwrap().zone, Some(TimeZone::fixed(offset(2))));
}

#[test]
fn gzipped_files_are_found_in_a_folder_and_a_zip() {
    let export = [("gps.csv.gz", gzip(ride().as_bytes())), ("accel.csv.gz", gzip(accel().as_bytes()))];
    let expected = files(&[("gps.csv", ride()), ("accel.csv", accel())]).unwrap().recording;
    assert_eq!(
        [files(&export).unwrap().recording, file(zip(&export)).unwrap().recording],
        [expected.clone(), expected]
    );
    assert_refused(file(&export[0].1[..150]), &["damaged", "gzip"]);
}

#[test]
fn file_that_is_cut_off_is_read_up_to_there_with_a_note() {
    for bytes in [
        tcx().into(),
        timeline().into(),
        owntracks("\n", "t\t*\t").into_bytes(),
        fit(typedef::File::ACTIVITY),
    ] {
        // A cut between two lines of a `.rec` file would leave a whole file.
        for cut in [2, 9, 30].map(|more| 3 * bytes.len() / 4 + more) {
            let imported = file(&bytes[..cut]).unwrap();
            assert!(
                (10..20).contains(&imported.recording.fixes().len()) && notes(&imported)[0].contains("cut"),
                "{:?}",
                imported.notes
            );
        }
    }
}

#[test]
fn timeline_with_no_fixes_of_the_phones_own_gives_its_outline_and_says_so() {
    let android = each(",", |minute, _, lat, lon| {
        format!(r#"{{"point": "{lat}°, {lon}°", "time": "2026-06-01T19:{minute:02}:00.000+03:00"}}"#)
    });
    let iphone = each(",", |minute, _, lat, lon| {
        format!(r#"{{"point": "geo:{lat},{lon}", "durationMinutesOffsetFromStartTime": "{minute}"}}"#)
    });
    for text in [
        format!(r#"{{"semanticSegments": [{{"timelinePath": [{android}]}}]}}"#),
        format!(r#"[{{"startTime": "2026-06-01T16:00:00.000Z", "timelinePath": [{iphone}]}}]"#),
    ] {
        let imported = file(text).unwrap();
        assert_eq!((seconds(&imported)[19], &imported.notes[..]), (19.0 * 60.0, &[Note::OnlyAnOutline][..]));
    }
}

#[test]
fn kml_placemark_with_a_label_is_a_press() {
    let mark = "<Placemark><name>Customer</name><TimeStamp><when>2026-06-01T16:00:07Z</when></TimeStamp><Point><coordinates>1,2</coordinates></Point></Placemark></Document>";
    assert_eq!(presses(&file(kml_track().replace("</Document>", mark)).unwrap()), [(7.0, Label::Customer)]);
}

#[test]
fn plans_and_tracks_whose_times_are_lost_are_refused() {
    assert_refused(file(fit(typedef::File::COURSE)), &["planned route"]);
    assert_refused(file(tcx().replace("Activity", "Course")), &["no fixes"]);
    assert_refused(
        file(kml("<Placemark><LineString><coordinates>1,2 3,4</coordinates></LineString></Placemark>")),
        &["none of its points has a time"],
    );
    assert_refused(
        file(kml_track().replacen("<when>2026-06-01T16:00:03Z</when>", "", 1)),
        &["as many times as places"],
    );
}

#[test]
fn what_is_not_read_is_named_with_how_to_get_what_is() {
    for (bytes, words) in [
        (&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], ["a picture", "GPX"]),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0", ["a picture", "GPX"]),
        (b"%PDF-1.7\n", ["a document", "GPX"]),
        (b"<!DOCTYPE html><html></html>", ["web page", "GPX"]),
        (b"Rar!\x1a\x07\x01\0\0", ["rar archive", "unpack"]),
        (b"SQLite format 3\0", ["database", "export"]),
        (b"$GPRMC,160000,A,6010.3,N", ["NMEA", "GPX"]),
        (br#"{"type": "FeatureCollection", "features": []}"#, ["GeoJSON", "GPX"]),
        (
            br#"[{"sensor":"Location","time":"1","seconds_elapsed":"0","latitude":"1","longitude":"2"}]"#,
            ["Sensor Logger", "CSV"],
        ),
        (br#"{"orders": []}"#, ["no format", "GPX"]),
        (doorstep_fixtures::HELSINKI_MAP, ["a map", "Add a map"]),
        (accel().as_bytes(), ["no positions", "gps.csv"]),
        (&zip(&[("word/document.xml", "")]), ["a document", "GPX"]),
    ] {
        assert_refused(file(bytes), &words);
    }
}
