//! Finds the dates and times in a piece of text.

use std::sync::LazyLock;

use doorstep_core::Time;
use jiff::civil::{self, Date};
use regex_lite::{Captures, Regex};

/// The months in English, Dutch, French and German, in full and in short.
const MONTHS: [&str; 12] = [
    "jan|january|januari|januar|janvier|janv",
    "feb|february|februari|februar|février|févr",
    "mar|march|maart|mrt|märz|mars",
    "apr|april|avril|avr",
    "may|mei|mai",
    "jun|june|juni|juin",
    "jul|july|juli|juillet|juil",
    "aug|august|augustus|août",
    "sep|sept|september|septembre",
    "oct|october|okt|oktober|octobre",
    "nov|november|novembre",
    "dec|december|dez|dezember|déc|décembre",
];

const DAYS: [&str; 7] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

/// At one place in the text, the first of these that fits is taken.
#[expect(clippy::expect_used, reason = "the pattern is a constant, and every test uses it")]
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let month = format!(r"(?:{})\b", MONTHS.join("|"));
    let patterns = [
        // A minus after a space and a time is more likely a range than an offset.
        r"(?<instant>\d{4}-\d\d-\d\d(?:t\d\d:\d\d[\d:.,]*-\d\d:?\d\d|[t ]\d\d:\d\d[\d:.,]* ?(?:z\b|utc\b|\+\d\d(?::?\d\d)?)))",
        r"(?<iso>\d{4}[-/.]\d\d?[-/.]\d\d?)t?",
        r"(?<numeric>\d\d?(?:/\d\d?(?:/\d{4}|/\d\d)?|-\d\d?-(?:\d{4}|\d\d)|\. ?\d\d?\. ?\d{4}))\b",
        r"(?<dotted>\d\d?\.\d\d?\.\d\d)\b",
        r"(?<hour>\d\d?)(?<mark>[:.hu])(?<minute>\d\d)(?::\d\d(?:[.,]\d{3,})?)?(?:\s?(?<half>[ap])\.?m)?\b",
        &format!(
            r"(?<named>(?:\d\d?(?:st|nd|rd|th)?[ .-]*{month}|{month}[ .-]*\d\d?(?:st|nd|rd|th)?\b)(?:[ ,.-]+\d{{4}}\b|-\d\d\b)?)"
        ),
    ];
    // A time may follow a letter, as in `klo18:04:10`. Its minutes and seconds are no time of their own.
    Regex::new(&format!(r"\b(?:{})|(?<glued>[a-z_]\d\d?:\d\d)", patterns.join("|")))
        .expect("the pattern is valid")
});

/// A time as it was written.
#[derive(Clone, Copy, Debug)]
pub enum Moment {
    Instant(Time),
    Clock(civil::Time),
}

/// A date whose year may be missing, and whose day and month may be in either order.
#[derive(Clone, Copy, Debug)]
pub struct WrittenDate {
    year: Option<i16>,
    month: i8,
    day: i8,
    may_be_swapped: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Token {
    Date(WrittenDate),
    /// `may_be_price` if it is written as `18.04`.
    Time {
        moment: Moment,
        may_be_price: bool,
    },
    /// Written as a time, but no clock shows it.
    Impossible,
}

impl WrittenDate {
    /// A missing year is the one that brings the date nearest to `near`.
    pub fn read(self, day_first: bool, near: Date) -> Option<Date> {
        let (month, day) =
            if self.may_be_swapped && !day_first { (self.day, self.month) } else { (self.month, self.day) };
        let years = self.year.map_or(near.year() - 1..=near.year() + 1, |year| year..=year);
        let dates = years.filter_map(|year| Date::new(year, month, day).ok());
        dates.min_by_key(|date| date.duration_since(near).abs())
    }
}

/// The tokens of a cell in lower case, and whether digits are left over. `01.06.26` is a time,
/// unless a time follows it or `is_date` says otherwise.
pub fn find(cell: &str, is_date: bool) -> (Vec<Token>, bool) {
    // A number is a day of the month only if it is not the hour of a time, as in "market 18:04".
    let mut found = Vec::new();
    let (mut from, mut left_over) = (0, false);
    let has_digit = |text: &str| text.contains(|character: char| character.is_ascii_digit());
    while let Some(parts) = TOKEN.captures(&cell[from..]) {
        let Some(whole) = parts.get(0) else { break };
        let (start, end) = (from + whole.start(), from + whole.end());
        let rest = &cell[end..];
        let runs_on =
            rest.starts_with([':', '.']) && rest[1..].starts_with(|next: char| next.is_ascii_digit());
        left_over |= has_digit(&cell[from..start]);
        if parts.name("glued").is_some() {
            from = start + 1;
            continue;
        }
        if parts.name("named").is_some() && runs_on {
            from = start + whole.as_str().trim_end_matches(|last: char| last.is_ascii_digit()).len();
            continue;
        }
        from = end;
        let is_date = is_date || (rest.starts_with(' ') && rest.contains(':'));
        // `2/4` may be a flat's number, unless it leads the line, perhaps after a weekday.
        let before = cell[..start].trim();
        let leads =
            before.is_empty() || DAYS.iter().any(|day| before.starts_with(day) && !before.contains(' '));
        let is_in_doubt = whole.as_str().matches('/').count() == 1 && !leads;
        let token = token(&parts, is_date).filter(|_| !is_in_doubt);
        left_over |= token.is_none();
        found.extend(token);
    }
    (found, left_over || has_digit(&cell[from..]))
}

fn token(parts: &Captures, is_date: bool) -> Option<Token> {
    let part = |name: &str| parts.name(name).map(|part| part.as_str());
    let numbers: Vec<i16> = parts[0]
        .split(|character: char| !character.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
        .collect();
    let date = |year: Option<&i16>, month: i16, day: i16, may_be_swapped: bool| {
        let year = year.map(|&year| if year < 100 { 2000 + year } else { year });
        Some(Token::Date(WrittenDate { year, month: month as i8, day: day as i8, may_be_swapped }))
    };
    if let Some(instant) = part("instant") {
        let parsed =
            instant.replace(" +", "+").replace(" utc", "z").replace("utc", "z").parse::<jiff::Timestamp>();
        let time =
            |time: jiff::Timestamp| Token::Time { moment: Moment::Instant(time.into()), may_be_price: false };
        return Some(parsed.map_or(Token::Impossible, time));
    }
    if part("iso").is_some() {
        return date(numbers.first(), numbers[1], numbers[2], false);
    }
    if let Some(text) = part("numeric").or(part("dotted").filter(|_| is_date)) {
        // No country writes the month first with points.
        return date(numbers.get(2), numbers[1], numbers[0], !text.contains('.'));
    }
    if let Some(text) = part("named") {
        let month = MONTHS.iter().position(|names| {
            names
                .split('|')
                .any(|name| text.split(|letter: char| !letter.is_alphabetic()).any(|word| word == name))
        })?;
        return date(numbers.get(1), month as i16 + 1, numbers[0], false);
    }
    let hour = match (part("half"), numbers[0]) {
        (Some(half), hour @ 1..=12) => hour % 12 + if half == "p" { 12 } else { 0 },
        (_, hour) => hour % if numbers[0] == 24 { 24 } else { 100 },
    };
    let may_be_price = part("mark") == Some(".") && part("half").is_none();
    match civil::Time::new(hour as i8, numbers[1] as i8, 0, 0) {
        Ok(clock) => Some(Token::Time { moment: Moment::Clock(clock), may_be_price }),
        Err(_) => (!may_be_price).then_some(Token::Impossible),
    }
}
