//! The columns by which a table of positions, or of accelerations, is known.

use super::Names;

/// Uber's `gps_time_ms` is when the fix was taken. Its other times are when the fix was stored.
pub(crate) const TIME: Names = &["time", "gpstimems", "timestamp", "datetime"];
pub(crate) const LAT: Names = &["lat", "latitude"];
pub(crate) const LON: Names = &["lon", "longitude", "lng", "long"];
pub(crate) const POSITIONS: &[Names] = &[TIME, LAT, LON];
pub(crate) const ACCELERATIONS: &[Names] = &[
    TIME,
    &["x", "accelerationx", "linearaccelerationx"],
    &["y", "accelerationy", "linearaccelerationy"],
    &["z", "accelerationz", "linearaccelerationz"],
];
