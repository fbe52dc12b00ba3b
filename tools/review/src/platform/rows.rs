//! Decides which of the times on a line is a pickup, and which a delivery.

use doorstep_core::Label;

use super::TimesError;
use super::tokens::{self, Moment, Token, WrittenDate};

/// Parts of the words for each, in English, Dutch, French, German, Spanish and Finnish.
const PICKUP: &[&str] = &[
    "pick",
    "collect",
    "opgehaald",
    "ophal",
    "afgehaald",
    "afhal",
    "retrait",
    "récup",
    "abhol",
    "abgeholt",
    "recog",
    "nout",
    "noud",
];
const DELIVERY: &[&str] =
    &["deliver", "drop", "bezorg", "lever", "livr", "liefer", "zustell", "zugestellt", "entreg", "toimit"];
const DATE: &[&str] = &["date", "day", "datum", "dag", "jour", "fecha", "päivä", "pvm"];
/// A column with one of these in its heading holds no time of day, though `4.50` looks like one.
const NO_CLOCK: &[&str] =
    &["fee", "pay", "price", "cost", "tip", "km", "distance", "duration", "€", "$", "£"];

const UNREADABLE: &str = "a time or date cannot be read: write them as 18:04 and 2026-06-01";
const UNCLEAR: &str =
    "it is not clear which time is which: give a pickup and then its delivery, or a header that names them";

/// A line with times on it.
pub struct Row {
    /// Counted from 1.
    pub line: usize,
    /// A pickup comes before its delivery.
    pub times: Vec<(Label, Option<WrittenDate>, Moment)>,
}

pub fn read(text: &str) -> Result<Vec<Row>, TimesError> {
    let text =
        text.to_lowercase().replace("\r\n", "\n").replace('\r', "\n").replace(['\u{a0}', '\u{202f}'], " ");
    let mut above = 0;
    for (number, line) in text.split_inclusive('\n').enumerate() {
        if let Some(separator) =
            [b'\t', b';', b',', b'|'].into_iter().find(|&separator| is_header(line, separator))
        {
            return table(&text[above..], separator, number);
        }
        above += line.len();
    }
    free_text(&text)
}

fn has_any(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| text.contains(word))
}

/// The one kind of visit that some words name.
fn kind(text: &str) -> Option<Label> {
    match (has_any(text, PICKUP), has_any(text, DELIVERY)) {
        (true, false) => Some(Label::Restaurant),
        (false, true) => Some(Label::Customer),
        _ => None,
    }
}

fn is_header(line: &str, separator: u8) -> bool {
    let names = |label| line.split(char::from(separator)).any(|cell| kind(cell) == Some(label));
    names(Label::Restaurant) && names(Label::Customer) && tokens::find(line, false).0.is_empty()
}

fn table(text: &str, separator: u8, lines_above: usize) -> Result<Vec<Row>, TimesError> {
    let mut reader =
        csv::ReaderBuilder::new().delimiter(separator).flexible(true).from_reader(text.as_bytes());
    let header = reader.headers().map_err(|_| TimesError::NotText)?.clone();
    let records: Vec<_> = reader.records().collect::<Result<_, _>>().map_err(|_| TimesError::NotText)?;
    let time_column = |label: Label| {
        let holds_times = |&column: &usize| {
            let cells = records.iter().filter_map(|record| record.get(column));
            let mut found = cells.flat_map(|cell| tokens::find(cell, is_date_column(&header[column])).0);
            kind(&header[column]) == Some(label)
                && !has_any(&header[column], NO_CLOCK)
                && found.any(|token| matches!(token, Token::Time { .. }))
        };
        match (0..header.len()).filter(holds_times).collect::<Vec<_>>()[..] {
            [one, other, ..] => {
                Err(TimesError::TwoColumns(header[one].trim().into(), header[other].trim().into()))
            }
            [one] => Ok(Some((label, one))),
            [] => Ok(None),
        }
    };
    let columns: Vec<_> =
        [time_column(Label::Restaurant)?, time_column(Label::Customer)?].into_iter().flatten().collect();
    let is_free = |column: &usize| columns.iter().all(|(_, taken)| taken != column);
    let dates: Vec<_> = (0..header.len()).filter(is_free).filter(|&at| is_date_column(&header[at])).collect();

    let (mut rows, mut date_above) = (Vec::new(), None);
    for record in &records {
        let line = lines_above + record.position().map_or(0, |position| position.line() as usize);
        let unreadable = TimesError::Line(line, UNREADABLE);
        let cell = |column: usize| record.get(column).unwrap_or_default();
        let mut times = Vec::new();
        for &(label, column) in &columns {
            let (own_date, moment) = match tokens::find(cell(column), false) {
                (found, false) => match found[..] {
                    [] => continue,
                    [Token::Time { moment, .. }] => (None, moment),
                    [Token::Date(date), Token::Time { moment, .. }]
                    | [Token::Time { moment, .. }, Token::Date(date)] => (Some(date), moment),
                    _ => return Err(unreadable),
                },
                _ => return Err(unreadable),
            };
            // People leave a date out where it is the same as in the row above.
            for &column in dates.iter().filter(|&&at| kind(&header[at]).is_none_or(|kind| kind == label)) {
                let (found, has_other_digits) = tokens::find(cell(column), true);
                match found[..] {
                    [Token::Date(date), ..] => date_above = Some(date),
                    _ if has_other_digits => return Err(unreadable),
                    _ => {}
                }
            }
            times.push((label, own_date.or(date_above), moment));
        }
        rows.push(Row { line, times });
    }
    Ok(rows)
}

fn is_date_column(heading: &str) -> bool {
    has_any(heading, DATE)
}

fn free_text(text: &str) -> Result<Vec<Row>, TimesError> {
    let (mut rows, mut date_above) = (Vec::new(), None);
    for (line, text) in (1..).zip(text.lines()) {
        let (mut found, has_other_digits) = tokens::find(text, false);
        let is_clock = |token: &Token| matches!(token, Token::Time { may_be_price: false, .. });
        if found.iter().any(is_clock) || (found.len() == 1 && has_any(text, NO_CLOCK)) {
            found.retain(|token| !matches!(token, Token::Time { may_be_price: true, .. }));
        }
        let is_date = |token: &&Token| matches!(token, Token::Date(_));
        let (mut date, mut moments) = (date_above, Vec::new());
        for token in found.iter().find(is_date).into_iter().chain(&found) {
            match *token {
                Token::Date(written) => date = Some(written),
                Token::Time { moment, .. } => moments.push((date, moment)),
                Token::Impossible => return Err(TimesError::Line(line, UNREADABLE)),
            }
        }
        let labels = match (moments.len(), kind(text)) {
            // A day's heading, such as "Monday 1 June", but not "Exported on 5 June".
            (0, _) if !found.is_empty() => {
                date_above =
                    date.filter(|_| text.split_whitespace().count() <= 4 && !text.contains("export"));
                continue;
            }
            (0, _) if has_other_digits && looks_like_times(text) => {
                return Err(TimesError::Line(line, UNREADABLE));
            }
            (0, _) => continue,
            (1, Some(label)) => vec![label],
            // With one of the two named, the other may be when the order was accepted, or was due.
            (2, None) if first_of(text, DELIVERY) < first_of(text, PICKUP) => {
                vec![Label::Customer, Label::Restaurant]
            }
            (2, None) => vec![Label::Restaurant, Label::Customer],
            _ => return Err(TimesError::Line(line, UNCLEAR)),
        };
        let times = labels.into_iter().zip(moments).map(|(label, (date, moment))| (label, date, moment));
        let mut times: Vec<_> = times.collect();
        times.sort_by_key(|&(label, ..)| label as usize);
        rows.push(Row { line, times });
    }
    Ok(rows)
}

fn first_of(text: &str, words: &[&str]) -> Option<usize> {
    words.iter().filter_map(|word| text.find(word)).min()
}

/// Nothing but numbers, or two that read as `1727 1735`.
fn looks_like_times(text: &str) -> bool {
    let numbers = text.split(|character: char| !character.is_ascii_digit());
    let clocks = numbers.filter(|digits| digits.len() == 4 && *digits < "2400" && &digits[2..] < "60");
    !text.contains(char::is_alphabetic) || clocks.count() > 1
}
