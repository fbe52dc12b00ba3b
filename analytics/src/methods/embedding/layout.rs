//! UMAP's gradient descent: neighbours attract each other, and random pairs repel. The constants are umap-learn's.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::graph::Edge;

/// How often the heaviest edges are used.
const EPOCHS: usize = 500;
/// Random points that repel a point each time that a neighbour attracts it.
const NEGATIVE_SAMPLES: usize = 5;
/// Points at distance `d` are alike by `1 / (1 + A d^(2B))`. These give a `min_dist` of 0.1 and a `spread` of 1.
const A: f32 = 1.576_943;
const B: f32 = 0.895_061;
/// Added to a squared distance, so that repulsion stays finite.
const SOFTENING: f32 = 0.001;
/// The longest step along an axis.
const MAX_STEP: f32 = 4.0;
/// The side of the square in which the points start.
const START_SIDE: f64 = 10.0;
/// The noise that parts points which start in one place.
const JITTER: f64 = 1e-3;

type Place = [f32; 2];

/// Moves the points from `start` until their likeness in the plane matches the edges' weights.
pub fn optimise(start: &[[f64; 2]], edges: &[Edge], seed: u64) -> Vec<[f64; 2]> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut places = fill_square(start, &mut rng);
    let attraction = Force::new(|squared| -2.0 * A * B * squared.powf(B - 1.0) / (1.0 + A * squared.powf(B)));
    let repulsion = Force::new(|squared| 2.0 * B / ((SOFTENING + squared) * (1.0 + A * squared.powf(B))));
    // An edge is used whenever its weight has added up to 1.
    let mut credits = vec![0.0; edges.len()];
    for epoch in 0..EPOCHS {
        let rate = 1.0 - epoch as f32 / EPOCHS as f32;
        for (edge, credit) in edges.iter().zip(&mut credits) {
            *credit += edge.weight;
            if *credit < 1.0 {
                continue;
            }
            *credit -= 1.0;
            let pull = attraction.step(places[edge.from], places[edge.to]);
            places[edge.from] = moved(places[edge.from], pull, rate);
            places[edge.to] = moved(places[edge.to], pull, -rate);
            let place = places[edge.from];
            let mut push = [0.0; 2];
            for _ in 0..NEGATIVE_SAMPLES {
                let other = rng.random_range(0..places.len() as u32) as usize;
                push = moved(push, repulsion.step(place, places[other]), 1.0);
            }
            places[edge.from] = moved(place, push, rate);
        }
    }
    places.into_iter().map(|place| place.map(f64::from)).collect()
}

fn fill_square(start: &[[f64; 2]], rng: &mut ChaCha8Rng) -> Vec<Place> {
    let mut places = vec![[0.0; 2]; start.len()];
    for axis in 0..2 {
        let values = start.iter().map(|place| place[axis]);
        let (low, high) = (values.clone().fold(f64::MAX, f64::min), values.clone().fold(f64::MIN, f64::max));
        for (place, value) in places.iter_mut().zip(values) {
            let part = if high > low { (value - low) / (high - low) } else { 0.0 };
            place[axis] = (START_SIDE * part + JITTER * rng.random::<f64>()) as f32;
        }
    }
    places
}

#[inline]
fn moved(place: Place, step: Place, rate: f32) -> Place {
    [place[0] + rate * step[0], place[1] + rate * step[1]]
}

/// A force's strength by squared distance, as a table, because its powers would take most of the time.
struct Force(Vec<f32>);

impl Force {
    /// The table is indexed by a float's exponent and first seven bits, which are within 0.4% of it.
    const DROPPED_BITS: u32 = 16;

    fn new(strength: impl Fn(f32) -> f32) -> Self {
        let middle = |index: u32| f32::from_bits((2 * index + 1) << (Self::DROPPED_BITS - 1));
        Self((0..f32::MAX.to_bits() >> Self::DROPPED_BITS).map(|index| strength(middle(index))).collect())
    }

    /// The step that `other` makes `place` take.
    #[inline]
    fn step(&self, place: Place, other: Place) -> Place {
        let (x, y) = (place[0] - other[0], place[1] - other[1]);
        let index = (x * x + y * y).to_bits() >> Self::DROPPED_BITS;
        let strength = self.0.get(index as usize).copied().unwrap_or(0.0);
        [(strength * x).clamp(-MAX_STEP, MAX_STEP), (strength * y).clamp(-MAX_STEP, MAX_STEP)]
    }
}
