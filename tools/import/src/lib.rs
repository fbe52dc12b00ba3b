//! Reads a recording from a file, a folder or a zip, as logging apps write it and people re-save it.
//!
//! What can be read in two ways is refused, and what is left out is counted in a [`Note`]. Neither
//! an error nor a note quotes a cell, because any cell may hold a coordinate.
//!
//! ```
//! # let folder = tempfile::tempdir()?;
//! let path = folder.path().join("monday.csv");
//! std::fs::write(&path, "time;lat;lon\n2026-06-01 19:00:05+03:00;60,171812;24,941403\n")?;
//! let imported = doorstep_import::read(&path, None)?;
//! assert_eq!(imported.recording.fixes()[0].time().to_string(), "2026-06-01T16:00:05.000Z");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod annotation;
mod bundle;
mod caveat;
mod clock;
mod cut;
mod error;
mod foreign;
mod formats;
mod join;
mod layout;
mod limits;
mod names;
mod note;
mod number;
mod overlap;
mod repair;
mod table;
mod text;
mod track;

use std::fmt;
use std::path::{Path, PathBuf};

pub use caveat::Caveat;
use doorstep_core::Recording;
use doorstep_protocol::journal::Details;
pub use error::{ImportError, PlaceProblem, Problem, SourceProblem, TableProblem, TimeProblem};
pub use foreign::Foreign;
use jiff::tz::TimeZone;
pub use join::Ends;
pub use names::{companions, gather, is_recording};
pub use note::{Note, Skip};

/// A recording, with what its files say about it.
#[derive(Clone, Debug)]
pub struct Imported {
    /// The samples, in the order of the files. It also has what a journal's courier said, or the times at which a
    /// platform has the courier offline.
    pub recording: Recording,
    /// What wrote the positions.
    pub format: Format,
    /// The given zone, else the one that the file's offsets or metadata show. UTC shows none.
    pub zone: Option<TimeZone>,
    /// What a journal says of the courier and the platforms.
    pub details: Option<Details>,
    /// Whether its rows say that a simulator made them.
    pub is_simulated: bool,
    /// What was left out or is in doubt.
    pub notes: Vec<Note>,
}

/// The kinds of recording that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A table of `time,lat,lon`, perhaps beside an `accel.csv`.
    Plain,
    /// GPX 1.0 or 1.1.
    Gpx,
    /// The CSV file of GPSLogger for Android.
    GpsLogger,
    /// The CSV export of Sensor Logger.
    SensorLogger,
    /// The CSV export of phyphox.
    Phyphox,
    /// The journal that Doorstep keeps on a phone.
    Journal,
    /// Garmin's binary format.
    Fit,
    /// Garmin's Training Center XML.
    Tcx,
    /// KML with times.
    Kml,
    /// Google Maps' Timeline, from a phone or from Takeout.
    Timeline,
    /// The messages of OwnTracks.
    OwnTracks,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Plain => "plain CSV",
            Self::Gpx => "GPX",
            Self::GpsLogger => "GPSLogger CSV",
            Self::SensorLogger => "Sensor Logger",
            Self::Phyphox => "phyphox",
            Self::Journal => "Doorstep journal",
            Self::Fit => "FIT",
            Self::Tcx => "TCX",
            Self::Kml => "KML",
            Self::Timeline => "Google Timeline",
            Self::OwnTracks => "OwnTracks",
        })
    }
}

/// Reads the one recording at `path`. Times without an offset are read as local times in `zone`.
/// [`Imported::into_shifts`] cuts it, if it spans many days.
///
/// # Errors
/// If `path` holds no recording or several that do not follow on, or something in it is damaged,
/// ambiguous or past a limit.
pub fn read(path: &Path, zone: Option<&TimeZone>) -> Result<Imported, ImportError> {
    read_with(path, &[], zone)
}

/// The same for a file of positions with its [`companions`].
///
/// # Errors
/// As for [`read`].
pub fn read_with(
    path: &Path,
    companions: &[PathBuf],
    zone: Option<&TimeZone>,
) -> Result<Imported, ImportError> {
    let mut bundle = bundle::Bundle::open(path, companions)?;
    let (layouts, unused) = layout::find(&mut bundle)?;
    let (mut parts, mut fixes) = (Vec::new(), 0);
    for layout in &layouts {
        let mut part = formats::read(&mut bundle, layout, zone)?;
        fixes += part.recording.fixes().len() as u64;
        if fixes > limits::POINTS {
            return Err(ImportError::in_file(path, SourceProblem::TooManyPoints));
        }
        // A journal is kept by the phone's own clock, and must give the report that the phone gave.
        if part.format != Format::Journal {
            repair::week_rollover(&mut part, jiff::Timestamp::now().into());
            repair::logger(&mut part)
                .map_err(|problem| ImportError::in_file(&layout.positions.path, problem))?;
        }
        parts.push(part);
    }
    let several = || SourceProblem::Several(layouts.iter().map(|it| it.positions.name.clone()).collect());
    let mut imported = join::all(parts).ok_or_else(|| ImportError::in_file(path, several()))?;
    imported.notes.splice(..0, unused.into_iter().map(|member| Note::Unused(member.name)));
    Ok(imported)
}

/// Looks at the start of what lies at `path`, and says what it is if it is plainly no recording.
pub fn why_no_recording(path: &Path) -> Option<ImportError> {
    let look = || {
        let mut bundle = bundle::Bundle::open(path, &[])?;
        for layout in layout::find(&mut bundle)?.0.iter().filter(|layout| layout.format == Format::Plain) {
            table::Table::open(&mut bundle, &layout.positions, table::columns::POSITIONS)?;
        }
        Ok(())
    };
    look().err().filter(ImportError::is_of_no_recording)
}
