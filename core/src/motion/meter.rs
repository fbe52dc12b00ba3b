//! Sorts samples into seconds, and waits a while for late ones.

use super::sums::Sums;
use super::{MotionSample, MotionSecond};
use crate::time::Time;

/// So many seconds stay open, which lets samples arrive six seconds out of order with no effect.
const OPEN_SECONDS: usize = 8;
/// No phone's sensor reads beyond 32 g.
const MAX_MPS2: f32 = 320.0;
/// The start of a place that holds no second. No sample is of that time, and every second is later.
const UNUSED_MS: i64 = i64::MIN / 2;

/// Collects accelerometer samples and hands out a summary when a second is complete.
/// It never allocates.
///
/// ```
/// use doorstep_core::{MotionMeter, Recording, Time};
/// let (mut meter, mut recording) = (MotionMeter::default(), Recording::default());
/// for ms in (0..60_000).step_by(20) {
///     if let Some(second) = meter.push(Time::from_unix_ms(ms), [0.0, 0.0, 9.81]) {
///         recording.push_motion(second);
///     }
/// }
/// meter.finish().for_each(|second| recording.push_motion(second));
/// assert_eq!(recording.motion().len(), 60);
/// ```
#[derive(Clone, Debug)]
pub struct MotionMeter {
    starts_ms: [i64; OPEN_SECONDS],
    sums: [Sums; OPEN_SECONDS],
    /// Whether [`changes`](Self::changes) has handed out each as it is now.
    is_told: [bool; OPEN_SECONDS],
    /// The place of the last sample's second.
    current: usize,
}

impl Default for MotionMeter {
    fn default() -> Self {
        Self { starts_ms: [UNUSED_MS; _], sums: Default::default(), is_told: [true; _], current: 0 }
    }
}

impl MotionMeter {
    /// Adds a sample in m/s², with or without gravity. One that no sensor could give is ignored.
    #[inline]
    pub fn push(&mut self, time: Time, xyz: [f32; 3]) -> Option<MotionSecond> {
        self.push_one(&MotionSample::new(time, xyz))
    }

    #[inline]
    fn push_one(&mut self, sample: &MotionSample) -> Option<MotionSecond> {
        if !is_possible(sample) {
            return None;
        }
        let closed = self.turn_to(sample.unix_ms);
        self.add(std::slice::from_ref(sample));
        closed
    }

    /// The same for many samples, in half the time. `keep` is given the summaries.
    pub fn push_all(&mut self, mut samples: &[MotionSample], keep: &mut dyn FnMut(MotionSecond)) {
        while let Some((first, rest)) = samples.split_first() {
            if !is_possible(first) {
                samples = rest;
                continue;
            }
            self.turn_to(first.unix_ms).into_iter().for_each(&mut *keep);
            // The samples that follow in the same second are not checked one by one, unless their sum is suspect.
            let place = self.current % OPEN_SECONDS;
            let before = (!self.sums[place].is_empty()).then(|| self.sums[place].clone());
            let run;
            (run, samples) = samples.split_at(self.add(samples).max(1));
            if self.sums[place].squares() - before.as_ref().map_or(0.0, Sums::squares)
                > f64::from(0.99 * MAX_MPS2 * MAX_MPS2)
            {
                self.sums[place] = before.unwrap_or_default();
                for sample in run {
                    self.push_one(sample);
                }
            }
        }
    }

    #[inline]
    fn add(&mut self, samples: &[MotionSample]) -> usize {
        let place = self.current % OPEN_SECONDS;
        self.is_told[place] = false;
        self.sums[place].add(self.starts_ms[place], samples)
    }

    /// Returns the summary of the second that has to make room, if one does.
    #[inline]
    fn turn_to(&mut self, unix_ms: i64) -> Option<MotionSecond> {
        let is_current = (0..1000).contains(&(unix_ms - self.starts_ms[self.current % OPEN_SECONDS]));
        if is_current { None } else { self.open((unix_ms.cast_unsigned() / 1000 * 1000).cast_signed()) }
    }

    fn open(&mut self, start_ms: i64) -> Option<MotionSecond> {
        if let Some(place) = self.starts_ms.iter().position(|&open_ms| open_ms == start_ms) {
            self.current = place;
            return None;
        }
        // The earliest goes, unless a wild timestamp would then hold its place for ever. That one's age wraps around.
        // Ages are whole seconds, so their lowest bits are free to tell the place.
        let ages = (0..)
            .zip(self.starts_ms)
            .map(|(place, open_ms)| (start_ms + 60_000 + place - open_ms).cast_unsigned());
        let stalest = ages.fold(0, u64::max) as usize % OPEN_SECONDS;
        let closed = self.summary(stalest);
        self.sums[stalest].clear();
        (self.starts_ms[stalest], self.current) = (start_ms, stalest);
        closed
    }

    fn summary(&self, place: usize) -> Option<MotionSecond> {
        if self.is_told[place] { None } else { self.sums[place].summary(self.starts_ms[place]) }
    }

    /// The summaries of the open seconds as they stand, in time order. No call hands one out again unless its second
    /// gets more samples.
    pub fn changes(&mut self) -> impl Iterator<Item = MotionSecond> + use<> {
        let mut seconds: heapless::Vec<_, OPEN_SECONDS> =
            (0..OPEN_SECONDS).filter_map(|place| self.summary(place)).collect();
        self.is_told = [true; _];
        seconds.sort_unstable();
        seconds.into_iter()
    }

    /// The summaries of the seconds that are still open.
    pub fn finish(mut self) -> impl Iterator<Item = MotionSecond> {
        self.changes()
    }
}

/// Whether a sensor could give it, and a summary can hold its second.
#[inline]
fn is_possible(&MotionSample { unix_ms, axes: [x, y, z, _] }: &MotionSample) -> bool {
    x * x + y * y + z * z <= MAX_MPS2 * MAX_MPS2 && (0..1000 << 32).contains(&unix_ms)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sample_beyond_any_sensor_is_ignored_however_the_phone_is_turned() {
        let seconds = |xyz| {
            let mut meter = MotionMeter::default();
            for ms in (0..1000).step_by(20) {
                meter.push(Time::from_unix_ms(ms), xyz);
            }
            meter.finish().count()
        };
        let samples = [[319.0, 0.0, 0.0], [321.0, 0.0, 0.0], [184.0; 3], [186.0; 3]];
        assert_eq!(samples.map(seconds), [1, 0, 1, 0]);
    }

    proptest::proptest! {
        #[test]
        fn batches_give_what_single_samples_do(
            steps in proptest::collection::vec((-30_i64..60, -15.0_f32..15.0, 0..400_usize), 0..1500),
            batch in 1..300_usize,
        ) {
            let (wild, mut ms) = ([f32::NAN, f32::INFINITY, -12_583.0, 321.0, 300.0, -1e30], 50_000);
            let sample = |&(step_ms, x, odd): &(i64, f32, usize)| {
                ms += step_ms;
                let time = match odd { 10 => -5, 11 => ms + 100_000, 12 => ms - 9000, _ => ms };
                MotionSample::new(Time::from_unix_ms(time), [x, wild.get(odd).copied().unwrap_or(9.8), 0.1])
            };
            let (samples, mut singly, mut batched): (Vec<_>, _, _) = (steps.iter().map(sample).collect(), MotionMeter::default(), MotionMeter::default());
            let expected: Vec<_> = samples.iter().filter_map(|sample| singly.push_one(sample)).collect();
            let mut found = Vec::new();
            samples.chunks(batch).for_each(|batch| batched.push_all(batch, &mut |second| found.push(second)));
            proptest::prop_assert_eq!(found, expected);
            proptest::prop_assert!(batched.finish().eq(singly.finish()));
        }
    }
}
