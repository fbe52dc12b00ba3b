//! Fits trees to rows. The same rows and seed give the same trees, on any number of cores.

mod bins;
mod ensemble;
mod grow;

use doorstep_core::columns::Column;
use doorstep_core::forest::{Forest, Tally, Trees};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use self::bins::Binned;
use self::ensemble::Ensemble;
pub(crate) use self::ensemble::{Scores, probabilities};
use self::grow::{LANES, Pull};
use crate::LearnError;

/// How often a random forest's leaves are gone over.
const PASSES: usize = 3;

/// One stop or leg to learn from.
#[derive(Clone, Debug)]
pub struct Row {
    /// One value for each column. NaN means absent.
    pub values: Box<[f32]>,
    /// The index of its class.
    pub class: usize,
    /// How much it counts. A row that counts for nothing is still given scores.
    pub weight: f32,
}

/// The size of a forest, and how its trees are grown.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    /// How many trees.
    pub trees: usize,
    /// The most leaves in each. A leaf and its split take eight or nine bytes.
    pub leaves: usize,
    /// The most rows that each is grown on.
    pub sample: usize,
    /// The fewest of those in a leaf.
    pub leaf_rows: usize,
    /// How many features each split chooses from.
    pub features_tried: usize,
    /// The share of a Newton step that a tree's leaves take at a time.
    pub rate: f32,
    /// How many doubtful rows it takes to move a leaf, roughly.
    pub stiffness: f32,
}

impl Recipe {
    /// For gait. Few trees, since they are asked about every few seconds of a shift.
    pub const GAIT: Self = Self {
        trees: 24,
        leaves: 360,
        sample: 300_000,
        leaf_rows: 150,
        features_tried: 20,
        rate: 0.35,
        stiffness: 300.0,
    };
    /// For the labels of stops.
    pub const STOPS: Self = Self {
        trees: 56,
        leaves: 160,
        sample: 40_000,
        leaf_rows: 3,
        features_tried: 8,
        rate: 0.5,
        stiffness: 120.0,
    };
}

/// A random forest. Each tree is grown alone, on a bootstrap sample and on features drawn at each
/// split. The leaves of all trees are then fitted together, which lets a small forest do the work
/// of a large one (Ren, Cao, Wei and Sun, "Global refinement of random forest", CVPR 2015).
///
/// # Errors
/// If the rows are all of one class.
pub fn forest<const CLASSES: usize>(
    rows: &[Row],
    columns: &[Column],
    recipe: Recipe,
    seed: u64,
) -> Result<Trees, LearnError> {
    if rows.iter().all(|row| row.class == rows[0].class) {
        return Err(LearnError::TooFewExamples);
    }
    let binned = Binned::new(rows, columns.len());
    let grow = |number: usize| {
        let mut rng = generator(seed, number);
        let mut drawn: Vec<_> =
            (0..recipe.sample.min(rows.len())).map(|_| rng.random_range(0..rows.len())).collect();
        drawn.sort_unstable();
        // With these pulls, the gain of a split is the fall in Gini impurity.
        let pull = |row: &Row| Pull {
            slope: std::array::from_fn(|class| row.weight * f32::from(class == row.class)),
            curvature: [row.weight; LANES],
            rows: 1.0,
        };
        grow::tree(&binned, drawn.into_iter().map(|row| (row, pull(&rows[row]))).collect(), recipe, &mut rng)
    };
    let mut ensemble = Ensemble::new(&binned, vec![[0.0; CLASSES]; rows.len()]);
    for tree in (0..recipe.trees).into_par_iter().map(grow).collect::<Vec<_>>() {
        let number = ensemble.add(tree);
        ensemble.let_vote(number, 1.0 / recipe.trees as f32);
    }
    // The first trees to be moved would take up what all should share, so the steps start small.
    for pass in 1..=PASSES {
        let rate = recipe.rate * (pass as f32 / PASSES as f32).powi(2);
        (0..recipe.trees).for_each(|number| ensemble.improve(number, rate, recipe.stiffness));
    }
    Ok(ensemble.stored(columns))
}

/// Gradient boosting: each tree mends what `start` and the trees before it get wrong, so the first
/// few are a forest by themselves. After each tree, `watch` is shown every row's scores.
pub fn boosted<const CLASSES: usize>(
    rows: &[Row],
    start: Vec<Scores<CLASSES>>,
    columns: &[Column],
    recipe: Recipe,
    seed: u64,
    watch: &mut dyn FnMut(&[Scores<CLASSES>]),
) -> Trees {
    let binned = Binned::new(rows, columns.len());
    let mut ensemble = Ensemble::new(&binned, start);
    let share = (recipe.sample as f64 / rows.len().max(1) as f64).min(0.8);
    for number in 0..recipe.trees {
        let mut rng = generator(seed, number);
        let drawn = (0..rows.len()).filter(|&row| rng.random_bool(share) && rows[row].weight > 0.0);
        let sample = drawn.map(|row| (row, ensemble.pull(row))).collect();
        ensemble.add(grow::tree(&binned, sample, recipe, &mut rng));
        ensemble.improve(number, recipe.rate, recipe.stiffness);
        watch(ensemble.totals());
    }
    ensemble.stored(columns)
}

/// Fitted trees, ready to be asked.
///
/// # Errors
/// If they were not fitted to these columns and classes.
pub fn prepared<const CLASSES: usize>(
    trees: &Trees,
    columns: &[Column],
) -> Result<Forest<CLASSES>, LearnError> {
    Forest::new(trees, Tally::Scores, columns).map_err(|error| LearnError::Fit(error.to_string()))
}

/// Each number has a stream of its own, so the order of work changes nothing.
pub(crate) fn generator(seed: u64, number: usize) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(number as u64);
    rng
}
