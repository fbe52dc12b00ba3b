//! Tells whether two recordings are of one ride, however each was rounded, thinned, cut or named.

use doorstep_core::track::Track;
use doorstep_core::{LatLon, Projection, Recording, Span};
use serde::{Deserialize, Serialize};

/// Two recordings are compared at every multiple of this since 1970.
const STEP_MS: i64 = 20_000;
/// Between two fixes further apart in time, a place is a guess. Further still, nobody knows where the phone was.
const SURE_STEP_MS: i64 = 70_000;
const LONGEST_STEP_MS: i64 = 130_000;
/// At the step nearest to such a fix it was near that fix, if it went no faster than this or twice its mean speed.
const TOWN_MPS: f32 = 10.0;
/// Two copies agree within this at nearly all times. Two couriers do not, even if they ride together.
const TOGETHER_M: f32 = 25.0;
const TOGETHER_SHARE: f32 = 0.9;
/// A sparse logger cuts corners, so a place between two of its fixes is off by up to this share of their distance.
const CORNER_SHARE: f32 = 0.3;
/// Two couriers can wait at one door. So the shared time must hold some travel, or the very same places.
const TRAVEL_M: f32 = 200.0;
const ROUNDING_M: f32 = 1.0;
const FEWEST_SHARED: usize = 4;

/// Where a phone was, in brief.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ride {
    span: Span,
    fingerprint: String,
    /// In time order.
    samples: Vec<Sample>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Sample {
    step: i64,
    place: LatLon,
    doubt_m: f32,
    is_guess: bool,
}

/// The same for two files with the very same fixes, whatever their names.
pub(crate) fn fingerprint(recording: &Recording) -> String {
    format!("{}-{:08x}", recording.fixes().len(), recording.checksum())
}

impl Ride {
    /// From a recording and its track.
    pub fn new(recording: &Recording, track: &Track) -> Self {
        let mut samples = Vec::new();
        for pair in track.points.windows(2) {
            let [from_ms, to_ms] = [&pair[0], &pair[1]].map(|point| track.time(point).unix_ms());
            let (ms, metres) = (to_ms - from_ms, (pair[1].raw - pair[0].raw).norm());
            let is_guess = ms > SURE_STEP_MS;
            if ms <= LONGEST_STEP_MS {
                samples.extend((from_ms.div_euclid(STEP_MS) + 1..=to_ms.div_euclid(STEP_MS)).map(|step| {
                    let along = (step * STEP_MS - from_ms) as f32 / ms as f32;
                    let place = track.projection.to_lat_lon(pair[0].raw.lerp(&pair[1].raw, along));
                    Sample { step, place, doubt_m: CORNER_SHARE * metres, is_guess }
                }));
            }
            if is_guess {
                let step = (to_ms + STEP_MS / 2).div_euclid(STEP_MS);
                let fastest_mps = TOWN_MPS.max(2000.0 * metres / ms as f32);
                let doubt_m = fastest_mps * (step * STEP_MS - to_ms).abs() as f32 / 1000.0;
                samples.pop_if(|guess| guess.step == step);
                samples.push(Sample {
                    step,
                    place: track.projection.to_lat_lon(pair[1].raw),
                    doubt_m,
                    is_guess: false,
                });
            }
        }
        samples.dedup_by_key(|sample| sample.step);
        Self { span: track.span, fingerprint: fingerprint(recording), samples }
    }

    /// `None` if the recording cannot be analysed.
    pub fn of(recording: &Recording) -> Option<Self> {
        Some(Self::new(recording, &Track::new(recording).ok()?))
    }

    /// The same for two recordings with the very same fixes.
    pub fn fingerprint(&self) -> &str {
        &self.fingerprint
    }

    /// From its start to its end.
    pub fn span(&self) -> Span {
        self.span
    }

    /// Whether the two are of one ride, for as long as both run.
    pub fn is_same(&self, other: &Self) -> bool {
        // Guesses can fail a sparse copy beside the full ride. Two sparse copies may have nothing else to compare.
        self.span.overlap(other.span).is_some()
            && (self.fingerprint == other.fingerprint
                || self.agrees(other, false)
                || self.agrees(other, true))
    }

    fn agrees(&self, other: &Self, with_guesses: bool) -> bool {
        let Some(plane) = self.samples.first().map(|first| Projection::around(first.place)) else {
            return false;
        };
        let pair = |own: &Sample| {
            let twin = other.samples[other.samples.binary_search_by_key(&own.step, |it| it.step).ok()?];
            let at = plane.to_metres(own.place);
            (with_guesses || !(own.is_guess || twin.is_guess))
                .then(|| (at, (plane.to_metres(twin.place) - at).norm(), own.doubt_m.max(twin.doubt_m)))
        };
        // Most pairs are two couriers', which shows after a few samples.
        let (mut shared, mut may_be_apart) =
            (Vec::new(), self.samples.len().min(other.samples.len()) / 10 + 1);
        for sample @ (_, apart_m, doubt_m) in self.samples.iter().filter_map(pair) {
            shared.push(sample);
            let Some(left) = may_be_apart.checked_sub(usize::from(apart_m > TOGETHER_M + doubt_m)) else {
                break;
            };
            may_be_apart = left;
        }
        let travels = shared.iter().any(|(at, ..)| (at - shared[0].0).norm() >= TRAVEL_M);
        let near = shared.iter().filter(|&&(_, apart_m, doubt_m)| {
            apart_m <= if travels { TOGETHER_M + doubt_m } else { ROUNDING_M }
        });
        shared.len() >= FEWEST_SHARED && near.count() as f32 >= TOGETHER_SHARE * shared.len() as f32
    }
}
