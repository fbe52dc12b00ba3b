//! Numbers, plurals and dates as each language writes them, and the choice of a language.

use doorstep_words::amounts::{hours, length, percent};
use doorstep_words::{DayStyle, Language, Text, text};

fn in_each(text: &Text) -> [String; 3] {
    Language::ALL.map(|language| language.say(text).replace(['\u{a0}', '\u{202f}'], " "))
}

#[test]
fn numbers_and_dates_are_written_as_belgium_writes_them() {
    assert_eq!(in_each(&Text::decimal(12_345.678, 2)), ["12,345.68", "12.345,68", "12 345,68"]);
    assert_eq!(in_each(&percent(0.125, 1)), ["12.5%", "12,5%", "12,5 %"]);
    assert_eq!(in_each(&length(3725.0)), ["1 h 02 min 05 s", "1 u 02 min 05 s", "1 h 02 min 05 s"]);
    let day = Text::Day { day: jiff::civil::date(2026, 6, 2), style: DayStyle::Full };
    assert_eq!(in_each(&day), ["Tuesday, 2 June 2026", "dinsdag 2 juni 2026", "mardi 2 juin 2026"]);
}

#[test]
fn french_takes_none_for_singular_and_the_others_do_not() {
    assert_eq!(in_each(&text!(couriers, count = 0)), ["0 couriers", "0 koeriers", "0 coursier"]);
    assert_eq!(in_each(&text!(couriers, count = 1)), ["1 courier", "1 koerier", "1 coursier"]);
}

#[test]
fn rounding_turns_neither_a_little_into_nothing_nor_nearly_all_into_all() {
    let written = [
        percent(0.0001, 1),
        percent(0.9999, 1),
        percent(0.0, 0),
        percent(1.0, 0),
        hours(60.0),
        length(f64::NAN),
    ];
    assert_eq!(
        written.map(|it| it.to_string()),
        ["under 0.1%", "over 99.9%", "0%", "100%", "under 0.1", "? s"]
    );
}

#[test]
fn choice_on_a_page_goes_before_the_browsers_order_and_english_comes_last() {
    let of = |cookie: &str, accepted: &str| {
        let lines = [(http::header::COOKIE, cookie), (http::header::ACCEPT_LANGUAGE, accepted)];
        Language::of_browser(&lines.into_iter().map(|(name, value)| (name, value.parse().unwrap())).collect())
    };
    assert_eq!(of("", "de-BE,de;q=0.9,en;q=0.5,fr-BE;q=0.8"), Language::French);
    assert_eq!(of("a=b; doorstep_language=nl", "fr-BE"), Language::Dutch);
    assert_eq!([of("doorstep_language=xx", "de"), of("", ";;q=,")], [Language::English; 2]);
    assert_eq!(Language::first_of(["C", "nl_BE.UTF-8"]), Language::Dutch);
}

#[test]
fn half_is_rounded_up_as_in_a_spreadsheet() {
    let written = [(6.65, 1), (0.125, 2), (3.0, 2)].map(|(number, decimals)| Text::decimal(number, decimals));
    assert_eq!(written.map(|it| it.to_string()), ["6.7", "0.13", "3.00"]);
}
