//! What tables and running text are both read into. A line that seems to hold a time is read or
//! refused, and never passed over.

use doorstep_core::Label;
use doorstep_text::dates::{Token, WrittenDate, WrittenTime};

/// A line with times on it.
pub struct Row {
    /// Counted from 1.
    pub line: usize,
    /// A pickup comes before its delivery.
    pub times: Vec<(Label, Option<WrittenDate>, WrittenTime)>,
}

pub fn date_of(token: &Token) -> Option<WrittenDate> {
    if let Token::Date(date) = *token { Some(date) } else { None }
}

/// Such as `1804`, `18'04` or `18,04`, or a spreadsheet's `0.7528`.
pub fn looks_like_a_time(word: &str) -> bool {
    let digits = word.replace(|it: char| !it.is_ascii_digit(), "");
    let is_a_clock =
        (3..=4).contains(&digits.len()) && digits.parse().is_ok_and(|it: u16| it < 2400 && it % 100 < 60);
    let is_a_fraction = word.trim().starts_with("0.") || word.trim().starts_with("0,");
    word.chars().filter(|it| it.is_alphabetic() || *it == '#').count() == 0 && (is_a_clock || is_a_fraction)
}
