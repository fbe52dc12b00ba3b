//! Why a platform's times cannot be used.

use doorstep_text::workbook::WorkbookError;
use doorstep_words::{Text, text};
use jiff::civil::DateTime;

/// Why the times cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum TimesError {
    /// It is no list of times.
    TooLarge,
    /// A file is neither text nor a workbook.
    Workbook(#[from] WorkbookError),
    /// The fault is in the file, and not in what was typed beside it.
    InFile(Box<Self>),
    /// Nothing in it looks like a time.
    NoTimes,
    /// A line cannot be read without a guess.
    Line(usize, LineProblem),
    /// Several columns could be meant.
    TwoColumns(String, String),
    /// A column has times, and its heading does not say of what.
    UnknownColumn(String),
    /// A date fits the shift with its day first, and another with its month first.
    DayOrMonth,
    /// They are of another shift.
    Elsewhere {
        /// How many there are.
        count: usize,
        /// When the shift starts, on the courier's clock.
        start: DateTime,
        /// When it ends.
        end: DateTime,
    },
}

impl From<&TimesError> for Text {
    fn from(error: &TimesError) -> Self {
        match error {
            TimesError::TooLarge => text!(times_too_large),
            TimesError::Workbook(error) => error.into(),
            TimesError::InFile(problem) => text!(times_in_file, problem = &**problem),
            TimesError::NoTimes => text!(times_none),
            TimesError::Line(line, problem) => text!(times_line, line = line.to_string(), problem),
            TimesError::TwoColumns(first, second) => text!(times_two_columns, first, second),
            TimesError::UnknownColumn(column) => text!(times_unknown_column, column),
            TimesError::DayOrMonth => text!(times_day_or_month),
            TimesError::Elsewhere { count, start, end } => text!(
                times_elsewhere,
                count = *count,
                day = start.date(),
                start = start.strftime("%H:%M").to_string(),
                end = end.strftime("%H:%M").to_string()
            ),
        }
    }
}

/// Why one line cannot be read without a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum LineProblem {
    /// Something looks like a time or a date, and is none.
    Unreadable,
    /// Nothing tells the pickup from the delivery.
    Unclear,
    /// The text has several days such as "yesterday".
    WhichDay,
    /// The order would be longer than any real one.
    HoursApart,
    /// The order would run backwards.
    Backwards,
    /// The calendar does not have it.
    NoSuchDate,
    /// Summer time ended in the shift.
    RepeatedHour,
}

impl From<&LineProblem> for Text {
    fn from(problem: &LineProblem) -> Self {
        match problem {
            LineProblem::Unreadable => text!(line_unreadable),
            LineProblem::Unclear => text!(line_unclear),
            LineProblem::WhichDay => text!(line_which_day),
            LineProblem::HoursApart => text!(line_hours_apart),
            LineProblem::Backwards => text!(line_backwards),
            LineProblem::NoSuchDate => text!(line_no_such_date),
            LineProblem::RepeatedHour => text!(line_repeated_hour),
        }
    }
}
