//! The HTML page.

use doorstep_core::LatLon;
use doorstep_pages::html;

use crate::story::{STATION, Story};

fn page(story: &Story) -> String {
    html(&[story.shift()])
}

/// What stands between each `before` and the next `after`.
fn between<'a>(page: &'a str, before: &str, after: &str) -> Vec<&'a str> {
    page.split(before).skip(1).map(|rest| rest.split(after).next().unwrap()).collect()
}

#[test]
fn page_shows_both_kinds_of_waiting_the_gap_and_the_remarks() {
    let page = page(&Story::evening());
    for text in
        ["Waiting at restaurants", "Waiting between orders", "no GPS", "no accelerometer", "2 lines could"]
    {
        assert!(page.contains(text), "{text}");
    }
    assert_eq!(between(&page, "<tr id=\"", "\""), ["shift-1-stop-1", "shift-1-stop-2", "shift-1-stop-3"]);
}

#[test]
fn page_loads_nothing_and_links_only_to_itself() {
    let (first, second) = (Story::evening().with_street_at(STATION, "© mappers"), Story::evening());
    let page = html(&[first.shift(), second.shift()]);
    for loader in ["<script", "<link", "src=", "@import", "://"] {
        assert!(!page.contains(loader), "{loader}");
    }
    let ids = between(&page, " id=\"", "\"");
    for target in [between(&page, "href=\"", "\""), between(&page, "url(", ")")].concat() {
        assert_eq!(ids.iter().filter(|&&id| Some(id) == target.strip_prefix('#')).count(), 1, "{target}");
    }
}

#[test]
fn names_stay_text() {
    let text = "</title></svg><script>\"";
    let mut story = Story::new().pick_up(60, text).with_street_at(STATION, text);
    (story.source, story.notes, story.report.model) = (text.to_owned(), vec![text.into()], text.to_owned());
    let page = html(&[story.shift(), story.shift()]);
    assert!(!page.contains("<script") && page.contains("&lt;script&gt;&quot;"));
}

#[test]
fn streets_come_with_their_credit_and_their_absence_with_its_reason() {
    let near = page(&Story::evening().with_street_at(STATION, "© mappers"));
    assert!(near.contains("class=\"street main\"") && near.contains("© mappers"));
    let far = page(&Story::evening().with_street_at(LatLon::new(48.1, 11.5), "© mappers"));
    assert!(!far.contains("class=\"street") && far.contains("The map has no streets here."));
    assert!(page(&Story::evening()).contains("No map, so no streets."));
}

#[test]
fn scale_bar_measures_the_route_even_across_the_date_line() {
    for start in [STATION, LatLon::new(-16.8, 179.995)] {
        let mut story = Story::new();
        story.at = start;
        let page = page(&story.ride(200));
        let number = |text: &str| text.parse::<f64>().unwrap();
        let ends: Vec<_> = between(&page, "class=\"casing\" d=\"M", "\"")[0].split(' ').map(number).collect();
        let width = number(between(&page, "viewBox=\"0 0 ", " ")[0]);
        let (percent, length_m) = between(&page, "style=\"width:", " m<")[0].split_once("%\">").unwrap();
        let measured_m = (ends[2] - ends[0]) / (width * number(percent) / 100.0) * number(length_m);
        assert!((measured_m - 1000.0).abs() < 2.0, "{measured_m}");
    }
}

#[test]
fn timeline_is_marked_at_round_local_times() {
    let mut story = Story::new().ride(3 * 3600);
    story.zone = jiff::tz::TimeZone::get("Asia/Kathmandu").unwrap();
    assert_eq!(
        between(&page(&story), "y=\"15\">", "<"),
        ["22:00", "22:30", "23:00", "23:30", "00:00", "00:30"]
    );
}

#[test]
fn long_shift_numbers_every_stop() {
    let deliver = |story: Story, _| story.ride(90).pick_up(200, "Säde").ride(200).hand_over(60).idle(314);
    let page = page(&(0..50).fold(Story::new(), deliver));
    assert_eq!(between(&page, "<tr id=\"", "\"").len(), 150);
    assert!(page.contains("href=\"#shift-1-stop-150\"") && page.len() < 300_000);
}

#[test]
fn every_long_stop_is_listed_with_where_it_was_and_what_it_counts_as() {
    let story =
        Story::new().pick_up(300, "Säde").ride(100).halt(170).ride(100).halt(200).ride(100).hand_over(50);
    let page = page(&story.with_street_at(STATION, ""));
    let rows = between(&page, "<tr id=", "</tr>");
    assert_eq!(rows.len(), 3);
    for (row, words) in rows.iter().zip([
        ["near <bdi>Keskuskatu", ">waiting<"],
        ["Stop with an order on board", ">working<"],
        ["Hand-over", ">working<"],
    ]) {
        assert!(words.iter().all(|word| row.contains(word)), "{row}");
    }
    assert!(!rows[2].contains("near"));
}

#[test]
fn file_model_and_counts_are_only_under_details() {
    let page = page(&Story::evening());
    let details = between(&page, "<details", "</details>")[0];
    for words in ["monday/gps.csv", "Fixes used", "model 80%"] {
        assert!(details.contains(words) && !page.replace(details, "").contains(words), "{words}");
    }
}
