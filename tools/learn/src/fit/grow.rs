//! Grows one tree, best split first, from histograms of binned features.
//!
//! The libraries' trees know neither absent values nor a limit on their leaves, and a model needs both.

use std::collections::BinaryHeap;
use std::ops::{AddAssign, Range, Sub};

use rand::seq::index;
use rand_chacha::ChaCha8Rng;

use super::Recipe;
use super::bins::{ABSENT, Binned};

/// The most classes that a forest can have.
pub const LANES: usize = 4;
/// Added to every curvature, so that a few rows cannot promise a great gain.
const CAUTION: f32 = 1.0;

/// For each class, how hard some rows pull its score up, and how soon they would be satisfied: the
/// first and second derivatives of their loss.
#[derive(Clone, Copy, Default)]
pub struct Pull {
    pub slope: [f32; LANES],
    pub curvature: [f32; LANES],
    pub rows: f32,
}

impl Pull {
    fn gain(self) -> f32 {
        (0..LANES).map(|class| self.slope[class].powi(2) / (self.curvature[class].max(0.0) + CAUTION)).sum()
    }
}

impl AddAssign for Pull {
    fn add_assign(&mut self, other: Self) {
        self.slope = std::array::from_fn(|class| self.slope[class] + other.slope[class]);
        self.curvature = std::array::from_fn(|class| self.curvature[class] + other.curvature[class]);
        self.rows += other.rows;
    }
}

impl Sub for Pull {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            slope: std::array::from_fn(|class| self.slope[class] - other.slope[class]),
            curvature: std::array::from_fn(|class| self.curvature[class] - other.curvature[class]),
            rows: self.rows - other.rows,
        }
    }
}

/// The nodes of a tree, the root first and children after their parents. A leaf has no split.
pub struct Tree(pub Vec<Option<Split>>);

#[derive(Clone, Copy)]
pub struct Split {
    pub feature: usize,
    /// The highest bin on the low side.
    pub bin: u8,
    pub absent_is_high: bool,
    /// The high child follows the low one.
    pub low_child: usize,
}

impl Split {
    fn is_high(self, bins: &[u8]) -> bool {
        let bin = bins[self.feature];
        if bin == ABSENT { self.absent_is_high } else { bin > self.bin }
    }
}

impl Tree {
    /// The node at which a row ends.
    pub fn leaf(&self, bins: &[u8]) -> usize {
        let mut node = 0;
        while let Some(split) = self.0[node] {
            node = split.low_child + usize::from(split.is_high(bins));
        }
        node
    }
}

/// `sample` has the number of each row to grow on, with its pull.
pub fn tree(binned: &Binned, mut sample: Vec<(usize, Pull)>, recipe: Recipe, rng: &mut ChaCha8Rng) -> Tree {
    let mut nodes = Vec::new();
    let mut offers: Vec<Option<(Split, Range<usize>)>> = Vec::new();
    // The bits of a positive float sort as the float does.
    let mut queue = BinaryHeap::new();
    #[expect(clippy::single_range_in_vec_init, reason = "the root is one range of rows")]
    let mut unexamined = vec![0..sample.len()];
    loop {
        for rows in unexamined.drain(..) {
            let best = best_split(binned, &sample[rows.clone()], recipe, rng);
            queue.extend(best.map(|(gain, _)| (gain.to_bits(), nodes.len())));
            offers.push(best.map(|(_, split)| (split, rows)));
            nodes.push(None);
        }
        let has_room = nodes.len() + 1 < 2 * recipe.leaves;
        let next = queue.pop().filter(|_| has_room).and_then(|(_, node)| Some((node, offers[node].take()?)));
        let Some((node, (split, rows))) = next else { return Tree(nodes) };
        let (high, low): (Vec<_>, Vec<_>) =
            sample[rows.clone()].iter().partition(|(row, _)| split.is_high(binned.row(*row)));
        let middle = rows.start + low.len();
        sample[rows.start..middle].copy_from_slice(&low);
        sample[middle..rows.end].copy_from_slice(&high);
        nodes[node] = Some(Split { low_child: nodes.len(), ..split });
        unexamined.extend([rows.start..middle, middle..rows.end]);
    }
}

/// The best split on some features that are drawn by chance, with its gain.
fn best_split(
    binned: &Binned,
    rows: &[(usize, Pull)],
    recipe: Recipe,
    rng: &mut ChaCha8Rng,
) -> Option<(f32, Split)> {
    /// A smaller gain is rounding.
    const LEAST_GAIN: f32 = 1e-3;
    if rows.len() < 2 * recipe.leaf_rows {
        return None;
    }
    let features = index::sample(rng, binned.width(), recipe.features_tried.min(binned.width())).into_vec();
    let (mut histograms, mut all) = (vec![[Pull::default(); Binned::BINS]; features.len()], Pull::default());
    for &(row, pull) in rows {
        let bins = binned.row(row);
        for (histogram, &feature) in histograms.iter_mut().zip(&features) {
            histogram[usize::from(bins[feature]) % Binned::BINS] += pull;
        }
        all += pull;
    }

    let (mut best, unsplit) = (None::<(f32, Split)>, all.gain());
    for (histogram, &feature) in histograms.iter().zip(&features) {
        let (absent, mut present_below) = (histogram[usize::from(ABSENT)], Pull::default());
        for bin in (1..=binned.top(feature)).filter(|&bin| histogram[usize::from(bin)].rows > 0.0) {
            present_below += histogram[usize::from(bin)];
            // With no absent value to learn from, one goes where most rows do.
            let most_are_high = 2.0 * present_below.rows < all.rows;
            for absent_is_high in
                [true, false].into_iter().filter(|&high| absent.rows > 0.0 || high == most_are_high)
            {
                let mut low = present_below;
                if !absent_is_high {
                    low += absent;
                }
                let high = all - low;
                let gain = low.gain() + high.gain() - unsplit;
                if low.rows.min(high.rows) >= recipe.leaf_rows as f32
                    && gain > best.map_or(LEAST_GAIN, |(best, _)| best)
                {
                    best = Some((gain, Split { feature, bin, absent_is_high, low_child: 0 }));
                }
            }
        }
    }
    best
}
