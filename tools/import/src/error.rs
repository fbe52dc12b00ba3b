//! Why a recording was refused, and where.

use std::io;
use std::path::{Path, PathBuf};

use thiserror::Error;

/// A refusal. Its message names the file, the line if there is one, the cause and what to do.
#[derive(Debug, Error)]
#[error("{}{}: {problem}", file.display(), line.map(|line| format!(", line {line}")).unwrap_or_default())]
pub struct ImportError {
    /// The path as given, followed by the file's name within a folder or zip.
    pub file: PathBuf,
    /// Counted from 1, as in a text editor.
    pub line: Option<u64>,
    /// The cause.
    pub problem: Problem,
}

impl ImportError {
    pub(crate) fn in_file(file: &Path, problem: impl Into<Problem>) -> Self {
        Self { file: file.to_owned(), line: None, problem: problem.into() }
    }

    pub(crate) fn at(file: &Path, line: u64, problem: impl Into<Problem>) -> Self {
        Self { line: Some(line), ..Self::in_file(file, problem) }
    }
}

/// The cause of a refusal.
#[derive(Debug, Error)]
pub enum Problem {
    /// The file, folder or zip as a whole.
    #[error(transparent)]
    Source(#[from] SourceProblem),
    /// Rows, columns and cells.
    #[error(transparent)]
    Table(#[from] TableProblem),
    /// Times.
    #[error(transparent)]
    Time(#[from] TimeProblem),
    /// Positions.
    #[error(transparent)]
    Place(#[from] PlaceProblem),
}

/// What is wrong with a file, folder or zip as a whole.
#[derive(Debug, Error)]
pub enum SourceProblem {
    /// The system refused.
    #[error("cannot be read: {0}")]
    Unreadable(io::Error),
    /// Nothing in a folder or zip holds positions.
    #[error(
        "holds no recording: no shift journal, no GPX file, and no CSV file with the columns time, lat and lon"
    )]
    NoRecording,
    /// The names of the files that hold positions.
    #[error("holds {} recordings ({}); give one at a time", .0.len(), first_few(.0))]
    Several(Vec<String>),
    /// The only recording is a zip in a folder or in another zip.
    #[error("is a zip inside a folder or zip; give that zip itself")]
    Nested,
    /// Such as an `.xlsx` or `.ods` file.
    #[error("is a spreadsheet workbook; export the recording as CSV")]
    Workbook,
    /// The zip library's own words.
    #[error("is a damaged or unsupported zip ({0}); export it again, or unpack it first")]
    BadZip(String),
    /// The sizes that a zip declares are past the limit.
    #[error("unpacks to more than 2 GB, the limit for a zip; export only location and accelerometer")]
    TooLarge,
    /// A file in a zip is larger than declared.
    #[error("is larger than the zip declares, so the zip is damaged or past the 2 GB limit; export it again")]
    FalseSize,
    /// A row or XML element is far longer than any app writes.
    #[error("runs on for over 1 MB without a new row or element; is a quote left open?")]
    Endless,
    /// XML that breaks before its end, or that is not GPX.
    #[error("is not well-formed GPX; export the track again as GPX or CSV")]
    BadGpx,
    /// A journal is damaged, or of a later format.
    #[error("{0}")]
    Journal(doorstep_store::JournalError),
    /// No phone writes a journal of this size.
    #[error("is over 300 MB, which no shift journal is; export it from the phone again")]
    JournalTooLarge,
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
pub enum TableProblem {
    /// Nothing but white space.
    #[error("is empty")]
    Empty,
    /// The columns that were looked for.
    #[error("has no header row with the columns {0}, in UTF-8 or marked UTF-16 text")]
    NoHeader(String),
    /// Two columns have one name.
    #[error("two columns are named {0}; remove or rename one")]
    TwoColumns(&'static str),
    /// Two tables were joined.
    #[error("a second header has other columns than the first; save each table as its own file")]
    HeaderChanges,
    /// The cells cannot be matched with the header.
    #[error(
        "the row has more cells than the header: two rows ran together, or decimal commas stand \
         between commas; mend the row, or save with semicolons"
    )]
    TooManyCells,
    /// A quote swallows the rows after it.
    #[error("a quote is opened and not closed; remove it")]
    OpenQuote,
    /// A cell of this column is neither a value nor a sign of absence.
    #[error("the value of {0} is not a plain number; correct it or leave it empty")]
    NotANumber(&'static str),
    /// Such as `1,030` in a file with decimal points.
    #[error("the value of {0} seems to have a thousands separator; save it without")]
    Thousands(&'static str),
    /// The header gives this column a unit that cannot be converted.
    #[error("the unit of {0} is unknown; use seconds, degrees, metres, m/s and m/s^2")]
    UnknownUnit(&'static str),
    /// Read as m/s², a ride would look like rest.
    #[error("the accelerations seem to be in g, not m/s^2; if so, name the columns x (g), y (g), z (g)")]
    InGravities,
}

/// What is wrong with the times.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum TimeProblem {
    /// Neither a Unix time nor a date with a time of day.
    #[error("the time is not Unix seconds, nor a whole date and time such as 2026-06-01T19:00:05+03:00")]
    Unreadable,
    /// A planned route, for example.
    #[error("none of its points has a time, so it shows a route but not a shift; export it with times")]
    Missing,
    /// A local time, and no zone was given.
    #[error("the time has no zone or offset; say where it was recorded, as in --timezone Europe/Helsinki")]
    NoZone,
    /// Such as `01/06/2026`.
    #[error("the date is ambiguous: day or month may come first; write it year first, as in 2026-06-01")]
    DayOrMonth,
    /// Such as `26/06/01`.
    #[error("the date is ambiguous without a four-digit year; write it as in 2026-06-01")]
    ShortYear,
    /// The order of the rows does not tell the two hours apart.
    #[error(
        "this local time is ambiguous: it occurs twice as summer time ends; write the times with \
         their offsets, or in UTC"
    )]
    RepeatedHour,
    /// The clocks jumped over it.
    #[error("this local time does not exist, as summer time begins in that hour; check --timezone")]
    SkippedHour,
    /// The seconds are lost.
    #[error(
        "the times are rounded, to whole minutes or as in 1.78E+09, as a spreadsheet does on saving; \
         use the original file"
    )]
    Rounded,
    /// Days since 1900.
    #[error("the times are a spreadsheet's day numbers; format them as dates with seconds")]
    DayNumbers,
    /// phyphox's `meta/time.csv` has lost an event.
    #[error("a START or PAUSE is missing or damaged, so the samples cannot be timed; export it again")]
    BrokenAnchors,
}

/// What is wrong with the positions.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum PlaceProblem {
    /// No row or track point gives a fix.
    #[error("holds no fixes; was location switched on during the recording?")]
    Missing,
    /// Not on Earth.
    #[error(
        "the coordinates are out of range (lat within ±90, lon within ±180); were the columns \
         swapped, or did a spreadsheet drop the decimal mark?"
    )]
    OutOfRange,
    /// Too coarse to show a stop.
    #[error(
        "the coordinates are rounded to three decimals or fewer, which hides stops; use the original file"
    )]
    Rounded,
}
