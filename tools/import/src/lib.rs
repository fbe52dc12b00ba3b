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
mod clock;
mod error;
mod formats;
mod layout;
mod note;
mod number;
mod table;
mod text;
mod track;

use std::fmt;
use std::path::Path;

use doorstep_core::{Correction, Naming, Recording};
use doorstep_store::Details;
use jiff::tz::TimeZone;

pub use error::{ImportError, PlaceProblem, Problem, SourceProblem, TableProblem, TimeProblem};
pub use layout::{is_part_of_a_folder, is_recording};
pub use note::{Note, Skip};

/// A recording, with what its files say about it.
#[derive(Clone, Debug)]
pub struct Imported {
    /// The samples, in the order of the files.
    pub recording: Recording,
    /// What wrote the positions.
    pub format: Format,
    /// The given zone, else the one that the file's offsets or metadata show. UTC shows none.
    pub zone: Option<TimeZone>,
    /// What a journal says of the courier and the platforms.
    pub details: Option<Details>,
    /// A journal's pauses and corrections.
    pub corrections: Vec<Correction>,
    /// The restaurants that its courier chose.
    pub names: Vec<Naming>,
    /// Whether it is the journal of a forgotten shift whose end the courier has not confirmed.
    pub awaits_confirmation: bool,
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
        })
    }
}

/// Reads the one recording at `path`. Times without an offset are read as local times in `zone`.
///
/// # Errors
/// If `path` holds no recording or several, or something in it is damaged or ambiguous.
pub fn read(path: &Path, zone: Option<&TimeZone>) -> Result<Imported, ImportError> {
    let mut bundle = bundle::Bundle::open(path)?;
    let layout = layout::find(&mut bundle)?;
    formats::read(&mut bundle, &layout, zone)
}
