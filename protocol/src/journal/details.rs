//! What a journal says of a shift beside its samples.

use doorstep_core::report::GapReason;
use serde::{Deserialize, Serialize};

use crate::Vehicle;

/// What is said about a shift when it starts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Details {
    /// The IANA name of the courier's time zone.
    pub time_zone: String,
    /// That zone's offset from UTC at the start, which decides the shift's day.
    pub utc_offset_s: i32,
    /// The courier's pseudonym.
    pub courier: Option<String>,
    /// The platforms that the courier works for.
    pub platforms: Vec<String>,
    /// What the courier rides.
    pub vehicle: Option<Vehicle>,
    /// Whether the raw accelerometer is kept too, as field testers need.
    pub capture: bool,
}

/// Why a phone cannot record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outage {
    /// The app was killed, or the phone lost power. The store notes this itself.
    Interrupted,
    /// Location is switched off.
    LocationOff,
    /// A battery saver holds location back.
    BatterySaver,
    /// The permission for precise location is gone.
    NoPermission,
}

impl From<Outage> for GapReason {
    fn from(outage: Outage) -> Self {
        match outage {
            Outage::Interrupted => Self::Interrupted,
            Outage::LocationOff => Self::LocationOff,
            Outage::BatterySaver => Self::BatterySaver,
            Outage::NoPermission => Self::NoPermission,
        }
    }
}
