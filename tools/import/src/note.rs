//! What a reader of the results should know about a recording that was accepted.

use std::fmt;

/// Something that was left out or is in doubt. Files are named as within their folder or zip.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// Lines that gave no sample.
    Skipped {
        /// The file that holds them.
        file: String,
        /// Why.
        reason: Skip,
        /// How many.
        count: u64,
        /// Where the first is.
        first_line: u64,
    },
    /// A phyphox export lacks `meta/time.csv`, so it starts at the epoch.
    Unanchored,
    /// The times count from something other than 1970.
    RelativeTimes,
    /// No coordinate has more than four decimals.
    CoarsePlaces,
    /// This accelerometer file gave no summary within the time of the fixes.
    NoMotion(String),
    /// This file looks like part of the recording and was not read.
    Unused(String),
    /// The metadata names a zone that this system does not know.
    UnknownZone,
    /// So many bytes at the end of a journal could not be read.
    JournalCutOff(usize),
    /// A journal does not hold the end of its shift.
    Unfinished,
    /// A journal's shift was closed as forgotten, and the courier has not said when it ended.
    UnconfirmedEnd,
    /// This binary file ends before it should.
    CutOff(String),
    /// So many fixes were dated 1,024 weeks early.
    WeekRollover(usize),
    /// The speeds were in km/h without saying so.
    SpeedInKmh,
    /// The analysis will do without the speeds.
    FalseSpeed,
    /// The logger writes only after about so many metres.
    DistanceFilter(u32),
    /// A Timeline export has none of the phone's own fixes.
    OnlyAnOutline,
    /// It has, so Google's outline was not used.
    OutlineNotRead,
    /// So many files make up the recording.
    Joined(usize),
    /// The shift is one of several in a long recording.
    CutOut {
        /// Counted from 1.
        number: usize,
        /// How many there are.
        of: usize,
    },
}

impl Note {
    /// What a report over many shifts must say of it, if it can move a figure. It names no file.
    pub fn caveat(&self) -> Option<&'static str> {
        Some(match self {
            Self::Skipped { reason: Skip::CutOff | Skip::NoTime | Skip::NoValue, .. }
            | Self::CutOff(_)
            | Self::JournalCutOff(_) => "Part of a file was damaged or incomplete, and was skipped.",
            Self::Unanchored | Self::RelativeTimes => {
                "The date is unknown, and pauses in the recording cannot be seen."
            }
            Self::CoarsePlaces => "The positions are rounded, so stops are less exact.",
            Self::NoMotion(_) | Self::Unused(_) => "A file that came with the recording was not used.",
            Self::Unfinished | Self::UnconfirmedEnd => "The courier did not say when the shift ended.",
            Self::WeekRollover(_) => "Dates that were 7,168 days early were repaired.",
            Self::SpeedInKmh | Self::FalseSpeed => {
                "The speeds did not fit the positions, and were converted or not used."
            }
            Self::DistanceFilter(_) => "The logger was silent at stops, so those are less exact.",
            Self::OnlyAnOutline => "The route is only an outline, timed to the minute.",
            Self::Skipped { .. }
            | Self::UnknownZone
            | Self::OutlineNotRead
            | Self::Joined(_)
            | Self::CutOut { .. } => {
                return None;
            }
        })
    }

    /// Whether the recording's date and time of day are unknown.
    pub fn is_of_no_date(&self) -> bool {
        matches!(self, Self::Unanchored | Self::RelativeTimes)
    }
}

/// Why a line gave no sample.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skip {
    /// The app stopped in the middle of writing it.
    CutOff,
    /// The app started again, or files were joined.
    RepeatedHeader,
    /// Its time is absent.
    NoTime,
    /// A coordinate or an axis is absent.
    NoValue,
    /// An annotation is not `restaurant`, `customer` or `other`.
    NoLabel,
    /// The platform says that the courier was not at work.
    Offline,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Skipped { file, reason, count, first_line } => {
                let (s, from) = if *count == 1 { ("", "") } else { ("s", "the first at ") };
                let what = match reason {
                    Skip::CutOff => format!("cut-off line{s}"),
                    Skip::RepeatedHeader => format!("repeated header{s}"),
                    Skip::NoTime => format!("point{s} without a time"),
                    Skip::NoValue => format!("point{s} with a missing value"),
                    Skip::NoLabel => format!("annotation{s} without a label"),
                    Skip::Offline => format!("point{s} of time offline, which is off duty"),
                };
                write!(f, "{file}: skipped {count} {what} ({from}line {first_line})")
            }
            Self::Unanchored => f.write_str(
                "no meta/time.csv anchors this phyphox export, so it starts at the epoch (1970): \
                 its date and time of day are unknown, and pauses in the recording cannot be seen",
            ),
            Self::RelativeTimes => f.write_str(
                "the times are too small for Unix times and were read as seconds from the epoch \
                 (1970): the date and time of day are unknown",
            ),
            Self::CoarsePlaces => {
                f.write_str("the coordinates are rounded to four decimals or fewer, so stops are less exact")
            }
            Self::NoMotion(file) => write!(
                f,
                "{file}: gave no motion, which takes four samples a second, timed to a fraction of a \
                 second, during the fixes"
            ),
            Self::Unused(file) => write!(f, "{file}: not read"),
            Self::UnknownZone => f.write_str("the recording's time zone is unknown; give it with --timezone"),
            Self::JournalCutOff(bytes) => write!(
                f,
                "the journal is cut off or damaged at its end, and was read up to there (bytes left out: {bytes})"
            ),
            Self::Unfinished => f.write_str(
                "the journal has no Finish, so the shift is shown up to its last sample and may have gone on",
            ),
            Self::UnconfirmedEnd => f.write_str(
                "the shift was closed as forgotten and its end is not confirmed, so what follows its last \
                 delivery counts as off duty",
            ),
            Self::CutOff(file) => write!(f, "{file}: is cut off, and was read up to there"),
            Self::WeekRollover(fixes) => write!(
                f,
                "repaired dates that were 7,168 days early, as a receiver gives them after the GPS week rollover \
                 (fixes: {fixes})"
            ),
            Self::SpeedInKmh => f.write_str("the positions show that the speeds are in km/h, so they were converted"),
            Self::FalseSpeed => f.write_str("the positions contradict the speeds, so those are not used"),
            Self::DistanceFilter(metres) => write!(
                f,
                "the logger seems to have a distance filter: it writes only after {metres} m or more, so it is silent \
                 at every stop, and many of those are unknown time; set that filter to 0"
            ),
            Self::OnlyAnOutline => f.write_str(
                "the export has only Google's outline of the route, timed to the minute, so short stops cannot be seen",
            ),
            Self::OutlineNotRead => f.write_str(
                "only the days with the phone's own fixes were read; Google's outline of other days was not",
            ),
            Self::Joined(files) => write!(f, "joined {files} files that follow on"),
            Self::CutOut { number, of } => write!(
                f,
                "this is shift {number} of {of} in a recording of over 72 hours, which was cut at its rests of three \
                 hours or more; those, and what never travels between them, are in no shift"
            ),
        }
    }
}

/// Counts the skipped lines of one file.
#[derive(Debug, Default)]
pub(crate) struct Tally(Vec<(Skip, u64, u64)>);

impl Tally {
    pub(crate) fn skip(&mut self, reason: Skip, line: u64) {
        match self.0.iter_mut().find(|(seen, ..)| *seen == reason) {
            Some((_, count, _)) => *count += 1,
            None => self.0.push((reason, 1, line)),
        }
    }

    pub(crate) fn has(&self, reason: Skip) -> bool {
        self.0.iter().any(|(seen, ..)| *seen == reason)
    }

    pub(crate) fn into_notes(self, file: &str) -> impl Iterator<Item = Note> {
        self.0.into_iter().map(move |(reason, count, first_line)| Note::Skipped {
            file: file.to_owned(),
            reason,
            count,
            first_line,
        })
    }
}
