//! Each limit refuses with its size, before the memory is gone.

use doorstep_import::read;

use crate::fixtures::*;
use crate::gpx::gpx;

#[test]
fn file_past_its_size_is_refused_unread() {
    for (name, start, words) in
        [("gps.csv", ride(), "500 MB"), ("a.gpx", gpx(""), "500 MB"), ("a.shift", String::new(), "300 MB")]
    {
        let folder = folder(&[(name, start)]);
        let path = folder.path().join(name);
        std::fs::File::options().write(true).open(&path).unwrap().set_len(600_000_000).unwrap();
        assert_refused(read(&path, None), &[words, "limit"]);
    }
}

#[test]
fn millions_of_rows_are_refused_however_small_their_zip() {
    let rows = gzip(&b"1,1,1\n".repeat(100_000)).repeat(60);
    assert_refused(file([gzip(b"time,lat,lon\n"), rows].concat()), &["over 5 million rows"]);
}

#[test]
fn deep_nesting_is_refused() {
    assert_refused(file(gpx(&"<a>".repeat(100))), &["over 64 deep"]);
    assert_refused(file(format!("{{\"rawSignals\": {}", "[".repeat(100))), &["over 64 deep"]);
}

#[test]
fn text_that_comments_keep_in_small_pieces_is_still_bounded() {
    assert_refused(file(gpx(&format!("{}<!---->", "7".repeat(1000)).repeat(2000))), &["1 MB"]);
    assert_refused(file(format!("{{\"rawSignals\": [{{\"time\": \"{}", "7".repeat(2 << 20))), &["1 MB"]);
}

#[test]
fn zip_of_many_recordings_or_files_is_refused() {
    for (count, ending, words) in [(101, "csv", "over 100 recordings"), (10_001, "jpg", "over 10,000 files")]
    {
        let names: Vec<_> = (0..count).map(|number| format!("{number}.{ending}")).collect();
        let entries: Vec<_> = names.iter().map(|name| (name.as_str(), "time,lat,lon\n")).collect();
        assert_refused(file(zip(&entries)), &[words]);
    }
}
