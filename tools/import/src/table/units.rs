//! The units that a heading may give, each with its size in ours. No unit means ours.

use super::Column;
use crate::error::TableProblem;

pub(crate) type Units = &'static [(&'static [&'static str], f64)];

pub(crate) const DEGREES: Units =
    &[(&["°", "â°", "deg", "degree", "degrees", "decimaldegrees", "dd", "wgs84", "°n", "°e"], 1.0)];
pub(crate) const METRES: Units = &[(&["m", "metres", "meters"], 1.0), (&["ft", "feet"], 0.3048)];
pub(crate) const METRES_A_SECOND: Units = &[
    (&["m/s", "mps"], 1.0),
    (&["km/h", "kmh", "kph"], 1.0 / 3.6),
    (&["mph"], 0.447_04),
    (&["kn", "kt", "knots"], 1852.0 / 3600.0),
];
pub(crate) const STANDARD_GRAVITY_MPS2: f64 = 9.806_65;
pub(crate) const METRES_A_SECOND_SQUARED: Units =
    &[(&["m/s^2", "m/s²", "m/s2"], 1.0), (&["g"], STANDARD_GRAVITY_MPS2)];
pub(crate) const SECONDS: Units = &[
    (&["s", "sec", "seconds", "unix", "epoch", "utc", "gmt", "local", "iso", "iso8601"], 1.0),
    (&["ms", "milliseconds"], 1e-3),
    (&["us", "µs"], 1e-6),
    (&["ns"], 1e-9),
];

impl Column {
    /// What to multiply the column's values by.
    pub(crate) fn scale(&self, units: Units) -> Result<f64, TableProblem> {
        if self.unit.is_empty() {
            return Ok(1.0);
        }
        let known = units.iter().find(|(spellings, _)| spellings.contains(&self.unit.as_str()));
        known.map(|&(_, scale)| scale).ok_or(TableProblem::UnknownUnit(self.name))
    }
}
