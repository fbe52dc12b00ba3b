//! Why a file is refused.

use doorstep_text::workbook::WorkbookError;
use doorstep_words::{Text, text};

use crate::UnknownTable;
use crate::files::MAX_MB;
use crate::grid::MAX_ROWS;

/// A refusal. It repeats no cell, since that may be about a customer.
#[derive(Debug, thiserror::Error)]
#[error("{}", Text::from(self))]
pub struct RecordsError {
    /// The file as it was named, with the path within it if it is a zip.
    pub file: String,
    /// Counted from 1.
    pub line: Option<usize>,
    /// What is wrong there.
    pub problem: Problem,
}

/// What is wrong with a file. A `String` is the heading of a column.
#[derive(Debug)]
pub enum Problem {
    /// The system refused.
    Io(std::io::Error),
    /// It is neither text nor a workbook within the limits.
    Workbook(WorkbookError),
    /// A zip cannot be unpacked.
    BadZip,
    /// It is past a limit.
    TooLarge,
    /// Nothing in it looks like a table.
    NoTable,
    /// A person must say which column is which.
    UnknownTable(UnknownTable),
    /// Two columns could be meant.
    TwoColumns(String, String),
    /// A cell holds no date and time.
    NotATime(String),
    /// No date shows whether the day comes first.
    DayOrMonth(String),
    /// A cell holds no number, or one out of range.
    NotANumber(String),
    /// A number such as `1,250` can be read in two ways.
    Thousands(String),
    /// A cell names no currency, or another than its row does.
    BadCurrency(String),
    /// A cell holds none of the few words that it may.
    UnknownWord(String),
    /// A row has more cells than the header, or the last has fewer.
    Ragged,
    /// Every row has a reason against it.
    NothingUsed(Vec<Text>),
}

impl From<&RecordsError> for Text {
    fn from(RecordsError { file, line, problem }: &RecordsError) -> Self {
        let problem = match problem {
            Problem::Io(cause) => cause.into(),
            Problem::Workbook(cause) => cause.into(),
            Problem::BadZip => text!(records_bad_zip),
            Problem::TooLarge => text!(records_too_large, megabytes = MAX_MB, rows = MAX_ROWS),
            Problem::NoTable => text!(records_no_table),
            Problem::UnknownTable(table) => {
                text!(records_unknown_table, headings = Self::joined(table.headings.iter().take(12), ", "))
            }
            Problem::TwoColumns(first, second) => text!(records_two_columns, first, second),
            Problem::NotATime(column) => text!(records_not_a_time, column),
            Problem::DayOrMonth(column) => text!(records_day_or_month, column),
            Problem::NotANumber(column) => text!(records_not_a_number, column),
            Problem::Thousands(column) => text!(records_thousands, column),
            Problem::BadCurrency(column) => text!(records_bad_currency, column),
            Problem::UnknownWord(column) => text!(records_unknown_word, column),
            Problem::Ragged => text!(records_ragged),
            Problem::NothingUsed(reasons) => {
                text!(records_nothing_used, reasons = Self::joined(reasons, " "))
            }
        };
        let Some(line) = line else { return text!(file_problem, file, problem) };
        text!(file_line_problem, file, line = line.to_string(), problem)
    }
}
