//! Takes things away from a recording, as a poorer phone would.

use doorstep_core::map::Map;
use doorstep_core::{Recording, Time};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

/// Loggers' intervals, as often as each should be seen in training.
const INTERVALS_S: [f64; 16] =
    [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 5.0, 5.0, 5.0, 10.0, 15.0, 30.0, 60.0, 60.0];

/// What is left of a shift.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "each can be taken away by itself")]
pub struct Condition {
    /// Whether the accelerometer's data is kept.
    pub accelerometer: bool,
    /// Whether the shift's map is used.
    pub map: bool,
    /// The reported accuracy and speed.
    pub readings: bool,
    /// The courier's earlier shifts.
    pub memory: bool,
    /// The least time between fixes.
    pub interval_s: f64,
    /// The share of the fixes that have come, as in a shift that is still running.
    pub progress: f64,
}

impl Condition {
    /// Nothing taken away.
    pub const AS_RECORDED: Self =
        Self { accelerometer: true, map: true, readings: true, memory: true, interval_s: 0.0, progress: 1.0 };
    /// Only times and positions, as in a GPX file.
    pub const BARE: Self = Self { accelerometer: false, readings: false, ..Self::AS_RECORDED };

    /// Some poorer phone. Training sees each shift so too, and learns to live without each thing that can be absent.
    pub(crate) fn drawn(rng: &mut ChaCha8Rng) -> Self {
        Self {
            accelerometer: rng.random_bool(0.2),
            map: rng.random_bool(0.65),
            readings: rng.random_bool(0.6),
            memory: true,
            interval_s: INTERVALS_S.choose(rng).copied().unwrap_or_default(),
            progress: if rng.random_bool(0.3) { rng.random_range(0.05..1.0) } else { 1.0 },
        }
    }

    /// The recording and the map under this condition.
    pub fn apply<'a>(self, recording: &Recording, map: Option<&'a Map>) -> (Recording, Option<&'a Map>) {
        /// A fix this much early still counts as on time.
        const JITTER_S: f64 = 0.5;
        let (mut poorer, mut last) = (Recording::default(), None::<Time>);
        let count = (recording.fixes().len() as f64 * self.progress).ceil() as usize;
        for &fix in recording.fixes().iter().take(count) {
            if last.is_none_or(|last| fix.time().seconds_since(last).abs() + JITTER_S >= self.interval_s) {
                last = Some(fix.time());
                poorer.push_fix(if self.readings {
                    fix
                } else {
                    fix.with_accuracy_m(None).with_speed_mps(None)
                });
            }
        }
        if self.accelerometer {
            recording.motion().iter().for_each(|&second| poorer.push_motion(second));
        }
        recording.outages().iter().for_each(|&outage| poorer.push_outage(outage));
        recording.span().filter(|_| self.progress >= 1.0).into_iter().for_each(|span| poorer.set_span(span));
        (poorer, map.filter(|_| self.map))
    }
}
