//! What an app passes in.

use std::time::Duration;

use doorstep_core::{LatLon, Time};
use doorstep_store::Vehicle;

/// What the phone's clocks show at one instant.
#[derive(Clone, Debug, uniffi::Record)]
pub struct Now {
    /// The wall clock. A shift reads it once for each boot, so setting it changes no duration.
    pub wall_ms: i64,
    /// The time since boot, sleep included.
    pub since_boot_ns: i64,
    /// Any short text that stays the same until the phone restarts, and then changes.
    pub boot_id: String,
}

/// What is said about a shift when it starts.
#[derive(Clone, Debug, uniffi::Record)]
pub struct ShiftDetails {
    /// The IANA name of the courier's time zone.
    pub time_zone: String,
    /// That zone's present offset from UTC.
    pub utc_offset_s: i32,
    /// The courier's pseudonym. It is uploaded, so never use a real name.
    #[uniffi(default = None)]
    pub courier: Option<String>,
    /// The platforms that the courier works for.
    #[uniffi(default = [])]
    pub platforms: Vec<String>,
    /// What the courier rides.
    #[uniffi(default = None)]
    pub vehicle: Option<Vehicle>,
    /// Whether to keep the raw accelerometer too, as field testers need.
    #[uniffi(default = false)]
    pub capture: bool,
}

/// A position from the location service.
#[derive(Clone, Copy, Debug, uniffi::Record)]
pub struct Fix {
    /// When it was taken, on the clock of `Now`.
    pub since_boot_ns: i64,
    /// Degrees north of the equator, in WGS 84.
    pub lat: f64,
    /// Degrees east of Greenwich, in WGS 84.
    pub lon: f64,
    /// The reported accuracy. Leave it out if there is none; never pass zero.
    pub accuracy_m: Option<f64>,
    /// The reported speed. Leave it out if there is none; zero means standing.
    pub speed_mps: Option<f64>,
    /// Whether the system marks it as mock.
    #[uniffi(default = false)]
    pub mock: bool,
}

/// A reading of the accelerometer, in m/s², with or without gravity.
#[derive(Clone, Copy, Debug, uniffi::Record)]
pub struct Acceleration {
    /// When it was taken, on the clock of `Now`.
    pub since_boot_ns: i64,
    /// Along the phone's first axis.
    pub x: f32,
    /// Along its second.
    pub y: f32,
    /// Along its third.
    pub z: f32,
}

/// A time before boot lies before any shift, and so is dropped like any other that does.
fn since_boot(nanoseconds: i64) -> Option<Duration> {
    nanoseconds.try_into().ok().map(Duration::from_nanos)
}

impl From<Now> for doorstep_store::Now {
    fn from(Now { wall_ms, since_boot_ns, boot_id }: Now) -> Self {
        Self {
            wall: Time::from_unix_ms(wall_ms),
            since_boot: since_boot(since_boot_ns).unwrap_or_default(),
            boot_id,
        }
    }
}

impl From<ShiftDetails> for doorstep_store::Details {
    fn from(
        ShiftDetails { time_zone, utc_offset_s, courier, platforms, vehicle, capture }: ShiftDetails,
    ) -> Self {
        Self { time_zone, utc_offset_s, courier, platforms, vehicle, capture }
    }
}

impl From<doorstep_store::Details> for ShiftDetails {
    fn from(details: doorstep_store::Details) -> Self {
        let doorstep_store::Details { time_zone, utc_offset_s, courier, platforms, vehicle, capture } =
            details;
        Self { time_zone, utc_offset_s, courier, platforms, vehicle, capture }
    }
}

impl Fix {
    pub(crate) fn for_store(self) -> Option<doorstep_store::Location> {
        let Self { since_boot_ns, lat, lon, accuracy_m, speed_mps, mock } = self;
        let (since_boot, place) = (since_boot(since_boot_ns)?, LatLon::new(lat, lon));
        Some(doorstep_store::Location { since_boot, place, accuracy_m, speed_mps, mock })
    }
}

impl Acceleration {
    pub(crate) fn for_store(self) -> Option<doorstep_store::AccelerometerSample> {
        let Self { since_boot_ns, x, y, z } = self;
        Some(doorstep_store::AccelerometerSample { since_boot: since_boot(since_boot_ns)?, xyz: [x, y, z] })
    }
}
