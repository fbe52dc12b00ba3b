//! The sums of one second's samples, and the summary that they give.

// On a phone, which is built for size, a vector that is not made in a `const` is filled lane by lane.
use wide::{f32x4, f64x4, i32x4};

use super::{MotionSample, MotionSecond, SLOTS};

/// With samples in fewer slots than this, a second says nothing about motion.
const MIN_SLOTS_FOR_ENERGY: usize = 4;
/// Sums are kept as integers, in mm/s², so that the order of samples cannot change them.
const STEPS_PER_MPS2: f32 = 1000.0;
/// Far above any sensor's rate; it keeps the integer sums from overflowing.
const MAX_SAMPLES: usize = 5000;
/// The cosine of each slot's share of a full turn.
const COSINE: [f32; SLOTS] = [
    1.0, 0.951_057, 0.809_017, 0.587_785, 0.309_017, 0.0, -0.309_017, -0.587_785, -0.809_017, -0.951_057,
    -1.0, -0.951_057, -0.809_017, -0.587_785, -0.309_017, 0.0, 0.309_017, 0.587_785, 0.809_017, 0.951_057,
];

/// At each slot up to a quarter of a second, the cosine and the sine of 1, 2 and 3 Hz. The first and the last are
/// their own mirror images, and so count by half.
static WAVES: [[[f32x4; 2]; 3]; SLOTS / 4 + 1] = {
    let mut waves = [[[f32x4::ZERO; 2]; 3]; SLOTS / 4 + 1];
    let mut entry = 0;
    while entry < 3 * waves.len() {
        let (slot, wave) = (entry / 3, entry % 3);
        let (turn, share) = (slot * (wave + 1), if slot % (SLOTS / 4) == 0 { 0.5 } else { 1.0 });
        waves[slot][wave] = [
            f32x4::splat(share * COSINE[turn % SLOTS]),
            f32x4::splat(share * COSINE[(turn + SLOTS / 4) % SLOTS]),
        ];
        entry += 1;
    }
    waves
};

#[derive(Clone, Debug, Default)]
pub(super) struct Sums {
    samples: usize,
    /// For each axis. These stay whole numbers below 2⁵³, so they are exact too.
    squares: f64x4,
    /// For each slot, the sums of x, y and z and the number of samples.
    slots: [i32x4; SLOTS],
}

impl Sums {
    /// Adds samples for as long as they lie in the second from `start_ms` and there is room. Returns how many.
    #[inline]
    pub fn add(&mut self, start_ms: i64, samples: &[MotionSample]) -> usize {
        let samples = &samples[..samples.len().min(MAX_SAMPLES - self.samples)];
        let mut squares = self.squares;
        let mut add = |sample: &MotionSample| {
            let into_ms = sample.unix_ms.wrapping_sub(start_ms).cast_unsigned();
            if into_ms < 1000 {
                let steps = steps_and_one(f32x4::from_array(sample.axes));
                self.slots[slot_of(into_ms)] += steps;
                squares += f64x4::from_i32x4(steps) * f64x4::from_i32x4(steps);
            }
            into_ms < 1000
        };
        let mut rest = samples;
        // Four at a time, which spares three tests for the end.
        let left = loop {
            let [a, b, c, d, more @ ..] = rest else {
                break rest.iter().skip_while(|sample| add(sample)).count();
            };
            if let Some(added) = [a, b, c, d].into_iter().position(|sample| !add(sample)) {
                break rest.len() - added;
            }
            rest = more;
        };
        (self.squares, self.samples) = (squares, self.samples + samples.len() - left);
        samples.len() - left
    }

    /// In place, where a new one would be made and then copied.
    pub fn clear(&mut self) {
        (self.samples, self.squares) = (0, f64x4::ZERO);
        self.slots.fill(i32x4::ZERO);
    }

    pub fn is_empty(&self) -> bool {
        self.samples == 0
    }

    /// The sum of all samples' squared lengths, in m²/s⁴. A sample that is no number, or a huge one, makes it huge.
    pub fn squares(&self) -> f64 {
        of_axes(self.squares) * f64::from(1.0 / (STEPS_PER_MPS2 * STEPS_PER_MPS2))
    }

    pub fn summary(&self, start_ms: i64) -> Option<MotionSecond> {
        let empty_slots = self.slots.iter().filter(|sums| sums.as_array()[3] == 0).count();
        if SLOTS - empty_slots < MIN_SLOTS_FOR_ENERGY {
            return None;
        }
        let (samples, (totals, [one, two, three])) = (self.samples as u32, self.transform());
        let mean = f64x4::from_i32x4(totals) / f64::from(samples);
        let variance = (of_axes(self.squares) / f64::from(samples) - of_axes(mean * mean)).max(1.0) as f32;

        let [x, y, z, _] = mean.to_array();
        let mean = f32x4::from_array([x as f32, y as f32, z as f32, 1.0]);
        let power = |[cosine, sine]: [f32x4; 2]| {
            // The last lane has the transform of the numbers of samples, and so tells what the mean added.
            let [cosine, sine] = [
                cosine - mean * cosine.shuffle_consts::<3, 3, 3, 3>(),
                sine - mean * sine.shuffle_consts::<3, 3, 3, 3>(),
            ];
            cosine * cosine + sine * sine
        };
        let share = |power: f32x4| {
            let [x, y, z, _] = power.to_array();
            (2.0 * 255.0 * (x + y + z) / ((samples * samples) as f32 * variance)) as u8
        };
        Some(MotionSecond {
            unix_s: (start_ms / 1000) as u32,
            empty_slots: empty_slots as u8,
            energy: ((variance.sqrt() / STEPS_PER_MPS2).sqrt() * MotionSecond::ENERGY_STEPS + 0.5) as u8,
            sway: share(power(one)),
            rhythm: share(power(two) + power(three)),
        })
    }

    /// The total, and the cosine part and the sine part of the Fourier transform at 1, 2 and 3 Hz. Each wave has the
    /// same size at four slots, which mirror each other around the quarters of the second.
    #[inline]
    fn transform(&self) -> (i32x4, [[f32x4; 2]; 3]) {
        let (mut total, mut parts) = (i32x4::ZERO, [[f32x4::ZERO; 2]; 3]);
        for (slot, waves) in WAVES.iter().enumerate() {
            let (a, b) = (self.slots[slot], self.slots[SLOTS / 2 + slot]);
            let (c, d) = (self.slots[SLOTS / 2 - slot], self.slots[(SLOTS - slot) % SLOTS]);
            let mut add = |hertz: usize, even: i32x4, odd: i32x4| {
                let ([cosine, sine], waves) = (&mut parts[hertz - 1], waves[hertz - 1]);
                (*cosine, *sine) =
                    (*cosine + f32x4::from_i32x4(even) * waves[0], *sine + f32x4::from_i32x4(odd) * waves[1]);
            };
            add(1, (a + d) - (b + c), (a - d) - (b - c));
            add(2, (a + d) + (b + c), (a - d) + (b - c));
            add(3, (a + d) - (b + c), (a - d) - (b - c));
            total += if slot % (SLOTS / 4) == 0 { a + b } else { (a + d) + (b + c) };
        }
        (total, parts)
    }
}

/// A division that holds within one second, and takes half the instructions.
#[inline]
fn slot_of(into_ms: u64) -> usize {
    ((into_ms * (SLOTS as u64 * 65_536).div_ceil(1000)) >> 16) as usize
}

#[inline]
fn of_axes(lanes: f64x4) -> f64 {
    let [x, y, z, _] = lanes.to_array();
    x + y + z
}

/// A sample's axes in whole steps, and then a 1. Adding 1.5 × 2²³ to a value below 2²² leaves the nearest integer in
/// the low bits of the float, which is quicker than a checked cast and the same on every processor.
#[inline]
fn steps_and_one(sample: f32x4) -> i32x4 {
    const SHIFT: f32 = 12_582_912.0;
    const BITS: i32 = SHIFT.to_bits() as i32;
    let shifted = sample * const { f32x4::splat(STEPS_PER_MPS2) } + const { f32x4::splat(SHIFT) };
    shifted.to_bits().cast_signed() - i32x4::from_array([BITS, BITS, BITS, BITS - 1])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slots_are_of_one_length() {
        assert!((0..1000).all(|ms| slot_of(ms) == ms as usize * SLOTS / 1000));
    }

    #[test]
    fn wave_shows_at_its_own_frequency_whatever_its_phase_and_gravity() {
        for (hertz, phase) in (1..=5).flat_map(|hertz| (0..6).map(move |phase| (hertz, phase as f32))) {
            let wave =
                |ms: i64| libm::sinf(std::f32::consts::TAU * hertz as f32 * ms as f32 / 1000.0 + phase);
            let samples: Vec<_> = (0..1000)
                .step_by(50)
                .map(|ms| MotionSample::new(crate::Time::from_unix_ms(ms), [3.0, 9.0 + wave(ms), -2.0]))
                .collect();
            let mut sums = Sums::default();
            sums.add(0, &samples);
            let second = sums.summary(0).unwrap();
            let expected = [hertz == 1, hertz == 2 || hertz == 3].map(f32::from);
            let found = [second.sway(), second.rhythm()].map(Option::unwrap);
            assert!((0..2).all(|at| (found[at] - expected[at]).abs() < 0.01), "{hertz} Hz: {found:?}");
        }
    }
}
