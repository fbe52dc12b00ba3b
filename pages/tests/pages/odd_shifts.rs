//! Reports at the edge of sense, in every format.

use doorstep_core::{LatLon, Span, Time};
use doorstep_pages::{ShownShift, csv, geojson, html, json, table};

use crate::story::Story;

fn assert_all_formats_hold(shifts: &[ShownShift]) {
    let mut shown = vec![html(shifts), geojson(shifts), csv(shifts)];
    shown.extend(shifts.iter().flat_map(|shift| [table(shift), json(shift)]));
    for text in shown {
        assert!(!text.is_empty() && !text.contains("NaN") && !text.contains("inf "), "{text}");
    }
}

#[test]
fn no_shift_one_fix_no_stop_and_no_data_can_all_be_shown() {
    assert_all_formats_hold(&[]);
    for story in [Story::new(), Story::new().ride(1), Story::new().gap(3600), Story::new().idle(0)] {
        assert_all_formats_hold(&[story.shift()]);
    }
}

#[test]
fn places_off_the_earth_or_at_its_ends_break_nothing() {
    for (lat, lon) in
        [(f64::NAN, 0.0), (0.0, f64::INFINITY), (90.0, 180.0), (-90.0, -180.0), (-60.17, -155.06)]
    {
        let mut story = Story::evening();
        story.report.stops[1].place = Some(LatLon::new(lat, lon));
        story.route[0].places.insert(0, LatLon::new(lat, lon));
        assert_all_formats_hold(&[story.shift()]);
    }
}

#[test]
fn shift_from_the_first_year_to_the_last_or_backwards_breaks_nothing() {
    let (first, last) = (Time::from_unix_ms(i64::MIN), Time::from_unix_ms(i64::MAX));
    for span in [Span::new(first, last), Span::new(last, first)] {
        let mut story = Story::evening();
        (story.report.span, story.report.timeline[1].span, story.report.stops[1].span) = (span, span, span);
        assert_all_formats_hold(&[story.shift()]);
    }
}

#[test]
fn totals_that_are_not_numbers_are_not_shown_as_zero() {
    let mut story = Story::evening();
    (story.report.totals.idle_s, story.report.totals.distance_m) = (f64::NAN, f64::NAN);
    assert_all_formats_hold(&[story.shift()]);
    assert!(table(&story.shift()).contains("? s"));
}
