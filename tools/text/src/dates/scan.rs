//! The spellings of dates and times.

use std::sync::LazyLock;

use jiff::civil::{self, Weekday};
use jiff::tz::Offset;
use regex::{Captures, Regex};

use super::names::{self, MONTHS, WEEKDAYS};
use super::{Found, Token, WrittenDate, WrittenTime};

/// Each matches at the start of the text that is left.
struct Patterns {
    weekday: Regex,
    year_first: Regex,
    year_last: Regex,
    no_year: Regex,
    day_and_name: Regex,
    name_and_day: Regex,
    time: Regex,
    zone: Regex,
}

#[expect(clippy::expect_used, reason = "the patterns are constants, and every test uses them")]
static PATTERNS: LazyLock<Patterns> = LazyLock::new(|| {
    let pattern = |text: &str| {
        let ascii = text.replace(r"\d", "[0-9]").replace(r"\b", r"(?-u:\b)");
        Regex::new(&format!("^(?:{ascii})")).expect("the pattern is valid")
    };
    let (month, day) = (format!(r"(?:{})\b", MONTHS.join("|")), r"\d\d?(?:st|nd|rd|th|er)?");
    let year = r"(?:[ ,./-]+\d{4}\b|[/-]\d\d\b)?";
    Patterns {
        weekday: pattern(&format!(r"(?:{})\b[., ]*", WEEKDAYS.join("|"))),
        year_first: pattern(&format!(r"\d{{4}}[-/. ]+(?:{month}[-/. ]+|\d\d?[-/.] ?)\d\d?(?:t|\b)")),
        year_last: pattern(
            r"\d\d?(?:/\d\d?/|-\d\d?-)(?:\d{4}|\d\d)\b|\d\d?\. ?\d\d?\.(?: ?\d{4}|(?<short>\d\d))\b",
        ),
        no_year: pattern(r"\d\d?(?<mark>[-/.])\d\d?\b"),
        day_and_name: pattern(&format!("{day}[ ./-]*{month}{year}")),
        name_and_day: pattern(&format!(r"{month}[ ./-]*{day}\b{year}")),
        time: pattern(concat!(
            r"(?<hour>\d\d?)(?:(?<mark>[:.]| ?(?:h|uur|u) ?)(?<minute>\d\d)",
            r"(?:[:.](?<second>\d\d)(?:[.,](?<fraction>\d+))?)?)?",
            r"(?: ?(?<half>[ap])\.? ?m\b\.?|(?<unit> ?(?:heures?|uur|uhr|[hu])\b))?"
        )),
        zone: pattern(r" ?(?<name>utc|gmt|z\b)?(?:(?<sign>[+-])(?<hours>\d\d?):?(?<minutes>00|30|45)?\b)?"),
    }
});

/// The dates and times in a cell or a line. `01.06.26` is a time, unless a time follows it or
/// `expects_date` is set, as it is for a column of dates.
pub fn find(text: &str, expects_date: bool) -> Found {
    let text = crate::plain_digits(text).to_lowercase().replace(char::is_whitespace, " ");
    let (mut found, mut at) = (Found::default(), 0);
    while let Some(character) = text[at..].chars().next() {
        let (before, rest) = text.split_at(at);
        let last = found.rest.chars().next_back().unwrap_or(' ');
        // A time may follow a letter, as in `klo18:04`, but nothing starts in the midst of a number.
        let date = || date(before, rest, expects_date).filter(|_| !last.is_alphanumeric());
        let is_start = character.is_alphanumeric() && !last.is_ascii_digit();
        if let Some((token, length)) = is_start.then(|| date().or_else(|| time(before, rest, last))).flatten()
        {
            found.tokens.push(token);
            found.rest.push(' ');
            at += length;
        } else {
            found.rest.push(character);
            at += character.len_utf8();
        }
    }
    found
}

/// The date that `text` starts with, and its length.
fn date(before: &str, text: &str, expects_date: bool) -> Option<(Token, usize)> {
    let leads = !before.contains(char::is_alphanumeric);
    let weekday = PATTERNS.weekday.find(text).map(|weekday| weekday.end());
    // `mar.` is Tuesday before a whole date, and else March.
    let (date, length) = weekday
        .and_then(|skipped| {
            numbered(&text[skipped..], true, true).map(|(date, length)| (date, skipped + length))
        })
        .or_else(|| numbered(text, expects_date, leads))
        .or_else(|| {
            // Short names such as `do` and `sam` are also words, so one must open its line and stand alone.
            let length =
                weekday.filter(|&length| leads && !text[length..].starts_with(char::is_alphabetic))?;
            let day = Weekday::from_monday_zero_offset(names::position(&WEEKDAYS, text)? as i8).ok()?;
            Some((WrittenDate::Weekday(day), length))
        })?;
    Some((Token::Date(date), length))
}

fn numbered(text: &str, expects_date: bool, leads: bool) -> Option<(WrittenDate, usize)> {
    let written = |year: Option<&i16>, month: i16, day: i16, may_be_swapped| WrittenDate::Numbered {
        year: year.copied(),
        month: month as i8,
        day: day as i8,
        may_be_swapped,
    };
    let named_month = |text: &str| names::position(&MONTHS, text).map(|month| month as i16 + 1);
    if let Some(date) = PATTERNS.year_first.find(text) {
        let parts = numbers(date.as_str());
        let month = named_month(date.as_str()).unwrap_or(parts[1]);
        return Some((written(parts.first(), month, parts[parts.len() - 1], false), date.end()));
    }
    if let Some(date) = PATTERNS.year_last.captures(text) {
        let (parts, rest) = (numbers(&date[0]), &text[date[0].len()..]);
        let is_date =
            date.name("short").is_none() || expects_date || rest.starts_with(' ') && rest.contains(':');
        // No country writes the month first with points.
        return is_date
            .then(|| (written(parts.get(2), parts[1], parts[0], !date[0].contains('.')), date[0].len()));
    }
    if let Some(date) = PATTERNS.day_and_name.find(text).or_else(|| PATTERNS.name_and_day.find(text)) {
        let parts = numbers(date.as_str());
        let date = (written(parts.get(1), named_month(date.as_str())?, parts[0], false), date.end());
        return (!runs_on(&text[date.1..])).then_some(date);
    }
    let date = PATTERNS.no_year.captures(text)?;
    let (parts, rest) = (numbers(&date[0]), &text[date[0].len()..]);
    let is_possible = (1..=12).contains(&parts[0].min(parts[1])) && parts[0].max(parts[1]) <= 31;
    let is_date = match &date["mark"] {
        // `2/4` may be a flat's number, but hardly on a line with no time.
        "/" => leads || expects_date || date[0].len() == 5 || !rest.contains(|it: char| it.is_ascii_digit()),
        "-" => leads || expects_date,
        // `20.06` is a time, unless it is the only thing in its line to be written so.
        _ => expects_date && parts[1] <= 12 && !has_dotted_time(rest),
    };
    (is_possible && is_date && !runs_on(rest))
        .then(|| (written(None, parts[1], parts[0], &date["mark"] != "."), date[0].len()))
}

fn has_dotted_time(text: &str) -> bool {
    text.as_bytes().windows(3).any(|three| matches!(three, [b'0'..=b'9', b'.', b'0'..=b'9']))
}

/// Whether the number before `rest` is really the start of something longer, such as an hour.
fn runs_on(rest: &str) -> bool {
    matches!(rest.as_bytes(), [b':' | b'.' | b'/', b'0'..=b'9', ..] | [b'0'..=b'9', ..])
}

/// The time that `text` starts with, and its length. `last` is the character before, if no token took it.
fn time(before: &str, text: &str, last: char) -> Option<(Token, usize)> {
    let parts = PATTERNS.time.captures(text)?;
    let part = |name: &str| parts.name(name).map(|part| part.as_str());
    let number = |name: &str| part(name).and_then(|digits| digits.parse::<i8>().ok());
    // In `18u 19u`, what follows the first hour is the next time.
    let is_another_hour =
        part("second").or(part("unit")).is_some() || text[parts[0].len()..].starts_with(['h', 'u']);
    if let Some(mark) = parts.name("mark").filter(|mark| mark.as_str().ends_with(' ') && is_another_hour) {
        return time(before, text[..mark.end()].trim_end(), last);
    }
    let is_plain = part("half").or(part("unit")).is_none();
    let (offset, zone_length) =
        zone(&text[parts[0].len()..], before.ends_with('t'), part("second").is_some());
    let length = parts[0].len() + zone_length;
    let is_bare_number = is_plain && part("minute").is_none();
    let is_cut = text[length..].starts_with(|next: char| next.is_ascii_digit());
    if is_bare_number || is_cut || last.is_alphabetic() && part("mark") != Some(":") {
        return None;
    }
    let hour = match (part("half"), number("hour")?) {
        (Some(half), hour @ 1..=12) => hour % 12 + if half == "p" { 12 } else { 0 },
        (_, 24) => 0,
        (_, hour) => hour,
    };
    let nanoseconds = format!("{:0<9.9}", part("fraction").unwrap_or_default()).parse().ok()?;
    let may_be_price = part("mark") == Some(".") && is_plain && part("second").is_none();
    let (minute, second) = (number("minute").unwrap_or(0), number("second"));
    match civil::Time::new(hour, minute, second.unwrap_or(0), nanoseconds) {
        Ok(clock) => Some((
            Token::Time(WrittenTime { clock, has_seconds: second.is_some(), offset, may_be_price }),
            length,
        )),
        Err(_) => (!may_be_price).then_some((Token::Impossible, length)),
    }
}

/// The offset that follows a time, and its length. Other abbreviations than `UTC` and `GMT`, such as
/// `IST`, name several zones and stay unread.
fn zone(text: &str, is_iso: bool, has_seconds: bool) -> (Option<Offset>, usize) {
    let read = |parts: Captures| {
        let number =
            |name: &str| parts.name(name).map_or(Some(0), |digits| digits.as_str().parse::<i32>().ok());
        let (is_named, seconds) =
            (parts.name("name").is_some(), number("hours")? * 3600 + number("minutes")? * 60);
        let seconds = match parts.name("sign").map(|sign| sign.as_str()) {
            None if is_named => 0,
            Some("+") => seconds,
            // After a time as people type it, a minus starts the next time.
            Some("-") if is_named || is_iso || has_seconds && seconds <= 12 * 3600 => -seconds,
            _ => return None,
        };
        let offset = Offset::from_seconds(seconds).ok().filter(|_| !runs_on(&text[parts[0].len()..]))?;
        Some((Some(offset), parts[0].len()))
    };
    PATTERNS.zone.captures(text).and_then(read).unwrap_or((None, 0))
}

fn numbers(text: &str) -> Vec<i16> {
    text.split(|character: char| !character.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
        .collect()
}
