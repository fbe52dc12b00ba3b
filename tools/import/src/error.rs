//! Why a recording was refused, and where.

use std::io;
use std::path::{Path, PathBuf};

use doorstep_core::Time;
use thiserror::Error;

use crate::foreign::Foreign;
use crate::limits;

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
        "holds no recording: no shift journal, no GPX, FIT, TCX or KML track, no Google Timeline or OwnTracks \
         export, and no CSV file with the columns time, lat and lon"
    )]
    NoRecording,
    /// The names of the files that hold positions.
    #[error("holds {} recordings that do not follow on from each other ({}); give each by itself", .0.len(), first_few(.0))]
    Several(Vec<String>),
    /// Far too many to be the parts of one.
    #[error(
        "holds over {} recordings, the limit for a folder or zip; give each by itself",
        limits::JOINED_FILES
    )]
    TooManyRecordings,
    /// Far too many to be one recording's.
    #[error(
        "holds over {} files, the limit for a folder or zip; give each recording by itself",
        limits::FILES
    )]
    TooManyFiles,
    /// A zip lies in another zip.
    #[error("is a zip inside a zip; unpack the outer one, and give that zip itself")]
    Nested,
    /// What it is instead.
    #[error(transparent)]
    NotRead(Foreign),
    /// The unpacking library's own words.
    #[error("is a damaged or unsupported zip or gzip ({0}); export it again, or unpack it first")]
    BadArchive(String),
    /// The sizes that a zip declares are past the limit.
    #[error("unpacks to more than 2 GB, the limit for a zip; export only location and accelerometer")]
    TooLarge,
    /// A file in a zip is larger than declared.
    #[error("is larger than the zip declares, so the zip is damaged or past the 2 GB limit; export it again")]
    FalseSize,
    /// A row or XML element is far longer than any app writes.
    #[error("runs on for over 1 MB without a new row or element; is a quote left open?")]
    Endless,
    /// One file is over the limit for its kind, in megabytes.
    #[error("is over {0} MB, the limit for a file of its kind; export a shorter period")]
    FileTooLarge(u64),
    /// Too many to hold.
    #[error("has over {} million rows or points, the limit for a recording; export a shorter period", limits::POINTS / 1_000_000)]
    TooManyPoints,
    /// XML or JSON that no app writes.
    #[error("nests its elements over {} deep, the limit for a recording; export it again", limits::DEPTH)]
    TooDeep,
    /// A GPX, TCX or KML file breaks before its end.
    #[error("is not well-formed XML; export the track again")]
    BadXml,
    /// A JSON export breaks before its end.
    #[error("is not well-formed JSON; export it again")]
    BadJson,
    /// Its checksum or its structure is wrong.
    #[error("is a damaged FIT file; copy it from the device again, or export the ride as GPX")]
    BadFit,
    /// A FIT course.
    #[error("is a planned route, not a recorded ride; export the activity")]
    PlannedRoute,
    /// It cannot be told which time is of which place.
    #[error("a KML track has not as many times as places; export it again, or as GPX")]
    UnevenKmlTrack,
    /// All its times come before its places, and cannot be held.
    #[error("a KML track has over a million points, the limit; export a shorter period, or as GPX")]
    LongKmlTrack,
    /// A journal is damaged, or of a later format.
    #[error("{0}")]
    Journal(doorstep_protocol::journal::JournalError),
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
    #[error("has no header row with the columns {0}")]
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
    #[error(
        "the time cannot be read: it is not Unix seconds, nor a whole date and time such as 2026-06-01T19:00:05+03:00"
    )]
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
    /// Two phones' tracks, with a time at which both run.
    #[error(
        "two tracks overlap: they run at the same times, far apart, as at {0}; save each as its own file"
    )]
    TwoTracks(Time),
    /// Too coarse to show a stop.
    #[error(
        "the coordinates are rounded to three decimals or fewer, which hides stops; use the original file"
    )]
    Rounded,
}
