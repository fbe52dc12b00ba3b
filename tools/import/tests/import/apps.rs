//! The exports of GPSLogger, Sensor Logger and phyphox.

use doorstep_core::Label;
use doorstep_import::{Format, Note};
use jiff::tz::{TimeZone, offset};

use crate::fixtures::*;

pub fn gps_logger() -> String {
    let header =
        "time,lat,lon,elevation,accuracy,bearing,speed,satellites,provider,hdop,annotation,time_offset";
    lines(header, 20, |i| {
        let annotation = match i {
            2 => "\"Restaurant: Luigi's, back\ndoor\"",
            5 => "other side of the road",
            9 => "customer 2",
            _ => "",
        };
        let clock = format!("00:{i:02}");
        format!(
            "2026-06-01T16:{clock}Z,{},12.0,4.5,,3.25,9,gps,0.8,{annotation},2026-06-01T19:{clock}+03:00",
            place(i)
        )
    })
}

pub fn sensor_logger() -> Vec<(&'static str, String)> {
    let ns = |ms: i64| format!("{},{}", START_S * 1_000_000_000 + ms * 1_000_000 + 400, ms as f64 / 1000.0);
    let header = "time,seconds_elapsed,verticalAccuracy,speed,horizontalAccuracy,latitude,longitude";
    vec![
        ("Location.csv", lines(header, 20, |i| format!("{},30,-1,4.5,{}", ns(i * 1000 + 1), place(i)))),
        ("Accelerometer.csv", shaking("time,seconds_elapsed,z,y,x", ns).replace("9.812", "0.012")),
        ("Annotation.csv", format!("time,seconds_elapsed,text\n{},customer\n", ns(4500))),
        ("Metadata.csv", "version,device name,recording timezone\n3,Pixel,Europe/Helsinki\n".into()),
        ("Gyroscope.csv", shaking("time,seconds_elapsed,z,y,x", ns)),
    ]
}

pub fn phyphox() -> Vec<(&'static str, String)> {
    let header = r#""Time (s)","Latitude (°)","Longitude (°)","Velocity (m/s)","Horizontal Accuracy (m)""#;
    let axes = r#""Time (s)","Acceleration x (m/s^2)","Acceleration y (m/s^2)","Acceleration z (m/s^2)""#;
    let events = r#""event","experiment time","system time","system time text"
"START",0.000000000E0,1780329600.000,"2026-06-01 19:00:00.000 UTC+03:00"
"PAUSE",1.500000000E0,1780329601.500,"2026-06-01 19:00:01.500 UTC+03:00"
"START",1.500000000E0,1780329661.500,"2026-06-01 19:01:01.500 UTC+03:00"
"PAUSE",4.000000000E0,1780329664.000,"2026-06-01 19:01:04.000 UTC+03:00"
"#;
    let speed = |i| if i == 0 { "NaN" } else { "3.250000000E0" };
    vec![
        ("Location.csv", lines(header, 4, |i| format!("{:.9E},{},{},4.5E0", i as f64, place(i), speed(i)))),
        ("Accelerometer.csv", shaking(axes, |ms| format!("{:.9E}", ms as f64 / 1000.0))),
        ("meta/time.csv", events.into()),
    ]
}

fn changed(mut export: Vec<(&str, String)>, change: impl Fn(&str) -> String) -> Vec<(&str, String)> {
    for (_, text) in &mut export {
        *text = change(text);
    }
    export
}

#[test]
fn gps_logger_gives_fixes_presses_and_the_offset() {
    let imported = file(gps_logger()).unwrap();
    assert_eq!(imported.recording.fixes(), file(ride()).unwrap().recording.fixes());
    assert_eq!(presses(&imported), [(2.0, Label::Restaurant), (9.0, Label::Customer)]);
    assert_eq!(notes(&imported), ["shift: skipped 1 annotation without a label (line 8)"]);
    assert_eq!((imported.format, imported.zone), (Format::GpsLogger, Some(TimeZone::fixed(offset(3)))));
}

#[test]
fn gps_logger_may_have_fewer_columns_and_decimal_commas() {
    let header = "time,lat,lon,elevation,accuracy,bearing,speed";
    let old = lines(header, 20, |i| format!("2026-06-01T16:00:{i:02}Z,{},12.0,4.5,,3.25", place(i)));
    for text in [old.replace(',', ";").replace('.', ","), old.replace(',', "|"), old] {
        let imported = file(text).unwrap();
        assert_eq!(
            (imported.format, imported.recording),
            (Format::GpsLogger, file(ride()).unwrap().recording)
        );
    }
}

#[test]
fn gps_loggers_gpx_copy_gives_way_to_its_csv_with_a_note() {
    let imported = files(&[("20260601.csv", gps_logger()), ("20260601.gpx", "<gpx/>".into())]).unwrap();
    assert_eq!(imported.notes[0], Note::Unused("20260601.gpx".into()));
}

#[test]
fn sensor_logger_gives_fixes_motion_presses_and_the_zone() {
    let imported = files(&sensor_logger()).unwrap();
    let fix = imported.recording.fixes()[0];
    assert_eq!(
        (fix.time().unix_ms(), fix.accuracy_m(), fix.speed_mps()),
        (START_S * 1000 + 1, Some(4.5), None)
    );
    let with_gravity = files(&[("gps.csv", ride()), ("accel.csv", accel())]).unwrap();
    assert_eq!(imported.recording.motion(), with_gravity.recording.motion());
    assert_eq!(presses(&imported), [(4.5, Label::Customer)]);
    assert_eq!(
        (imported.format, imported.zone, imported.notes),
        (Format::SensorLogger, Some(helsinki()), vec![])
    );
}

#[test]
fn nanoseconds_are_read_as_an_integer() {
    assert_eq!(
        seconds(&file(ride_at(&["1780329600000499999", "1780329600000500000"])).unwrap()),
        [0.0, 0.001]
    );
}

#[test]
fn sensor_logger_may_leave_files_empty() {
    let mut export = sensor_logger();
    export.push(("TotalAcceleration.csv", export[1].1.clone()));
    export[1..4].iter_mut().for_each(|(_, text)| text.clear());
    assert_eq!(files(&export).unwrap().recording.motion().len(), 3);
}

#[test]
fn phyphox_is_anchored_anew_after_each_pause() {
    let imported = files(&phyphox()).unwrap();
    assert_eq!(seconds(&imported), [0.0, 1.0, 62.0, 63.0]);
    let motion: Vec<_> =
        imported.recording.motion().iter().map(|second| since_start(second.start())).collect();
    assert_eq!(motion, [0.0, 1.0, 61.0, 62.0]);
    let fixes = imported.recording.fixes();
    assert_eq!((fixes[0].speed_mps(), fixes[1].speed_mps()), (None, Some(3.25)));
    assert_eq!((imported.format, imported.zone), (Format::Phyphox, Some(TimeZone::fixed(offset(3)))));
}

#[test]
fn phyphox_without_its_anchor_starts_at_the_epoch_with_a_warning() {
    let imported = files(&phyphox()[..2]).unwrap();
    assert_eq!(imported.recording.fixes()[1].time().unix_ms(), 1000);
    assert_eq!(imported.notes, [Note::Unanchored]);
}

#[test]
fn phyphox_reads_alike_in_every_dialect() {
    let dialects: [fn(&str) -> String; 5] = [
        |text| text.replace(',', "\t"),
        |text| text.replace(',', "\t").replace('.', ","),
        |text| text.replace(',', ";").replace('.', ","),
        |text| text.replace("Velocity", "Speed").replace("Acceleration x", "X"),
        |text| text.replace("1780329661.500", "1.78E+09"),
    ];
    for dialect in dialects {
        assert_eq!(
            files(&changed(phyphox(), dialect)).unwrap().recording,
            files(&phyphox()).unwrap().recording
        );
    }
}

#[test]
fn phyphox_that_lost_a_start_is_refused() {
    for (from, to) in [("START\",0", "STRT\",0"), ("START\",1.500000000E0", "START\",")] {
        let export = changed(phyphox(), |text| text.replace(from, to));
        assert_refused(files(&export), &["time.csv, line", "START"]);
    }
}

#[test]
fn phyphox_on_an_iphone_reads_alike_in_every_locale() {
    let negative =
        changed(phyphox(), |text| text.replace(",0.125,", ",-1.25E-1,").replace(',', ";").replace('.', ","));
    let locales: [fn(&str) -> String; 4] = [
        |text| text.replace("E-", "×10^−").replace("E0", "×10^0").replace(";-", ";−"),
        |text| text.replace("E-", "E−").replace(";-", ";−"),
        |text| text.replace("E-", "e−").replace(";-", ";−"),
        |text| text.replace("E-", "Е-").replace("E0", "Е0"),
    ];
    for locale in locales {
        assert_eq!(
            files(&changed(negative.clone(), locale)).unwrap().recording,
            files(&negative).unwrap().recording
        );
    }
}

#[test]
fn sensor_loggers_additional_location_data_gives_way_to_its_best() {
    let mut export = sensor_logger();
    let half = export[0].1.lines().take(11).collect::<Vec<_>>().join("\n");
    export.extend([("LocationGps.csv", half.clone()), ("LocationNetwork.csv", half)]);
    assert_eq!(files(&export).unwrap().recording, files(&sensor_logger()).unwrap().recording);
    let imported = files(&export[1..]).unwrap();
    assert_eq!((imported.recording.fixes().len(), imported.recording.motion().len()), (10, 3));
}
