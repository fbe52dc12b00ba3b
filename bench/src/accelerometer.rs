//! Accelerometer samples, made ahead so that making them is never measured.

use doorstep_core::{MotionMeter, MotionSample, MotionSecond, Time};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// How hard a bicycle shakes a phone.
pub const RIDING_MPS2: f32 = 3.0;
const GRAVITY_MPS2: [f32; 3] = [1.2, 8.9, 3.95];

/// The time of the first sample.
pub fn start() -> Time {
    Time::from_unix_s(1_780_322_400.0)
}

/// Gravity, with noise of up to `shake_mps2` on each axis.
pub fn samples(seconds: u32, hertz: u32, shake_mps2: f32) -> Vec<MotionSample> {
    let (start_ms, mut random) = (start().unix_ms(), ChaCha8Rng::seed_from_u64(2));
    let sample = |number: u32| {
        let xyz = GRAVITY_MPS2.map(|axis| axis + random.random_range(-shake_mps2..shake_mps2));
        MotionSample::new(Time::from_unix_ms(start_ms + i64::from(number) * 1000 / i64::from(hertz)), xyz)
    };
    (0..seconds * hertz).map(sample).collect()
}

/// Pushes a batch and hands each finished summary to `keep`. It is never inlined, because
/// `instructions.sh` has callgrind count inside this function alone.
#[inline(never)]
pub fn push_all(samples: &[MotionSample], meter: &mut MotionMeter, mut keep: impl FnMut(MotionSecond)) {
    meter.push_all(samples, &mut keep);
}
