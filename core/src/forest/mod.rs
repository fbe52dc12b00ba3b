//! A forest of decision trees (Breiman, Machine Learning 45, 2001): small in a file, quick to ask, and at ease with
//! absent values.
//!
//! ```
//! # mod example { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/examples/ride.rs")); }
//! # use example::*;
//! # let (recording, model) = (ride_with_a_wait(), bundled_model());
//! let samples = doorstep_core::track::Samples::new(&recording).unwrap();
//! let survey = doorstep_core::Survey::new(&samples, model.gait(), None, &[]);
//! let view = model.judge(&survey.stops[0].features);
//! assert!((view.restaurant + view.customer + view.other - 1.0).abs() < 1e-3);
//! ```

mod walk;

use serde::{Deserialize, Serialize};

use self::walk::{BATCH, Batch, Branch, MAX_FEATURES, MAX_NODES, ROUND};
use crate::columns::Column;

/// The odds of a class that trails by fewer steps than this are looked up.
const TABULATED: usize = 512;

/// A forest as it is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trees {
    /// The names of the features that the nodes refer to.
    pub features: Vec<String>,
    /// Tree after tree, each node followed by its low side and then its high side.
    pub nodes: Vec<Node>,
    /// For each leaf in turn, one weight for each class.
    pub weights: Vec<u8>,
}

/// How the weights of the leaves that a row reaches become probabilities.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tally {
    /// A class is as probable as its share of the sum.
    Shares,
    /// Each [`SCORE_STEPS`] more in its sum make a class `e` times as probable.
    Scores,
}

/// The steps of a stored weight in one unit of score.
pub const SCORE_STEPS: f32 = 40.0;

/// A node of a tree. A value up to the threshold goes to the low side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Node {
    /// The end of a path.
    Leaf,
    /// A split on the numbered feature that sends an absent value to the low side.
    AbsentLow(u8, Threshold),
    /// A split that sends an absent value to the high side.
    AbsentHigh(u8, Threshold),
}

/// The upper half of an `f32`, which is precise to one part in 256.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Threshold([u8; 2]);

impl Threshold {
    /// The nearest threshold to `value`.
    pub fn near(value: f32) -> Self {
        Self(((value.to_bits().saturating_add(0x8000) >> 16) as u16).to_le_bytes())
    }

    /// The number that a feature is compared with.
    pub fn get(self) -> f32 {
        f32::from_bits(u32::from(u16::from_le_bytes(self.0)) << 16)
    }
}

/// Why stored trees cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ForestError {
    /// They need a feature that is not among the columns.
    #[error("the forest needs the unknown feature {0:?}")]
    UnknownFeature(String),
    /// They are not whole trees.
    #[error("the forest is malformed")]
    Malformed,
}

/// A forest that tells `CLASSES` classes apart.
#[derive(Clone, Debug)]
pub struct Forest<const CLASSES: usize> {
    tally: Tally,
    roots: Vec<u32>,
    branches: Vec<Branch>,
    weights: Vec<[u8; CLASSES]>,
    odds: Vec<f32>,
}

impl<const CLASSES: usize> Forest<CLASSES> {
    /// Prepares stored trees for rows with these columns.
    ///
    /// # Errors
    /// If the trees are malformed, or name a feature that is not among the columns.
    pub fn new(stored: &Trees, tally: Tally, columns: &[Column]) -> Result<Self, ForestError> {
        let position = |name: &String| {
            let found = columns.iter().take(MAX_FEATURES).position(|column| column.name == name);
            found.ok_or_else(|| ForestError::UnknownFeature(name.clone()))
        };
        let positions: Vec<_> = stored.features.iter().map(position).collect::<Result<_, _>>()?;
        Self::laid_out(stored, tally, &positions).ok_or(ForestError::Malformed)
    }

    fn laid_out(stored: &Trees, tally: Tally, positions: &[usize]) -> Option<Self> {
        let count = Some(stored.nodes.len()).filter(|count| (1..MAX_NODES).contains(count))?;
        let (mut roots, mut branches) = (Vec::new(), vec![Branch::default(); count]);
        let (mut unfilled, mut free, mut leaves) = (Vec::new(), 0, 0);
        for node in &stored.nodes {
            let slot = unfilled.pop().unwrap_or_else(|| {
                roots.push(free);
                free += 1;
                free - 1
            });
            let branch = branches.get_mut(slot as usize)?;
            let (Node::AbsentLow(feature, threshold) | Node::AbsentHigh(feature, threshold)) = *node else {
                *branch = Branch::leaf(slot, leaves);
                leaves += 1;
                continue;
            };
            let (column, absent_is_high) =
                (*positions.get(usize::from(feature))?, matches!(node, Node::AbsentHigh(..)));
            *branch = Branch::split(free, column, threshold, absent_is_high);
            unfilled.push(free + 1);
            unfilled.push(free);
            free += 2;
        }
        let (weights, rest) = stored.weights.as_chunks();
        let is_whole = unfilled.is_empty() && rest.is_empty() && weights.len() == leaves as usize;
        (is_whole && weights.iter().all(|leaf| *leaf != [0; CLASSES])).then(|| Self {
            tally,
            roots,
            branches,
            weights: weights.to_vec(),
            odds: (0..TABULATED).map(odds_behind).collect(),
        })
    }

    /// How its leaves add up.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// The probability of each class. NaN in the row means absent.
    pub fn probabilities(&self, row: &[f32]) -> [f32; CLASSES] {
        self.vote([row], f32::INFINITY)[0]
    }

    /// The same for many rows, which is quicker. No more trees are asked about a row once those so far give a class
    /// the share `enough`.
    pub fn vote(
        &self,
        rows: impl IntoIterator<Item = impl AsRef<[f32]>>,
        enough: f32,
    ) -> Vec<[f32; CLASSES]> {
        let mut rows = rows.into_iter().peekable();
        let (mut shares, mut batch) = (Vec::with_capacity(rows.size_hint().0), Batch::default());
        while rows.peek().is_some() {
            let count = (0..BATCH).zip(&mut rows).map(|(at, row)| batch.set(at, row.as_ref())).count();
            shares.extend(&self.vote_on(&batch, count, enough)[..count]);
        }
        shares
    }

    fn vote_on(&self, batch: &Batch, count: usize, enough: f32) -> [[f32; CLASSES]; BATCH] {
        let (mut votes, mut shares) = ([[0_u32; CLASSES]; BATCH], [[0.0; CLASSES]; BATCH]);
        let mut open: heapless::Vec<usize, BATCH> = (0..count).collect();
        for roots in self.roots.chunks(ROUND) {
            let leaves = batch.walk(&self.branches, &open, roots);
            for &row in &open {
                let mut sums = votes[row];
                for leaf in &leaves[row * ROUND..][..roots.len()] {
                    let weights = self.weights[leaf.number()];
                    for class in 0..CLASSES {
                        sums[class] += u32::from(weights[class]);
                    }
                }
                (votes[row], shares[row]) = (sums, self.shares(&sums));
            }
            open.retain(|&row| !shares[row].iter().any(|&share| share >= enough));
        }
        shares
    }

    fn shares(&self, votes: &[u32; CLASSES]) -> [f32; CLASSES] {
        let (most, mut shares) = (votes.iter().copied().max().unwrap_or(0), [0.0; CLASSES]);
        for (odds, &votes) in shares.iter_mut().zip(votes) {
            let behind = (most - votes) as usize;
            *odds = match self.tally {
                Tally::Shares => votes as f32,
                Tally::Scores => self.odds.get(behind).copied().unwrap_or_else(|| odds_behind(behind)),
            };
        }
        let total: f32 = shares.iter().sum();
        for share in &mut shares {
            *share /= total;
        }
        shares
    }
}

fn odds_behind(steps: usize) -> f32 {
    libm::expf(steps as f32 * (-1.0 / SCORE_STEPS))
}
