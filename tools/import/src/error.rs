//! Why a recording was refused, and where.

use std::io;
use std::path::{Path, PathBuf};

use doorstep_core::Time;
use doorstep_words::{Text, text};
use thiserror::Error;

use crate::foreign::Foreign;
use crate::limits;

/// A refusal. Its message names the file, the line if there is one, the cause and what to do.
#[derive(Debug, Error)]
#[error("{}", Text::from(self))]
pub struct ImportError {
    /// The path as given, followed by the file's name within a folder or zip.
    pub file: PathBuf,
    /// Counted from 1, as in a text editor.
    pub line: Option<u64>,
    /// What is wrong, and what to do about it.
    pub problem: Problem,
}

impl From<&ImportError> for Text {
    fn from(ImportError { file, line, problem }: &ImportError) -> Self {
        let Some(line) = line else { return text!(file_problem, file, problem) };
        text!(file_line_problem, file, line = line.to_string(), problem)
    }
}

impl ImportError {
    pub(crate) fn in_file(file: &Path, problem: impl Into<Problem>) -> Self {
        Self { file: file.to_owned(), line: None, problem: problem.into() }
    }

    /// Whether the file is something else than a recording, and not a broken one.
    pub fn is_of_no_recording(&self) -> bool {
        matches!(
            self.problem,
            Problem::Source(SourceProblem::NoRecording | SourceProblem::NotRead(_))
                | Problem::Table(TableProblem::NoHeader(_))
        )
    }

    /// Whether the file could be read if its time zone were known.
    pub fn wants_a_zone(&self) -> bool {
        matches!(self.problem, Problem::Time(TimeProblem::NoZone))
    }

    pub(crate) fn at(file: &Path, line: u64, problem: impl Into<Problem>) -> Self {
        Self { line: Some(line), ..Self::in_file(file, problem) }
    }
}

/// The cause of a refusal.
#[derive(Debug, Error)]
#[error("{}", Text::from(self))]
pub enum Problem {
    /// The file, folder or zip as a whole.
    Source(#[from] SourceProblem),
    /// Rows, columns and cells.
    Table(#[from] TableProblem),
    /// The times of the rows or points.
    Time(#[from] TimeProblem),
    /// The coordinates of the rows or points.
    Place(#[from] PlaceProblem),
}

impl From<&Problem> for Text {
    fn from(problem: &Problem) -> Self {
        match problem {
            Problem::Source(it) => it.into(),
            Problem::Table(it) => it.into(),
            Problem::Time(it) => it.into(),
            Problem::Place(it) => it.into(),
        }
    }
}

/// What is wrong with a file, folder or zip as a whole.
#[derive(Debug, Error)]
#[error("{}", Text::from(self))]
pub enum SourceProblem {
    /// The system refused.
    Unreadable(io::Error),
    /// Nothing in a folder or zip holds positions.
    NoRecording,
    /// The names of the files that hold positions.
    Several(Vec<String>),
    /// Far too many to be the parts of one.
    TooManyRecordings,
    /// Far too many to be one recording's.
    TooManyFiles,
    /// A zip lies in another zip.
    Nested,
    /// What it is instead.
    NotRead(Foreign),
    /// The unpacking library's own words.
    BadArchive(String),
    /// The sizes that a zip declares are past the limit.
    TooLarge,
    /// A file in a zip is larger than declared.
    FalseSize,
    /// A row or XML element is far longer than any app writes.
    Endless,
    /// One file is over the limit for its kind, in megabytes.
    FileTooLarge(u64),
    /// Too many to hold.
    TooManyPoints,
    /// XML or JSON that no app writes.
    TooDeep,
    /// A GPX, TCX or KML file breaks before its end.
    BadXml,
    /// A JSON export breaks before its end.
    BadJson,
    /// Its checksum or its structure is wrong.
    BadFit,
    /// A FIT course.
    PlannedRoute,
    /// It cannot be told which time is of which place.
    UnevenKmlTrack,
    /// All its times come before its places, and cannot be held.
    LongKmlTrack,
    /// A journal is damaged, or of a later format.
    Journal(doorstep_protocol::journal::JournalError),
}

impl From<&SourceProblem> for Text {
    fn from(problem: &SourceProblem) -> Self {
        match problem {
            SourceProblem::Unreadable(cause) => text!(import_unreadable, cause),
            SourceProblem::NoRecording => text!(import_no_recording),
            SourceProblem::Several(names) => {
                text!(import_several, count = names.len(), names = first_few(names))
            }
            SourceProblem::TooManyRecordings => {
                text!(import_too_many_recordings, limit = limits::JOINED_FILES)
            }
            SourceProblem::TooManyFiles => text!(import_too_many_files, limit = limits::FILES),
            SourceProblem::Nested => text!(import_nested),
            SourceProblem::NotRead(kind) => kind.into(),
            SourceProblem::BadArchive(cause) => text!(import_bad_archive, cause),
            SourceProblem::TooLarge => text!(import_too_large),
            SourceProblem::FalseSize => text!(import_false_size),
            SourceProblem::Endless => text!(import_endless),
            SourceProblem::FileTooLarge(limit) => text!(import_file_too_large, limit = *limit),
            SourceProblem::TooManyPoints => {
                text!(import_too_many_points, millions = limits::POINTS / 1_000_000)
            }
            SourceProblem::TooDeep => text!(import_too_deep, limit = limits::DEPTH),
            SourceProblem::BadXml => text!(import_bad_xml),
            SourceProblem::BadJson => text!(import_bad_json),
            SourceProblem::BadFit => text!(import_bad_fit),
            SourceProblem::PlannedRoute => text!(import_planned_route),
            SourceProblem::UnevenKmlTrack => text!(import_uneven_kml),
            SourceProblem::LongKmlTrack => text!(import_long_kml),
            SourceProblem::Journal(error) => error.into(),
        }
    }
}

/// Our readers pass their own refusals through other libraries inside an [`io::Error`].
impl From<io::Error> for SourceProblem {
    fn from(error: io::Error) -> Self {
        error.downcast().unwrap_or_else(Self::Unreadable)
    }
}

fn first_few(names: &[String]) -> String {
    const SHOWN: usize = 4;
    let more = if names.len() > SHOWN { ", ..." } else { "" };
    names[..names.len().min(SHOWN)].join(", ") + more
}

/// What is wrong with the rows, columns or cells of a table.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{}", Text::from(self))]
pub enum TableProblem {
    /// Nothing but white space.
    Empty,
    /// The columns that were looked for.
    NoHeader(String),
    /// Two columns have one name.
    TwoColumns(&'static str),
    /// Two tables were joined.
    HeaderChanges,
    /// The cells cannot be matched with the header.
    TooManyCells,
    /// A quote swallows the rows after it.
    OpenQuote,
    /// A cell of this column is neither a value nor a sign of absence.
    NotANumber(&'static str),
    /// Such as `1,030` in a file with decimal points.
    Thousands(&'static str),
    /// The header gives this column a unit that cannot be converted.
    UnknownUnit(&'static str),
    /// Read as m/s², a ride would look like rest.
    InGravities,
}

impl From<&TableProblem> for Text {
    fn from(problem: &TableProblem) -> Self {
        match problem {
            TableProblem::Empty => text!(table_empty),
            TableProblem::NoHeader(columns) => text!(table_no_header, columns),
            TableProblem::TwoColumns(column) => text!(table_two_columns, column),
            TableProblem::HeaderChanges => text!(table_header_changes),
            TableProblem::TooManyCells => text!(table_too_many_cells),
            TableProblem::OpenQuote => text!(table_open_quote),
            TableProblem::NotANumber(column) => text!(table_not_a_number, column),
            TableProblem::Thousands(column) => text!(table_thousands, column),
            TableProblem::UnknownUnit(column) => text!(table_unknown_unit, column),
            TableProblem::InGravities => text!(table_in_gravities),
        }
    }
}

/// What is wrong with the times.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("{}", Text::from(self))]
pub enum TimeProblem {
    /// Neither a Unix time nor a date with a time of day.
    Unreadable,
    /// A planned route, for example.
    Missing,
    /// A local time, and no zone was given.
    NoZone,
    /// Such as `01/06/2026`.
    DayOrMonth,
    /// Such as `26/06/01`.
    ShortYear,
    /// The order of the rows does not tell the two hours apart.
    RepeatedHour,
    /// The clocks jumped over it.
    SkippedHour,
    /// The seconds are lost.
    Rounded,
    /// Days since 1900.
    DayNumbers,
    /// phyphox's `meta/time.csv` has lost an event.
    BrokenAnchors,
}

impl From<&TimeProblem> for Text {
    fn from(problem: &TimeProblem) -> Self {
        match problem {
            TimeProblem::Unreadable => text!(time_unreadable),
            TimeProblem::Missing => text!(time_missing),
            TimeProblem::NoZone => text!(time_no_zone),
            TimeProblem::DayOrMonth => text!(time_day_or_month),
            TimeProblem::ShortYear => text!(time_short_year),
            TimeProblem::RepeatedHour => text!(time_repeated_hour),
            TimeProblem::SkippedHour => text!(time_skipped_hour),
            TimeProblem::Rounded => text!(time_rounded),
            TimeProblem::DayNumbers => text!(time_day_numbers),
            TimeProblem::BrokenAnchors => text!(time_broken_anchors),
        }
    }
}

/// What is wrong with the positions.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("{}", Text::from(self))]
pub enum PlaceProblem {
    /// No row or track point gives a fix.
    Missing,
    /// Not on Earth.
    OutOfRange,
    /// Two phones' tracks, with a time at which both run.
    TwoTracks(Time),
    /// Too coarse to show a stop.
    Rounded,
}

impl From<&PlaceProblem> for Text {
    fn from(problem: &PlaceProblem) -> Self {
        match problem {
            PlaceProblem::Missing => text!(place_missing),
            PlaceProblem::OutOfRange => text!(place_out_of_range),
            PlaceProblem::TwoTracks(time) => text!(place_two_tracks, time = time.to_string()),
            PlaceProblem::Rounded => text!(place_rounded),
        }
    }
}
