//! Turns the accelerometer into one summary a second.
//!
//! Each summary is made of variances summed over the three axes. Those depend neither on how the
//! phone is turned nor on a constant such as gravity, and hardly on the sampling rate.

mod meter;
mod sums;

pub use meter::MotionMeter;

use crate::time::{Span, Time};

/// A second is cut into this many slots, which is ample for rhythms up to 3 Hz.
const SLOTS: usize = 20;
/// A 3 Hz rhythm needs more than six samples a second.
const MIN_SLOTS_FOR_RHYTHM: usize = 8;

/// One reading of the accelerometer.
#[derive(Clone, Copy, Debug)]
pub struct MotionSample {
    unix_ms: i64,
    /// The fourth is zero, and lets one instruction load them all.
    axes: [f32; 4],
}

impl MotionSample {
    /// From its axes in m/s², with or without gravity.
    #[inline]
    pub fn new(time: Time, [x, y, z]: [f32; 3]) -> Self {
        Self { unix_ms: time.unix_ms(), axes: [x, y, z, 0.0] }
    }

    /// The inverse of [`new`](Self::new).
    pub fn to_parts(self) -> (Time, [f32; 3]) {
        let [x, y, z, _] = self.axes;
        (Time::from_unix_ms(self.unix_ms), [x, y, z])
    }
}

/// How the phone moved during one second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MotionSecond {
    unix_s: u32,
    /// Second in the order, so that of two summaries of one second the fuller sorts first.
    empty_slots: u8,
    /// The square root of the energy, in steps that are fine near rest and reach 25 m/s².
    energy: u8,
    sway: u8,
    rhythm: u8,
}

impl MotionSecond {
    const ENERGY_STEPS: f32 = 50.0;

    /// Its Unix second and the four bytes that say the rest, for storing it.
    pub fn to_parts(self) -> (u32, [u8; 4]) {
        (self.unix_s, [self.empty_slots, self.energy, self.sway, self.rhythm])
    }

    /// The inverse of [`to_parts`](Self::to_parts).
    pub fn from_parts(unix_s: u32, [empty_slots, energy, sway, rhythm]: [u8; 4]) -> Self {
        Self { unix_s, empty_slots: empty_slots.min(SLOTS as u8), energy, sway, rhythm }
    }

    /// When the second began.
    pub fn start(self) -> Time {
        Time::from_unix_ms(i64::from(self.unix_s) * 1000)
    }

    /// The root mean square of the acceleration about its mean, in m/s².
    pub fn energy_mps2(self) -> f32 {
        let root = f32::from(self.energy) / Self::ENERGY_STEPS;
        root * root
    }

    /// The share of the variance near 1 Hz: pedalling, or the phone being turned.
    pub fn sway(self) -> Option<f32> {
        self.share(self.sway)
    }

    /// The share of the variance at 2 to 3 Hz, the pace of steps.
    pub fn rhythm(self) -> Option<f32> {
        self.share(self.rhythm)
    }

    fn share(self, stored: u8) -> Option<f32> {
        (SLOTS - usize::from(self.empty_slots) >= MIN_SLOTS_FOR_RHYTHM).then(|| f32::from(stored) / 255.0)
    }

    /// Whether it has the force and the rhythm of steps. Pedalling with the phone in a pocket can too.
    pub fn has_steps(self) -> bool {
        self.energy_mps2() > 0.8 && self.rhythm().is_some_and(|rhythm| rhythm > 0.2)
    }

    /// Whether the phone was too calm to be on a moving vehicle or a walking person.
    /// Standing people measure below 0.15 m/s², and a car on a motorway above 0.6.
    pub fn is_quiet(self) -> bool {
        self.energy_mps2() < 0.3
    }
}

/// The summaries, out of a list in time order, whose middle lies in `span`.
pub(crate) fn during(motion: &[MotionSecond], span: Span) -> &[MotionSecond] {
    let first_after =
        |time: Time| motion.partition_point(|second| second.start().unix_ms() + 500 < time.unix_ms());
    let first = first_after(span.start);
    &motion[first..first_after(span.end).max(first)]
}
