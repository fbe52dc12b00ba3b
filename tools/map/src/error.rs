//! Why no pack could be built.

use doorstep_core::map::Bounds;
use doorstep_words::{Text, text};

/// Why an extract gives no pack. The caller adds the file's name.
#[derive(Debug, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum BuildError {
    /// The system would not give the file.
    Unreadable(#[from] std::io::Error),
    /// The file is something else.
    NotPbf,
    /// The file ends inside a block.
    CutOff,
    /// A block cannot be decoded.
    Damaged,
    /// The file uses a variant of the format that would be misread.
    Unsupported(String),
    /// The box and the extract have no land in common.
    OutsideExtract {
        /// What the extract covers.
        extract: Bounds,
    },
    /// A pack answers only near streets, so this one would answer nothing.
    NoStreets,
}

impl From<&BuildError> for Text {
    fn from(error: &BuildError) -> Self {
        match error {
            BuildError::Unreadable(cause) => cause.into(),
            BuildError::NotPbf => text!(extract_not_pbf),
            BuildError::CutOff => text!(extract_cut_off),
            BuildError::Damaged => text!(extract_damaged),
            BuildError::Unsupported(feature) => text!(extract_unsupported, feature),
            BuildError::OutsideExtract { extract: Bounds { south_west: from, north_east: to } } => text!(
                extract_outside,
                bounds = format!("{:.3},{:.3},{:.3},{:.3}", from.lon, from.lat, to.lon, to.lat)
            ),
            BuildError::NoStreets => text!(extract_no_streets),
        }
    }
}
