//! What a reader of the results should know about a recording that was accepted.

use crate::Caveat;
use std::fmt;

use doorstep_words::{Text, text};

/// Something that was left out or is in doubt. Files are named as within their folder or zip.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// Lines that gave no sample.
    Skipped {
        /// The file that holds them.
        file: String,
        /// What was wrong with them.
        reason: Skip,
        /// How many lines of this file were skipped for that reason.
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
    pub fn caveat(&self) -> Option<Caveat> {
        Some(match self {
            Self::Skipped { reason: Skip::CutOff | Skip::NoTime | Skip::NoValue, .. }
            | Self::CutOff(_)
            | Self::JournalCutOff(_) => Caveat::Skipped,
            Self::Unanchored | Self::RelativeTimes => Caveat::NoDate,
            Self::CoarsePlaces => Caveat::Rounded,
            Self::NoMotion(_) | Self::Unused(_) => Caveat::Unused,
            Self::Unfinished | Self::UnconfirmedEnd => Caveat::NoEnd,
            Self::WeekRollover(_) => Caveat::Rollover,
            Self::SpeedInKmh | Self::FalseSpeed => Caveat::Speeds,
            Self::DistanceFilter(_) => Caveat::Silent,
            Self::OnlyAnOutline => Caveat::Outline,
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

impl From<&Note> for Text {
    fn from(note: &Note) -> Self {
        match *note {
            Note::Skipped { ref file, reason, count, first_line } => {
                let line = first_line.to_string();
                let problem = match reason {
                    Skip::CutOff => text!(skipped_cut_off, count, line),
                    Skip::RepeatedHeader => text!(skipped_header, count, line),
                    Skip::NoTime => text!(skipped_no_time, count, line),
                    Skip::NoValue => text!(skipped_no_value, count, line),
                    Skip::NoLabel => text!(skipped_no_label, count, line),
                    Skip::Offline => text!(skipped_offline, count, line),
                };
                text!(file_problem, file, problem)
            }
            Note::Unanchored => text!(note_unanchored),
            Note::RelativeTimes => text!(note_relative_times),
            Note::CoarsePlaces => text!(note_coarse_places),
            Note::NoMotion(ref file) => text!(note_no_motion, file),
            Note::Unused(ref file) => text!(note_unused, file),
            Note::UnknownZone => text!(note_unknown_zone),
            Note::JournalCutOff(bytes) => text!(note_journal_cut_off, bytes),
            Note::Unfinished => text!(note_unfinished),
            Note::UnconfirmedEnd => text!(note_unconfirmed_end),
            Note::CutOff(ref file) => text!(note_cut_off, file),
            Note::WeekRollover(fixes) => text!(note_week_rollover, fixes),
            Note::SpeedInKmh => text!(note_speed_in_kmh),
            Note::FalseSpeed => text!(note_false_speed),
            Note::DistanceFilter(metres) => text!(note_distance_filter, metres),
            Note::OnlyAnOutline => text!(note_only_an_outline),
            Note::OutlineNotRead => text!(note_outline_not_read),
            Note::Joined(files) => text!(note_joined, files),
            Note::CutOut { number, of } => text!(note_cut_out, number, of),
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text::from(self).fmt(f)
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
