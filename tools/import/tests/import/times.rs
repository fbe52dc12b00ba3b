//! Spellings of time, zones and summer time.

use doorstep_import::Note;
use jiff::tz::{TimeZone, offset};

use crate::fixtures::*;

#[test]
fn spellings_of_one_instant_agree() {
    let two_weeks_s = 14.0 * 86_400.0;
    for time in [
        "1781539205",
        "1781539205000",
        "1781539205000000000",
        "2026-06-15T16:00:05Z",
        "2026-06-15t16:00:05,000z",
        "20260615T160005Z",
        "2026-06-15T21:30:05+0530",
        "2026-06-15 16:00:05 UTC",
        "2026-06-15 12:00:05 GMT-4",
        "2026-06-15T18:00:05[Europe/Brussels]",
        "2026-06-15 19:00:05",
        "2026-06-15 7:00:05 p.m.",
        "2026/6/15 19:00:05",
        "15.6.2026 19.00.05",
        "15/06/2026 19:00:05",
        "6/15/2026 7:00:05 PM",
        "15-Jun-2026 19:00:05",
        "Monday, June 15, 2026 19:00:05",
        "Mon, 15 Jun 2026 19:00:05 +0300",
        "2026-06-15 16:00:05 +0000 UTC",
        "maandag 15 juni 2026 om 19:00:05",
        "lun. 15 juin 2026 à 19:00:05",
        "۲۰۲۶-۰۶-۱۵T۱۶:۰۰:۰۵Z",
        "١٧٨١٥٣٩٢٠٥",
    ] {
        let imported =
            file_in(Some(&helsinki()), ride_at(&[time])).unwrap_or_else(|error| panic!("{time}: {error}"));
        assert_eq!(seconds(&imported), [two_weeks_s + 5.0], "{time}");
    }
}

#[test]
fn twelve_am_is_midnight() {
    let imported = file(ride_at(&["2026-06-02 12:00:05 AM UTC", "2026-06-02 12:00:05 PM UTC"])).unwrap();
    assert_eq!(seconds(&imported), [8.0 * 3600.0 + 5.0, 20.0 * 3600.0 + 5.0]);
}

#[test]
fn doubtful_times_are_refused_with_their_cause() {
    for (time, cause) in [
        ("01/06/2026 19:00:05", "day or month"),
        ("26/06/01 19:00:05", "four-digit year"),
        ("2026-06-01 19:00:05 IST", "not Unix seconds"),
        ("six o'clock", "time cannot be read"),
        ("2026-06-01", "not Unix seconds"),
        ("19:00:05", "not Unix seconds"),
        ("00:05.3", "not Unix seconds"),
        ("20260601190005", "not Unix seconds"),
        ("2026-03-29 03:30:05", "does not exist"),
    ] {
        assert_refused(file_in(Some(&helsinki()), ride_at(&[time])), &["line 2", cause]);
    }
}

#[test]
fn unmistakable_date_settles_the_next_day() {
    let times = seconds(&file(ride_at(&["30/06/2026 23:59:59Z", "01/07/2026 00:00:01Z"])).unwrap());
    assert!((times[1] - times[0] - 2.0).abs() < 1e-9);
}

#[test]
fn local_times_ask_for_a_zone() {
    assert_refused(file(ride_at(&["2026-06-01 19:00:05"])), &["shift, line 2", "--timezone"]);
}

#[test]
fn heading_that_says_utc_wins_over_the_given_zone() {
    let text = ride_at(&["2026-06-01 16:00:05"]).replace("time", "Time (UTC)");
    assert_eq!(seconds(&file_in(Some(&helsinki()), text).unwrap()), [5.0]);
}

#[test]
fn zone_is_the_given_one_else_the_files() {
    let zone = |given, time| file_in(given, ride_at(&[time])).unwrap().zone;
    assert_eq!(zone(None, "2026-06-01T18:00:00+02:00"), Some(TimeZone::fixed(offset(2))));
    assert_eq!(zone(None, "2026-06-01T19:00:00+03:00[Europe/Helsinki]"), Some(helsinki()));
    assert_eq!(zone(None, "2026-06-01T16:00:00Z"), None);
    assert_eq!(zone(Some(&helsinki()), "2026-06-01T18:00:00+02:00"), Some(helsinki()));
}

/// In Helsinki that night, the clock goes from 03:59:59 back to 03:00:00.
fn as_summer_time_ends(clock: &[&str]) -> String {
    let times: Vec<_> = clock.iter().map(|time| format!("2026-10-25 {time}:01")).collect();
    ride_at(&times.iter().map(String::as_str).collect::<Vec<_>>())
}

#[test]
fn repeated_hour_follows_the_order_of_the_rows() {
    let text = as_summer_time_ends(&["02:40", "03:00", "03:20", "03:40", "03:00", "03:20", "03:40", "04:00"]);
    let times = seconds(&file_in(Some(&helsinki()), text).unwrap());
    assert_eq!(times.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>(), [1200.0; 7]);
}

#[test]
fn repeated_hour_that_the_order_leaves_open_is_refused() {
    for clock in [
        &["02:50", "03:10"][..],
        &["03:50", "04:10"],
        &["03:00", "03:00", "03:25", "03:25", "03:50", "03:50"],
        &["03:50", "03:05", "03:51"],
    ] {
        assert_refused(file_in(Some(&helsinki()), as_summer_time_ends(clock)), &["line", "occurs twice"]);
    }
}

#[test]
fn times_from_zero_are_read_with_a_warning() {
    assert_eq!(file(ride_at(&["0", "1", "2"])).unwrap().notes, [Note::RelativeTimes]);
}
