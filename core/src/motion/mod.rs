//! Turns the accelerometer into one summary a second.
//!
//! Each summary is made of variances summed over the three axes. Those depend neither on how the
//! phone is turned nor on a constant such as gravity, and hardly on the sampling rate.

mod meter;
mod sums;

use std::hash::{Hash, Hasher};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
        let root = f32::from(self.energy) * (1.0 / Self::ENERGY_STEPS);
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
        self.has_shares().then(|| f32::from(stored) * (1.0 / 255.0))
    }

    fn has_shares(self) -> bool {
        usize::from(self.empty_slots) <= SLOTS - MIN_SLOTS_FOR_RHYTHM
    }

    /// In whole numbers, since it is asked of every second many times.
    fn exceeds(self, mps2: f32) -> bool {
        u32::from(self.energy).pow(2) > (mps2 * Self::ENERGY_STEPS * Self::ENERGY_STEPS) as u32
    }

    /// Whether it has the force and the rhythm of steps. Pedalling with the phone in a pocket can too.
    pub fn has_steps(self) -> bool {
        self.exceeds(0.8) && self.has_shares() && self.rhythm > u8::MAX / 5
    }

    /// Whether the phone was too calm to be on a moving vehicle or a walking person.
    /// Standing people measure below 0.15 m/s², and a car on a motorway above 0.6.
    pub fn is_quiet(self) -> bool {
        !self.exceeds(0.3)
    }
}

/// As one word, since a running shift hashes all its seconds again and again.
impl Hash for MotionSecond {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let (unix_s, summary) = self.to_parts();
        state.write_u64(u64::from(u32::from_le_bytes(summary)) << 32 | u64::from(unix_s));
    }
}

/// The summaries whose middle lies in `span`, out of a list in time order with no second twice.
pub(crate) fn during(motion: &[MotionSecond], span: Span) -> &[MotionSecond] {
    let first_after = |time: Time| {
        let early_ms = |second: &MotionSecond| time.unix_ms() - 500 - second.start().unix_ms();
        let if_none_is_missing = motion.first().map_or(0, |first| (early_ms(first).max(0) + 999) / 1000);
        let before = &motion[..motion.len().min(if_none_is_missing as usize)];
        let is_early = |second: &MotionSecond| early_ms(second) > 0;
        if before.last().is_none_or(is_early) { before.len() } else { before.partition_point(is_early) }
    };
    let first = first_after(span.start);
    &motion[first..first_after(span.end).max(first)]
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #[test]
        fn seconds_of_a_span_are_found_whichever_are_missing(
            missing in proptest::collection::vec(0..40_u32, 0..4),
            ends in [-8..180_i64, -8..180_i64],
        ) {
            let seconds = (3..40).filter(|second| !missing.contains(second));
            let motion: Vec<_> = seconds.map(|second| MotionSecond::from_parts(second, [0; 4])).collect();
            let [start, end] = ends.map(|quarters| Time::from_unix_ms(250 * quarters));
            let expected = motion.iter().filter(|second| (start..end).contains(&second.start().plus_s(0.5)));
            proptest::prop_assert_eq!(during(&motion, Span { start, end }), expected.copied().collect::<Vec<_>>());
        }
    }
}
