//! Times in columns under a header.

use csv::StringRecord;
use doorstep_core::Label;
use doorstep_text::dates::{self, Found, Token, WrittenDate};

use super::events::Words;
use super::rows::{Row, date_of, looks_like_a_time};
use super::{LineProblem, TimesError};

const SEPARATORS: [u8; 4] = [b'\t', b';', b',', b'|'];

struct Table {
    header: StringRecord,
    headings: Vec<Words>,
    records: Vec<StringRecord>,
    lines_above: usize,
}

/// `None` if the text has no header.
pub fn read(text: &str) -> Option<Result<Vec<Row>, TimesError>> {
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let header = |is_header: &dyn Fn(usize, u8) -> bool| {
        (0..lines.len())
            .find_map(|at| Some((at, SEPARATORS.into_iter().find(|&separator| is_header(at, separator))?)))
    };
    let names_both = |at: usize, separator| {
        let names = |label| cells(lines[at], separator).any(|cell| Words::of(cell).visit() == Some(label));
        names(Label::Restaurant) && names(Label::Customer) && !has_time(lines[at], false)
    };
    let (at, separator) =
        header(&names_both).or_else(|| header(&|at, separator| heads_columns(&lines[at..], separator)))?;
    let table = Table::parse(&lines[at..].concat(), separator, at)
        .map_err(|_| TimesError::Line(at + 1, LineProblem::Unreadable));
    Some(table.and_then(|table| table.rows()))
}

fn cells(line: &str, separator: u8) -> impl Iterator<Item = &str> {
    line.split(char::from(separator))
}

fn has_time(text: &str, expects_date: bool) -> bool {
    dates::find(text, expects_date).tokens.iter().any(|token| matches!(token, Token::Time(_)))
}

/// Whether the first line is words over as many cells, some with times. Commas are also plain punctuation.
fn heads_columns(lines: &[&str], separator: u8) -> bool {
    let (words, count) = (Words::of(lines[0]), |line| cells(line, separator).count());
    let is_wordy = cells(lines[0], separator).filter(|cell| cell.contains(char::is_alphabetic)).count() > 1;
    let names_a_moment = words.name_another_moment() || !words.visits().is_empty();
    let below = || lines[1..].iter().find(|line| line.contains(char::is_alphanumeric));
    is_wordy
        && !lines[0].contains(char::is_numeric)
        && (names_a_moment || separator != b',')
        && below().is_some_and(|below| count(below) >= count(lines[0]) && has_time(below, false))
}

impl Table {
    fn parse(text: &str, separator: u8, lines_above: usize) -> csv::Result<Self> {
        let mut reader =
            csv::ReaderBuilder::new().delimiter(separator).flexible(true).from_reader(text.as_bytes());
        let header = reader.headers()?.clone();
        let records = reader.records().collect::<Result<_, _>>()?;
        Ok(Self { headings: header.iter().map(Words::of).collect(), header, records, lines_above })
    }

    /// The columns that have such a cell, apart from those of amounts.
    fn columns_with(&self, fits: impl Fn(&Words, &str) -> bool) -> Vec<usize> {
        let has_one = |&column: &usize| {
            let (heading, mut cells) =
                (&self.headings[column], self.records.iter().filter_map(|record| record.get(column)));
            !heading.name_an_amount() && cells.any(|cell| fits(heading, cell))
        };
        (0..self.headings.len()).filter(has_one).collect()
    }

    /// The column of pickups and that of deliveries, if there are such.
    fn time_columns(&self) -> Result<Vec<(Label, usize)>, TimesError> {
        let timed = self.columns_with(|heading, cell| has_time(cell, heading.name_a_date()));
        let name = |column: usize| self.header[column].trim().to_owned();
        let mut columns = Vec::new();
        for label in [Label::Restaurant, Label::Customer] {
            let named = timed.iter().copied().filter(|&column| self.headings[column].visit() == Some(label));
            // A column whose times cannot be read is taken too, so that they are refused.
            let unread = || {
                self.columns_with(|heading, cell| heading.visit() == Some(label) && looks_like_a_time(cell))
            };
            match named.collect::<Vec<_>>()[..] {
                [one, other, ..] => return Err(TimesError::TwoColumns(name(one), name(other))),
                [one] => columns.push((label, one)),
                [] => columns.extend(unread().first().map(|&column| (label, column))),
            }
        }
        let is_unknown = |heading: &Words| {
            heading.visit().is_none() && !heading.name_another_moment() && !heading.name_a_date()
        };
        match timed.into_iter().find(|&column| is_unknown(&self.headings[column])) {
            Some(unknown) if columns.len() < 2 => Err(TimesError::UnknownColumn(name(unknown))),
            _ => Ok(columns),
        }
    }

    fn rows(&self) -> Result<Vec<Row>, TimesError> {
        let (columns, headings) = (self.time_columns()?, &self.headings);
        let mut days = self.columns_with(|heading, cell| {
            let Found { tokens, rest } = dates::find(cell, false);
            heading.name_a_date()
                || rest.trim().is_empty() && matches!(tokens[..], [Token::Date(WrittenDate::Numbered { .. })])
        });
        days.retain(|column| columns.iter().all(|(_, taken)| taken != column));
        let (lines_above, unreadable) =
            (self.lines_above, |line| TimesError::Line(self.lines_above + line, LineProblem::Unreadable));
        let (mut rows, mut date_above) = (Vec::new(), None);
        for record in &self.records {
            let line = record.position().map_or(0, |position| position.line() as usize);
            let cell = |column: usize| record.get(column).unwrap_or_default();
            // People leave a date out where it is the same as in the row above, or give it a row of its own.
            let mut date_for = |label: Option<Label>| {
                let own =
                    days.iter().filter(|&&at| headings[at].visit().is_none_or(|kind| Some(kind) == label));
                let found: Vec<_> = own.map(|&column| dates::find(cell(column), true)).collect();
                let written = found.iter().filter_map(|found| found.tokens.iter().find_map(date_of));
                match written.min_by_key(|date| matches!(date, WrittenDate::Weekday(_))) {
                    None if label.is_some() && found.iter().any(Found::has_other_digits) => {
                        return Err(unreadable(line));
                    }
                    date => date_above = date.or(date_above),
                }
                Ok(date_above)
            };
            let (mut times, mut heading) = (Vec::new(), date_for(None)?);
            for &(label, column) in &columns {
                let found = dates::find(cell(column), false);
                match found.tokens[..] {
                    _ if found.has_other_digits() => return Err(unreadable(line)),
                    [] => {}
                    [Token::Date(date)]
                        if record.iter().filter(|cell| !cell.trim().is_empty()).count() == 1 =>
                    {
                        heading = Some(date);
                    }
                    [Token::Time(time)] => times.push((label, date_for(Some(label))?, time)),
                    [Token::Date(date), Token::Time(time)] | [Token::Time(time), Token::Date(date)] => {
                        times.push((label, Some(date), time));
                    }
                    _ => return Err(unreadable(line)),
                }
            }
            if times.is_empty() {
                date_above = heading;
            }
            // An order's one date may stand with its pickup alone.
            if let [(_, Some(date), _), (_, later @ None, _)] = &mut times[..] {
                *later = Some(*date);
            }
            rows.push(Row { line: lines_above + line, times });
        }
        Ok(rows)
    }
}
