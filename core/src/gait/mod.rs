//! Tells riding from walking from standing.
//!
//! A slow bike is as slow as a fast walker, so no threshold on speed will do. The track is cut into
//! legs of a few seconds, and a forest judges each from what happens around it.
//! Every fix has the gait of its leg.
//!
//! Judging short pieces of a track by their speeds and turns follows Zheng and others (2008).
//!
//! ```
//! # mod example { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/examples/ride.rs")); }
//! # use example::*;
//! # let (recording, model) = (ride_with_a_wait(), bundled_model());
//! use doorstep_core::gait::{Gait, classify};
//! let track = doorstep_core::track::Track::new(&recording).unwrap();
//! let legs = classify(&track, model.gait());
//! assert_eq!(legs[3].gait, Gait::Riding);
//! assert_ne!(legs[legs.len() / 2].gait, Gait::Riding);
//! ```

mod features;
mod measures;

use std::ops::Range;

pub use features::LegFeatures;
pub use measures::describe;
use serde::{Deserialize, Serialize};
use wide::f32x4;

use crate::forest::Forest;
use crate::track::Track;

/// The forest that judges legs. Its classes are [`Gait::ALL`].
pub type GaitForest = Forest<4>;

/// Over less time than this, a step is lost in the receiver's noise.
const MIN_LEG_S: f32 = 3.5;
/// A long step that goes farther and faster than this had a ride in it, whatever else it had.
const MAX_WALK_M: f32 = 100.0;
const MAX_WALK_MPS: f32 = 2.5;
/// Nobody rides slower than this, however the raw fixes scatter.
const NOWHERE_MPS: f32 = 0.45;
/// Nor with the phone as calm as this, however they drift.
const RESTING_MPS2: f32 = 0.15;
/// Most legs are plain cases. When the first trees are this sure, the others are not asked.
const PLAIN: f32 = 0.85;
/// Two views are alike if their probabilities differ by less than this in all.
const STEADY_VIEW: f32 = 0.4;
/// A speed may differ from its neighbours' by this share, and by as many m/s more.
const STEADY_SPEED: f32 = 0.3;
/// So many legs are judged together. The even ones among them fill the forest's batches.
const CHUNK: usize = 127;
/// The say that the two neighbours have in a leg's gait. It is small, since the forest has seen them.
const NEIGHBOURS: f32 = 0.2;
/// A little over a half, as most of the doubt arises at the edge of a visit and leans towards it.
const DISMOUNTED: f32 = 0.53;
/// Riding ends a stop, so it takes this much and not just more than a halt.
const RIDING: f32 = 0.42;

/// How the courier moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gait {
    /// On a moving vehicle, however slowly.
    Riding,
    /// Still, on the vehicle.
    Halted,
    /// Walking, or on stairs.
    OnFoot,
    /// Still, off the vehicle.
    Standing,
}

impl Gait {
    /// Every gait, in the order of the forest's classes.
    pub const ALL: [Self; 4] = [Self::Riding, Self::Halted, Self::OnFoot, Self::Standing];

    /// Whether the courier stays in place.
    pub fn is_still(self) -> bool {
        matches!(self, Self::Halted | Self::Standing)
    }

    /// Whether the courier has left the vehicle.
    pub fn is_dismounted(self) -> bool {
        matches!(self, Self::OnFoot | Self::Standing)
    }
}

/// A few seconds of a track. It ends on the point where the next leg of its piece starts.
#[derive(Clone, Copy, Debug)]
pub struct Leg {
    first: u32,
    last: u32,
    /// How long it takes.
    pub seconds: f32,
    /// How far the smoothed position moves.
    pub metres: f32,
    /// Its likeliest gait.
    pub gait: Gait,
    /// The forest's view of this leg alone, in the order of [`Gait::ALL`].
    pub probabilities: [f32; 4],
}

impl Leg {
    /// The index of its first point.
    pub fn first(&self) -> usize {
        self.first as usize
    }

    /// The index of its last point.
    pub fn last(&self) -> usize {
        self.last as usize
    }

    /// The forest's probability that the courier is off the vehicle.
    pub fn dismounted(&self) -> f32 {
        self.probability(Gait::OnFoot) + self.probability(Gait::Standing)
    }

    /// The forest's probability of one gait.
    pub fn probability(&self, gait: Gait) -> f32 {
        self.probabilities[gait as usize]
    }
}

/// The legs of a whole track, in time order, each with its gait.
pub fn classify(track: &Track, forest: &GaitForest) -> Vec<Leg> {
    classify_asking(track, forest, Asking::WhereNeeded)
}

/// Which legs the forest is asked about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Asking {
    /// Every other leg, and those between only where something changes.
    WhereNeeded,
    EveryLeg,
}

pub(crate) fn classify_asking(track: &Track, forest: &GaitForest, asking: Asking) -> Vec<Leg> {
    let mut legs = Vec::with_capacity(track.points.len().min((track.span.seconds() / 3.9) as usize));
    for piece in &track.pieces {
        let start = legs.len();
        legs.extend(cut(track, piece.clone()));
        let legs = &mut legs[start..];
        for (at, view) in views(track, legs, forest, asking).into_iter().enumerate() {
            legs[at].probabilities = view;
        }
        choose_gaits(legs);
    }
    legs
}

fn views(track: &Track, legs: &[Leg], forest: &GaitForest, asking: Asking) -> Vec<[f32; 4]> {
    let (mut views, mut rows, mut unread) =
        (Vec::with_capacity(legs.len()), Vec::with_capacity(CHUNK), describe(track, legs));
    for legs in legs.chunks(CHUNK) {
        rows.clear();
        rows.extend(unread.by_ref().take(legs.len()));
        let odd_rows = || rows.iter().skip(1).step_by(2);
        let evens = forest.vote(rows.iter().step_by(2).map(LegFeatures::values), PLAIN);
        let unasked = |(at, row): (usize, _)| {
            if_steady(row, evens[at], *evens.get(at + 1)?).filter(|_| asking == Asking::WhereNeeded)
        };
        let odds: Vec<_> = odd_rows().enumerate().map(unasked).collect();
        let open = odd_rows().zip(&odds).filter(|(_, view)| view.is_none());
        let mut asked = forest.vote(open.map(|(row, _)| row.values()), PLAIN).into_iter();
        views.extend(legs.iter().zip(&rows).enumerate().map(|(at, (leg, row))| {
            let view = if at % 2 == 0 { Some(evens[at / 2]) } else { odds[at / 2].or_else(|| asked.next()) };
            judge(leg, view.unwrap_or(leg.probabilities), row, track)
        }));
    }
    views
}

/// The mean of its neighbours' views, if those are alike and the leg is about as fast as they are.
fn if_steady(row: &LegFeatures, before: [f32; 4], after: [f32; 4]) -> Option<[f32; 4]> {
    let (before, after) = (f32x4::from_array(before), f32x4::from_array(after));
    let change: f32 = (before - after).abs().to_array().iter().sum();
    let (slower, faster) =
        (row.speed_before_1.min(row.speed_after_1), row.speed_before_1.max(row.speed_after_1));
    let as_fast = slower - STEADY_SPEED * (slower + 1.0)..faster + STEADY_SPEED * (faster + 1.0);
    (change < STEADY_VIEW && as_fast.contains(&row.speed))
        .then(|| ((before + after) * f32x4::HALF).to_array())
}

/// The forest's view of a leg, unless the sensors leave no room for one.
fn judge(leg: &Leg, view: [f32; 4], row: &LegFeatures, track: &Track) -> [f32; 4] {
    if leg.seconds > track.silence_s() {
        return [0.0, 0.0, 0.0, 1.0];
    }
    if leg.seconds > 3.0 * MIN_LEG_S && leg.metres > MAX_WALK_M.max(MAX_WALK_MPS * leg.seconds) {
        return [1.0, 0.0, 0.0, 0.0];
    }
    let [riding, halted, on_foot, standing] = view;
    let goes_nowhere = row.progress_1.max(0.4 * row.progress_0) < NOWHERE_MPS;
    let rests = row.energy < RESTING_MPS2 && row.progress_12 < MAX_WALK_MPS && row.reported.max(0.0) < 1.0;
    if goes_nowhere || rests { [0.0, riding + halted, on_foot, standing] } else { view }
}

/// The legs of one piece, not yet judged. A long step is a leg of its own.
pub fn cut<'a>(track: &'a Track, piece: Range<usize>) -> impl Iterator<Item = Leg> + 'a {
    let (points, mut first) = (&track.points, piece.start);
    (piece.start + 1..piece.end).filter_map(move |last| {
        let seconds = points[last].seconds_since(&points[first]);
        let goes_on = last + 1 < piece.end && points[last + 1].seconds_since(&points[last]) < 3.0 * MIN_LEG_S;
        if seconds < MIN_LEG_S && goes_on {
            return None;
        }
        let metres = (points[last].at - points[first].at).norm();
        let first = std::mem::replace(&mut first, last) as u32;
        Some(Leg { first, last: last as u32, seconds, metres, gait: Gait::Riding, probabilities: [0.25; 4] })
    })
}

/// The legs that lie, at least in part, between two points.
pub fn between(legs: &[Leg], first: usize, last: usize) -> &[Leg] {
    let start = legs.partition_point(|leg| leg.last() <= first);
    &legs[start..legs.partition_point(|leg| leg.first() < last).max(start)]
}

/// Settles first whether the courier is off the vehicle, with a little help from the neighbouring
/// legs, and only then whether moving.
fn choose_gaits(legs: &mut [Leg]) {
    for at in 0..legs.len() {
        let neighbours = [legs[at.saturating_sub(1)], legs[(at + 1).min(legs.len() - 1)]];
        let around = f32::midpoint(neighbours[0].dismounted(), neighbours[1].dismounted());
        let leg = &mut legs[at];
        let dismounted = (1.0 - NEIGHBOURS) * leg.dismounted() + NEIGHBOURS * around > DISMOUNTED;
        let [moving, still] =
            if dismounted { [Gait::OnFoot, Gait::Standing] } else { [Gait::Riding, Gait::Halted] };
        let moves =
            leg.probability(moving) > leg.probability(still).max(if dismounted { 0.0 } else { RIDING });
        leg.gait = if moves { moving } else { still };
    }
}
