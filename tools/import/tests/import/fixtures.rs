//! Sample recordings, and ways to put them on disk and read them back.

use std::fs;
use std::io::{Cursor, Write};

use doorstep_core::{Label, Time};
use doorstep_import::{ImportError, Imported, read};
use jiff::tz::TimeZone;
use tempfile::TempDir;

/// The fixtures start at 16:00 UTC on 1 June 2026.
pub const START_S: i64 = 1_780_329_600;

pub fn lines(header: &str, count: i64, row: impl Fn(i64) -> String) -> String {
    std::iter::once(header.to_owned()).chain((0..count).map(row)).map(|line| line + "\n").collect()
}

/// The position, as two cells, after `second` seconds of a ride through Helsinki.
pub fn place(second: i64) -> String {
    format!("{:.6},{:.6}", 60.171_812 + second as f64 * 3.1e-5, 24.941_403 + second as f64 * 1.7e-5)
}

/// Twenty seconds of that ride in the plain form.
pub fn ride() -> String {
    lines("time,lat,lon,accuracy,speed", 20, |i| format!("{},{},4.5,3.25", START_S + i, place(i)))
}

/// That ride with these times, one a row.
pub fn ride_at(times: &[&str]) -> String {
    lines("time,lat,lon", times.len() as i64, |i| format!("\"{}\",{}", times[i as usize], place(i)))
}

/// Three seconds of shaking at 50 Hz. `time` spells the milliseconds since the start.
pub fn shaking(header: &str, time: impl Fn(i64) -> String) -> String {
    lines(header, 150, |i| format!("{},{:.3},0.125,9.812", time(i * 20), (i as f64 / 4.0).sin() * 2.0))
}

pub fn accel() -> String {
    shaking("time,x,y,z", |ms| format!("{}.{:03}", START_S + ms / 1000, ms % 1000))
}

pub fn helsinki() -> TimeZone {
    TimeZone::get("Europe/Helsinki").unwrap()
}

pub fn folder(files: &[(&str, impl AsRef<[u8]>)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    folder
}

pub fn zip(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(bytes).unwrap();
    packed.finish().unwrap()
}

pub fn file_in(zone: Option<&TimeZone>, content: impl AsRef<[u8]>) -> Result<Imported, ImportError> {
    read(&folder(&[("shift", content)]).path().join("shift"), zone)
}

pub fn file(content: impl AsRef<[u8]>) -> Result<Imported, ImportError> {
    file_in(None, content)
}

pub fn files(files: &[(&str, impl AsRef<[u8]>)]) -> Result<Imported, ImportError> {
    read(folder(files).path(), None)
}

pub fn seconds(imported: &Imported) -> Vec<f64> {
    imported.recording.fixes().iter().map(|fix| since_start(fix.time())).collect()
}

pub fn presses(imported: &Imported) -> Vec<(f64, Label)> {
    imported.recording.presses().iter().map(|press| (since_start(press.time), press.label)).collect()
}

pub fn since_start(time: Time) -> f64 {
    time.seconds_since(Time::from_unix_ms(START_S * 1000))
}

pub fn notes(imported: &Imported) -> Vec<String> {
    imported.notes.iter().map(ToString::to_string).collect()
}

/// Also checks that the message holds no coordinate of the ride.
#[track_caller]
pub fn assert_refused(result: Result<Imported, ImportError>, words: &[&str]) {
    let error = result.unwrap_err();
    for word in words {
        assert!(error.to_string().contains(word), "{word:?} is not in: {error}");
    }
    let everything = format!("{error} {error:?}");
    assert!(!["60.17", "60,17", "24.94", "24,94"].iter().any(|digits| everything.contains(digits)));
}
