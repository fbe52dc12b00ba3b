//! The table.

use doorstep_core::report::{DecidedBy, PartialDelivery};
use doorstep_pages::table;
use jiff::tz::{Offset, TimeZone};

use crate::story::Story;

#[track_caller]
fn assert_shows(story: &Story, wanted: &[&str]) {
    let shown = table(&story.shift());
    for text in wanted {
        assert!(shown.contains(text), "no {text:?} in\n{shown}");
    }
}

#[test]
fn evening_lists_its_stops_and_gaps_and_only_counts_its_halts() {
    insta::assert_snapshot!(table(&Story::evening().shift()));
}

#[test]
fn shift_across_midnight_belongs_to_the_local_day_of_its_start() {
    let story = Story::starting("2026-06-01T20:50:00Z").idle(1200);
    assert_shows(&story, &["Monday, 1 June 2026, 23:50:00 to 00:10:00 +1d"]);
    assert_shows(&Story::starting("2026-06-01T21:10:00Z").idle(60), &["Tuesday, 2 June 2026, 00:10:00"]);
}

#[test]
fn hour_that_comes_twice_is_told_apart() {
    let story = Story::starting("2026-10-25T00:30:00Z").idle(3600);
    assert_shows(
        &story,
        &["03:30:00 to 03:30:00 UTC+02:00", "(UTC+03:00, then UTC+02:00)", "1 h 00 min 00 s"],
    );
}

#[test]
fn zone_without_a_name_is_given_by_its_offset() {
    let mut story = Story::new();
    story.zone = TimeZone::fixed(Offset::from_seconds(-12_600).unwrap());
    assert_shows(&story, &["12:30:00", "Times are in UTC-03:30."]);
    story.zone = TimeZone::UTC;
    assert_shows(&story, &["Times are in UTC."]);
}

#[test]
fn shift_without_usable_data_does_not_claim_that_nothing_was_delivered() {
    assert_shows(&Story::new().gap(600), &["Deliveries: unknown", "Distance: unknown", "Unknown: no GPS"]);
    assert_shows(&Story::new().gap(600), &["does not mean that no work was done"]);
    assert_shows(&Story::new().ride(600), &["Deliveries: 0", "No pickups, hand-overs or waits were found."]);
}

#[test]
fn overruled_corrected_and_partial_are_said_so() {
    let mut story = Story::new().pick_up(60, "").ride(60).hand_over(30);
    story.report.stops[0].decided_by = DecidedBy::Rules;
    story.report.stops[0].probabilities.restaurant = 0.997;
    story.report.stops[1].decided_by = DecidedBy::Person;
    story.report.partial_deliveries.push(PartialDelivery { picked_up: None, delivered: None });
    assert_shows(&story, &["rules (model 99%)", "a person", "Deliveries: 1, and 1 seen in part"]);
}

#[test]
fn wait_that_runs_into_a_pause_is_listed_only_as_far_as_it_counts() {
    let mut story = Story::new().idle(600).pause(60);
    story.report.stops[0].span = story.report.span;
    assert_shows(&story, &["19:00:00  19:10:00  10 min 00 s  Wait between orders"]);
}

#[test]
fn names_cannot_command_the_terminal_or_forge_a_line() {
    let text = "a\u{1b}[2J\u{9b}\r\nWorking\u{202e}";
    let mut story = Story::new().pick_up(60, text);
    (story.source, story.notes) = (text.to_owned(), vec![text.into()]);
    assert_eq!(table(&story.shift()).matches(r"a\u{1b}[2J\u{9b}\r\nWorking\u{202e}").count(), 3);
}
