//! The four families. Their settings are scikit-learn's defaults, unless a comment says otherwise.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Family;
use super::scoring::Examples;
use super::tree::{Columns, Growth, Tree};

/// The rows that vote.
const NEIGHBOURS: usize = 5;
/// The columns summed between two looks at whether a row is too far to vote. A look at each costs more.
const COLUMNS_AT_ONCE: usize = 24;
/// The depth of the single tree. scikit-learn has no limit, but a tree that learns every row learns noise.
const TREE_DEPTH: usize = 5;
/// The trees of a forest, and the rounds of boosting.
const TREES: usize = 100;
/// Bounds the recursion. A forest's trees end in leaves of one tag long before.
const FOREST_DEPTH: usize = 32;
/// The depth of each boosted tree.
const BOOSTING_DEPTH: usize = 3;
/// The share of each boosted tree's step that is taken.
const LEARNING_RATE: f64 = 0.1;
/// Keeps the step of a leaf with few rows small, as in Chen and Guestrin 2016, whose default this is.
const LEAF_PENALTY: f64 = 1.0;

/// A trained classifier.
pub enum Model<'a> {
    Neighbours(&'a Examples<'a>),
    /// Trees whose leaves hold chances, which are averaged.
    Averaged(Vec<Tree>, usize),
    /// Trees whose leaves hold steps in the logarithm of the chances, which are added.
    Boosted(Vec<Tree>, usize),
}

impl<'a> Model<'a> {
    pub fn fit(family: Family, examples: &'a Examples<'a>, seed: u64) -> Self {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        match family {
            Family::Neighbours => Self::Neighbours(examples),
            Family::Tree => Self::Averaged(vec![single_tree(examples, rng)], examples.tag_count),
            Family::Forest => Self::Averaged(forest(examples, rng), examples.tag_count),
            Family::Boosting => Self::Boosted(boosted(examples, rng), examples.tag_count),
        }
    }

    /// The chance of each tag.
    pub fn chances(&self, row: &[f64]) -> Vec<f64> {
        match self {
            Self::Neighbours(examples) => vote(examples.rows.iter().copied(), examples.tag_count, row),
            Self::Averaged(trees, tag_count) => {
                sum_of_leaves(trees, *tag_count, row).iter().map(|sum| sum / trees.len() as f64).collect()
            }
            Self::Boosted(trees, tag_count) => {
                let mut scores = sum_of_leaves(trees, *tag_count, row);
                softmax(&mut scores);
                scores
            }
        }
    }
}

/// Each tag's share among the nearest of the examples, of which there is at least one.
pub fn vote<'a>(
    examples: impl Iterator<Item = (&'a [f64], usize)>,
    tag_count: usize,
    row: &[f64],
) -> Vec<f64> {
    let mut nearest: Vec<(f64, usize)> = Vec::new();
    for (other, tag) in examples {
        let limit = nearest.get(NEIGHBOURS - 1).map_or(f64::INFINITY, |&(distance, _)| distance);
        if let Some(distance) = squared_distance_within(limit, row, other) {
            nearest.insert(nearest.partition_point(|&(nearer, _)| nearer <= distance), (distance, tag));
            nearest.truncate(NEIGHBOURS);
        }
    }
    let mut chances = vec![0.0; tag_count];
    for &(_, tag) in &nearest {
        chances[tag] += 1.0 / nearest.len() as f64;
    }
    chances
}

/// Gives up on passing the limit, which most rows do early (Bei and Gray 1985).
fn squared_distance_within(limit: f64, a: &[f64], b: &[f64]) -> Option<f64> {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<COLUMNS_AT_ONCE>(), b.as_chunks::<COLUMNS_AT_ONCE>());
    let within = |sum: f64| (sum <= limit).then_some(sum);
    a.iter().zip(b).try_fold(within(squares(a_rest, b_rest))?, |sum, (a, b)| within(sum + squares(a, b)))
}

/// In four sums, which the processor can add side by side.
fn squares(a: &[f64], b: &[f64]) -> f64 {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<4>(), b.as_chunks::<4>());
    let mut sums = [0.0; 4];
    for (a, b) in a.iter().zip(b) {
        sums = std::array::from_fn(|lane| sums[lane] + (a[lane] - b[lane]).powi(2));
    }
    sums.iter().sum::<f64>() + a_rest.iter().zip(b_rest).map(|(a, b)| (a - b).powi(2)).sum::<f64>()
}

fn single_tree(examples: &Examples, rng: &mut ChaCha8Rng) -> Tree {
    let columns = Columns::of(examples);
    let (targets, weights) = (targets(examples), vec![1.0; examples.rows.len()]);
    let growth = Growth {
        columns: &columns,
        targets: &targets,
        weights: &weights,
        depth: TREE_DEPTH,
        tried: columns.count(),
    };
    growth.grow(&|rows| tag_shares(examples, &weights, rows), rng)
}

/// Each tree sees a resample of the rows, and each split the root of the number of columns.
fn forest(examples: &Examples, rng: &mut ChaCha8Rng) -> Vec<Tree> {
    let (columns, targets, size) = (Columns::of(examples), targets(examples), examples.rows.len());
    let tree = |_| {
        let mut weights = vec![0.0; size];
        for _ in 0..size {
            weights[rng.random_range(0..size)] += 1.0;
        }
        let tried = columns.count().isqrt();
        let growth =
            Growth { columns: &columns, targets: &targets, weights: &weights, depth: FOREST_DEPTH, tried };
        growth.grow(&|rows| tag_shares(examples, &weights, rows), rng)
    };
    (0..TREES).map(tree).collect()
}

/// Each round fits one tree to the errors in all the tags, and takes a Newton step in each leaf.
fn boosted(examples: &Examples, rng: &mut ChaCha8Rng) -> Vec<Tree> {
    let (columns, truth, tags) = (Columns::of(examples), targets(examples), examples.tag_count);
    let weights = vec![1.0; examples.rows.len()];
    let mut scores = vec![0.0; truth.len()];
    let round = |_| {
        let mut chances = scores.clone();
        chances.chunks_mut(tags).for_each(softmax);
        let errors: Vec<f64> = truth.iter().zip(&chances).map(|(truth, chance)| truth - chance).collect();
        let step = |rows: &[usize], tag: usize| {
            let cells = rows.iter().map(|row| row * tags + tag);
            let slope: f64 = cells.clone().map(|cell| errors[cell]).sum();
            let curvature: f64 = cells.map(|cell| chances[cell] * (1.0 - chances[cell])).sum();
            LEARNING_RATE * slope / (curvature + LEAF_PENALTY)
        };
        // A few columns for each split, as in a forest, which is faster (Chen and Guestrin 2016).
        let tried = columns.count().isqrt();
        let growth =
            Growth { columns: &columns, targets: &errors, weights: &weights, depth: BOOSTING_DEPTH, tried };
        let tree = growth.grow(&|rows| (0..tags).map(|tag| step(rows, tag)).collect(), rng);
        for (scores, (row, _)) in scores.chunks_mut(tags).zip(&examples.rows) {
            add(scores, tree.leaf(row));
        }
        tree
    };
    (0..TREES).map(round).collect()
}

fn targets(examples: &Examples) -> Vec<f64> {
    examples.rows.iter().flat_map(|&(_, tag)| one_hot(tag, examples.tag_count)).collect()
}

fn tag_shares(examples: &Examples, weights: &[f64], rows: &[usize]) -> Vec<f64> {
    let total: f64 = rows.iter().map(|&row| weights[row]).sum();
    let mut shares = vec![0.0; examples.tag_count];
    for &row in rows {
        shares[examples.rows[row].1] += weights[row] / total;
    }
    shares
}

fn sum_of_leaves(trees: &[Tree], tag_count: usize, row: &[f64]) -> Vec<f64> {
    let mut sums = vec![0.0; tag_count];
    for tree in trees {
        add(&mut sums, tree.leaf(row));
    }
    sums
}

fn add(sums: &mut [f64], values: &[f64]) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += value;
    }
}

/// Chances that are certain of one tag.
pub fn one_hot(tag: usize, tag_count: usize) -> Vec<f64> {
    (0..tag_count).map(|other| f64::from(other == tag)).collect()
}

/// The place of the first of the largest values.
pub fn largest(values: &[f64]) -> usize {
    (0..values.len()).fold(0, |best, place| if values[place] > values[best] { place } else { best })
}

/// Turns logarithms of chances, known up to a constant, into chances.
fn softmax(scores: &mut [f64]) {
    let top = scores[largest(scores)];
    for score in &mut *scores {
        *score = (*score - top).exp();
    }
    let total: f64 = scores.iter().sum();
    for score in scores {
        *score /= total;
    }
}
