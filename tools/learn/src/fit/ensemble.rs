//! Trees with a score for each class in each leaf. A row's scores add up over the trees.

use doorstep_core::columns::Column;
use doorstep_core::forest::{Node, SCORE_STEPS, Trees};
use rayon::prelude::*;

use super::bins::Binned;
use super::grow::{LANES, Pull, Tree};

/// A row's or a leaf's score for each class.
pub type Scores<const CLASSES: usize> = [f32; CLASSES];

/// A stored weight is a byte, so a leaf's scores lie within this of zero.
const MAX_SCORE: f32 = 127.0 / SCORE_STEPS;
/// Rows are summed in chunks of this size, and the chunks in order, so that any number of cores gives one result.
const CHUNK: usize = 16_384;

pub struct Ensemble<'a, const CLASSES: usize> {
    pub binned: &'a Binned<'a>,
    members: Vec<Member<CLASSES>>,
    /// For each row, the sum so far.
    totals: Vec<Scores<CLASSES>>,
}

struct Member<const CLASSES: usize> {
    tree: Tree,
    /// For each row, its leaf.
    leaves: Vec<u16>,
    /// For each node, what it was given at first, and what it has now.
    first: Vec<Scores<CLASSES>>,
    scores: Vec<Scores<CLASSES>>,
}

/// Turns scores into probabilities, by the softmax.
pub fn probabilities<const CLASSES: usize>(scores: Scores<CLASSES>) -> [f32; CLASSES] {
    let most = scores.into_iter().fold(f32::MIN, f32::max);
    let odds = scores.map(|score| libm::expf(score - most));
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}

impl<'a, const CLASSES: usize> Ensemble<'a, CLASSES> {
    /// No tree yet, and for each row the scores to start from.
    pub fn new(binned: &'a Binned<'a>, totals: Vec<Scores<CLASSES>>) -> Self {
        Self { binned, members: Vec::new(), totals }
    }

    /// What one row asks of its scores, by the logarithmic loss.
    pub fn pull(&self, row: usize) -> Pull {
        let (example, chances) = (&self.binned.rows[row], probabilities(self.totals[row]));
        let mut pull = Pull { slope: [0.0; LANES], curvature: [0.0; LANES], rows: 1.0 };
        for (class, chance) in chances.into_iter().enumerate() {
            pull.slope[class] = example.weight * (f32::from(class == example.class) - chance);
            pull.curvature[class] = example.weight * chance * (1.0 - chance);
        }
        pull
    }

    /// Adds a tree that has no say yet.
    pub fn add(&mut self, tree: Tree) -> usize {
        let leaves = (0..self.totals.len())
            .into_par_iter()
            .map(|row| tree.leaf(self.binned.row(row)) as u16)
            .collect();
        let scores = vec![[0.0; CLASSES]; tree.0.len()];
        self.members.push(Member { tree, leaves, first: scores.clone(), scores });
        self.members.len() - 1
    }

    /// Gives each leaf of a tree `say` times the logarithms of its classes' shares.
    pub fn let_vote(&mut self, number: usize, say: f32) {
        /// A leaf counts as having seen each class this often, so that few rows never make it certain.
        const PRIOR_ROWS: f32 = 0.2;
        let member = &self.members[number];
        let mut counts = vec![[PRIOR_ROWS; CLASSES]; member.scores.len()];
        for (row, &leaf) in self.binned.rows.iter().zip(&member.leaves) {
            counts[usize::from(leaf)][row.class] += row.weight;
        }
        let scores: Vec<_> =
            counts.iter().map(|counts| centred(counts.map(|count| say * libm::logf(count)))).collect();
        self.members[number].first.clone_from(&scores);
        self.set(number, scores);
    }

    /// Moves a tree's leaves by `rate` times a Newton step, with the other trees held still. `stiffness`
    /// is the curvature that holds a leaf to what it was first given.
    pub fn improve(&mut self, number: usize, rate: f32, stiffness: f32) {
        let member = &self.members[number];
        let sum = |(chunk, leaves): (usize, &[u16])| {
            let mut pulls = vec![Pull::default(); member.scores.len()];
            for (row, &leaf) in (chunk * CHUNK..).zip(leaves) {
                pulls[usize::from(leaf)] += self.pull(row);
            }
            pulls
        };
        let chunks: Vec<_> = member.leaves.par_chunks(CHUNK).enumerate().map(sum).collect();
        let stepped = |node: usize| {
            let mut pull = Pull::default();
            for pulls in &chunks {
                pull += pulls[node];
            }
            centred(std::array::from_fn(|class| {
                let (score, first) = (member.scores[node][class], member.first[node][class]);
                let step =
                    (pull.slope[class] - stiffness * (score - first)) / (pull.curvature[class] + stiffness);
                score + rate * step
            }))
        };
        self.set(number, (0..member.scores.len()).map(stepped).collect());
    }

    fn set(&mut self, number: usize, scores: Vec<Scores<CLASSES>>) {
        let member = &mut self.members[number];
        for (total, &leaf) in self.totals.iter_mut().zip(&member.leaves) {
            let (new, old) = (scores[usize::from(leaf)], member.scores[usize::from(leaf)]);
            *total = std::array::from_fn(|class| total[class] + new[class] - old[class]);
        }
        member.scores = scores;
    }

    /// For each row, the sum of its scores.
    pub fn totals(&self) -> &[Scores<CLASSES>] {
        &self.totals
    }

    /// The trees as a model holds them.
    pub fn stored(&self, columns: &[Column]) -> Trees {
        let mut trees =
            Trees { features: columns.iter().map(|column| column.name.into()).collect(), ..Trees::default() };
        for Member { tree, scores, .. } in &self.members {
            let mut unwritten = vec![0];
            while let Some(node) = unwritten.pop() {
                if let Some(split) = tree.0[node] {
                    let stored = if split.absent_is_high { Node::AbsentHigh } else { Node::AbsentLow };
                    trees.nodes.push(stored(
                        split.feature as u8,
                        self.binned.threshold_above(split.feature, split.bin),
                    ));
                    unwritten.extend([split.low_child + 1, split.low_child]);
                } else {
                    trees.nodes.push(Node::Leaf);
                    trees
                        .weights
                        .extend(scores[node].map(|score| (128.0 + score * SCORE_STEPS).round() as u8));
                }
            }
        }
        trees
    }
}

/// Only the differences between a leaf's scores matter.
fn centred<const CLASSES: usize>(scores: Scores<CLASSES>) -> Scores<CLASSES> {
    let mean = scores.iter().sum::<f32>() / CLASSES as f32;
    scores.map(|score| (score - mean).clamp(-MAX_SCORE, MAX_SCORE))
}
