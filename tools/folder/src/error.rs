//! What can go wrong, and with which file.

use doorstep_records::RecordsError;
use std::path::{Path, PathBuf};

use doorstep_core::{FileError, RecordingError};
use doorstep_import::ImportError;
use doorstep_labels::LabelsError;
use doorstep_words::{Text, text};

/// Why something could not be done. Nothing that the folder held has been lost.
#[derive(Debug, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum FolderError {
    /// A file or folder is at fault.
    At {
        /// The file or folder, as it was named.
        path: PathBuf,
        /// What is wrong with it.
        problem: Problem,
    },
    /// A recording was refused.
    Import(#[from] ImportError),
    /// A platform's record was refused.
    Records(#[from] Box<RecordsError>),
}

impl From<&FolderError> for Text {
    fn from(error: &FolderError) -> Self {
        match error {
            FolderError::At { path, problem } => text!(file_problem, file = path, problem),
            FolderError::Import(error) => error.into(),
            FolderError::Records(error) => (&**error).into(),
        }
    }
}

impl FolderError {
    /// A problem with this file or folder.
    pub fn at(path: impl AsRef<Path>, problem: impl Into<Problem>) -> Self {
        Self::At { path: path.as_ref().into(), problem: problem.into() }
    }
}

/// What is wrong with a file or folder.
#[derive(Debug, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum Problem {
    /// The system refused.
    Io(#[from] std::io::Error),
    /// A model or map pack is damaged.
    File(#[from] FileError),
    /// A folder has a damaged pack.
    BadPack(FileError),
    /// A labels file is damaged.
    Labels(#[from] LabelsError),
    /// A recording cannot be analysed.
    Recording(#[from] RecordingError),
    /// One of the files that Doorstep keeps for itself cannot be read.
    Damaged(String),
    /// A folder was given for a file.
    NotAFile,
    /// A file is far larger than any of its kind, at over so many megabytes.
    TooLarge(u64),
    /// An extract was given for a pack.
    NotAPack,
    /// No shift has the name.
    NoSuchShift,
    /// Labels are there without their recording.
    Orphaned,
    /// The labels are of another time than the recording.
    ForeignLabels,
    /// The labels name a zone that does not exist.
    UnknownZone(String),
    /// The labels were changed since they were read.
    ChangedElsewhere,
    /// The folder has the same recording already.
    Duplicate(String),
    /// The shift of this name has a part of the ride, and lacks so many seconds of it.
    PartDuplicate(String, u32),
    /// The folder has the same pack already.
    DuplicateMap(String),
    /// A recording's files are not as they were added.
    Altered,
    /// A long recording was copied in by hand.
    ManyShifts,
    /// A long recording has nothing but rests.
    NeverTravels,
    /// Labels were chosen with recordings of which none, or several, could be theirs.
    LabelsOfNothing,
    /// Every shift is left out, for these reasons.
    NothingToCount(Vec<Text>),
    /// A map was to be cut to the shifts, and there are none.
    NothingToCutTo,
    /// No platform's record has the name.
    NoSuchRecords,
    /// A file is no seal, or is damaged beyond reading.
    NotASeal,
    /// A file of areas is no GeoJSON, from this line on.
    NoGeoJson(usize),
    /// Its coordinates are neither degrees nor on a grid that is known.
    UnknownGrid,
    /// It has no polygon with a figure.
    NoAreas,
    /// The folder changed while it was being sealed.
    ChangedMeanwhile,
    /// The folder has the same orders under this pseudonym, in the record of this name.
    RecordsOfAnother(String, String),
    /// It has another courier's record of the same time, of this name, and neither has a pseudonym.
    RecordsNeedAPseudonym(String),
}

impl From<&Problem> for Text {
    fn from(problem: &Problem) -> Self {
        match problem {
            Problem::Io(cause) => cause.into(),
            Problem::File(cause) => cause.into(),
            Problem::BadPack(cause) => text!(folder_bad_pack, cause),
            Problem::Labels(cause) => cause.into(),
            Problem::Recording(cause) => cause.into(),
            Problem::Damaged(cause) => text!(folder_damaged, cause),
            Problem::NotAFile => text!(folder_not_a_file),
            Problem::TooLarge(limit) => text!(folder_too_large, limit = *limit),
            Problem::NotAPack => text!(folder_not_a_pack),
            Problem::NoSuchShift => text!(folder_no_such_shift),
            Problem::Orphaned => text!(folder_orphaned),
            Problem::ForeignLabels => text!(folder_foreign_labels),
            Problem::UnknownZone(zone) => text!(folder_unknown_zone, zone),
            Problem::ChangedElsewhere => text!(folder_changed_elsewhere),
            Problem::Duplicate(other) => text!(folder_duplicate, other),
            Problem::PartDuplicate(other, seconds) => {
                text!(folder_part_duplicate, other, length = doorstep_words::amounts::length(*seconds))
            }
            Problem::DuplicateMap(other) => text!(folder_duplicate_map, other),
            Problem::Altered => text!(folder_altered),
            Problem::ManyShifts => text!(folder_many_shifts),
            Problem::NeverTravels => text!(folder_never_travels),
            Problem::LabelsOfNothing => text!(folder_labels_of_nothing),
            Problem::NothingToCount(reasons) => Self::joined(
                [&text!(folder_nothing_to_count)].into_iter().chain(reasons.iter().take(10)),
                "; ",
            ),
            Problem::NoGeoJson(line) => text!(areas_no_geojson, line = line.to_string()),
            Problem::UnknownGrid => text!(areas_unknown_grid),
            Problem::NoAreas => text!(areas_none),
            Problem::NotASeal => text!(seal_unreadable),
            Problem::ChangedMeanwhile => text!(seal_changed_meanwhile),
            Problem::NoSuchRecords => text!(folder_no_such_records),
            Problem::RecordsOfAnother(courier, other) => text!(folder_records_of_another, courier, other),
            Problem::RecordsNeedAPseudonym(other) => text!(folder_records_need_a_pseudonym, other),
            Problem::NothingToCutTo => text!(folder_nothing_to_cut_to),
        }
    }
}
