//! Time that was not seen, and why.

use serde::{Deserialize, Serialize};

use crate::time::Span;

/// A span without usable fixes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Gap {
    /// From the last usable fix to the next.
    pub span: Span,
    /// The likeliest cause.
    pub reason: GapReason,
}

/// Why a span is unknown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GapReason {
    /// No fixes came, or too few to tell anything.
    NoFixes,
    /// The fixes were too inaccurate, as they are when precise location is off.
    CoarseLocation,
    /// The position moved faster than any vehicle.
    PositionJumped,
    /// The app was killed, or the phone lost power.
    Interrupted,
    /// Location was switched off.
    LocationOff,
    /// A battery saver held location back.
    BatterySaver,
    /// The app lost the permission for precise location.
    NoPermission,
    /// The phone stayed at one place for over an hour, and nobody has said whether that was a wait or a break.
    LongStay,
    /// The logger writes only once the phone has moved some way, so what it did within that distance was not seen.
    DistanceFilter,
}
