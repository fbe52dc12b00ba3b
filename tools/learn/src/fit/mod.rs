//! Fits a forest.
//!
//! smartcore grows each tree on a sample of the rows. Its trees have no notion of an absent value,
//! keep no counts in their leaves and know no size limit, so each is then replayed on all the rows,
//! pruned to its share of the model file, and given the class shares of its leaves.

mod bins;
mod grow;
mod prune;
mod refit;

use doorstep_core::columns::Column;
use doorstep_core::forest::{Forest, Trees};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

pub(crate) use self::refit::refit;
use crate::LearnError;

/// One example.
#[derive(Clone, Debug)]
pub struct Row {
    /// One value for each column. NaN means absent.
    pub values: Box<[f32]>,
    /// The index of its class.
    pub class: usize,
    /// How much it counts.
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
}

impl Recipe {
    /// For gait. Few trees, since they are asked about every few seconds of a shift.
    pub const GAIT: Self = Self { trees: 16, leaves: 600, sample: 50_000, leaf_rows: 10, features_tried: 16 };
    /// For the labels of stops.
    pub const STOPS: Self = Self { trees: 48, leaves: 160, sample: 16_000, leaf_rows: 3, features_tried: 12 };
}

/// Fits a forest, on all cores. The same rows and seed give the same forest. `done` is called once
/// for each tree.
///
/// # Errors
/// If the rows are all of one class.
pub fn forest<const CLASSES: usize>(
    rows: &[Row],
    columns: &[Column],
    recipe: Recipe,
    seed: u64,
    done: &(dyn Fn() + Sync),
) -> Result<Forest<CLASSES>, LearnError> {
    if rows.iter().all(|row| row.class == rows[0].class) {
        return Err(LearnError::TooFewExamples);
    }
    let binned = bins::Binned::new(rows, columns.len());
    let fit_one = |number: usize| {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(number as u64);
        let tree = grow::tree(&binned, recipe, &mut rng)?;
        let stored = prune::to_size::<CLASSES>(&tree, &binned, recipe.leaves);
        done();
        Ok(stored)
    };
    let fitted: Vec<_> = (0..recipe.trees).into_par_iter().map(fit_one).collect::<Result<_, LearnError>>()?;
    let mut trees =
        Trees { features: columns.iter().map(|column| column.name.into()).collect(), ..Trees::default() };
    for (nodes, weights) in fitted {
        trees.nodes.extend(nodes);
        trees.weights.extend(weights);
    }
    Forest::new(trees, columns).map_err(|error| LearnError::Fit(error.to_string()))
}
