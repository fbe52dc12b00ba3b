//! What can go wrong, and with which file.

use std::path::{Path, PathBuf};

use doorstep_core::{FileError, RecordingError};
use doorstep_import::ImportError;
use doorstep_labels::LabelsError;

/// Why something could not be done. Nothing that the folder held has been lost.
#[derive(Debug, thiserror::Error)]
pub enum FolderError {
    /// A file or folder is at fault.
    #[error("{}: {problem}", path.display())]
    At {
        /// Which.
        path: PathBuf,
        /// Why.
        problem: Problem,
    },
    /// A recording was refused.
    #[error(transparent)]
    Import(#[from] ImportError),
}

impl FolderError {
    /// A problem with this file or folder.
    pub fn at(path: impl AsRef<Path>, problem: impl Into<Problem>) -> Self {
        Self::At { path: path.as_ref().into(), problem: problem.into() }
    }
}

/// What is wrong with a file or folder.
#[derive(Debug, thiserror::Error)]
pub enum Problem {
    /// The system refused.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// A model or map pack is damaged.
    #[error(transparent)]
    File(#[from] FileError),
    /// A folder has a damaged pack.
    #[error("{0}. Remove it, or take the file out of the folder, to go on")]
    BadPack(FileError),
    /// A labels file is damaged.
    #[error(transparent)]
    Labels(#[from] LabelsError),
    /// A recording cannot be analysed.
    #[error(transparent)]
    Recording(#[from] RecordingError),
    /// One of the files that Doorstep keeps for itself cannot be read.
    #[error("this file is damaged, or from a later release: {0}")]
    Damaged(String),
    /// A folder was given for a file.
    #[error("this is a folder, and a file is needed")]
    NotAFile,
    /// A file is far larger than any of its kind.
    #[error("at over {0} MB, this is no {1}")]
    TooLarge(u64, &'static str),
    /// An extract was given for a pack.
    #[error("this is an OpenStreetMap extract; `doorstep map build` makes a map pack of it")]
    NotAPack,
    /// No shift has the name.
    #[error("there is no such shift in the folder")]
    NoSuchShift,
    /// Labels are there without their recording.
    #[error("the recording is missing, though its labels are there: put it back, or delete the labels")]
    Orphaned,
    /// The labels are of another time than the recording.
    #[error(
        "no label lies within the time of the recording; is it of another shift, or in another time zone?"
    )]
    ForeignLabels,
    /// The labels name a zone that does not exist.
    #[error("{0:?} is no time zone: give an IANA name such as Europe/Helsinki")]
    UnknownZone(String),
    /// The labels were changed since they were read.
    #[error("the labels were changed elsewhere, perhaps in another tab, so this change was not saved")]
    ChangedElsewhere,
    /// The folder has the same recording already.
    #[error("the folder has this ride already, as {0}")]
    Duplicate(String),
    /// The folder has the same pack already.
    #[error("the folder has this map already, as {0}")]
    DuplicateMap(String),
    /// A recording's files are not as they were added.
    #[error(
        "its files are not those that were added, so it is not used: put the originals back, or remove it and \
         add it anew (`doorstep fixtures check --accept` vouches for it as it is)"
    )]
    Altered,
    /// A long recording was copied in by hand.
    #[error(
        "it spans over 72 hours: give it to “Add recordings” or `doorstep fixtures add`, which split it into shifts, and remove it here"
    )]
    ManyShifts,
    /// A long recording has nothing but rests.
    #[error("it spans over 72 hours and never travels, so it cannot be split into shifts")]
    NeverTravels,
    /// Labels were chosen with recordings of which none, or several, could be theirs.
    #[error(
        "these labels were not added: choose them together with their own recording, and no other of that time"
    )]
    LabelsOfNothing,
    /// Every shift is left out, for these reasons.
    #[error("there is no shift here that a report could count{}", .0.iter().take(10).flat_map(|why| ["; ", why]).collect::<String>())]
    NothingToCount(Vec<String>),
    /// A map was to be cut to the shifts, and there are none.
    #[error("there is no recording to cut the map to: add one first")]
    NothingToCutTo,
}
