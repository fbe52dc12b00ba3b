//! Unusual rows, by Isolation Forest (Liu, Ting and Zhou 2008): random cuts set an odd row apart sooner.
//!
//! The forest is fitted on a sample, and then judges one row at a time.

mod range;
mod tree;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use range::UsualRange;
use tree::Tree;

/// Fewer values do not show what is usual.
const MIN_ROWS: usize = 30;
/// The paper's number of trees, by which the mean path length has settled.
const TREES: usize = 100;
/// The paper's number of rows for each tree.
const ROWS_PER_TREE: usize = 256;
/// The score of a row that is as hard to isolate as the average one.
const NEUTRAL_SCORE: f64 = 0.5;

/// What is usual in a sample of rows.
#[derive(Clone, Debug)]
pub struct Forest {
    trees: Vec<Tree>,
    /// For each column, unless it has too few values.
    ranges: Vec<Option<UsualRange>>,
    average_path: f64,
}

/// Why a row is unusual.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Oddity {
    /// The row's [`Forest::score`].
    pub score: f64,
    /// The column that is the main reason.
    pub column: usize,
    /// That column's median in the sample.
    pub usual: f64,
    /// How many times further from that the value lies than usual ones reach. The score cannot tell far from very far.
    pub excess: f64,
}

impl Forest {
    /// Learns from `sample`, or gives `None` under 30 rows. A value that is not finite is absent.
    pub fn fit(sample: &[Vec<f64>], seed: u64) -> Option<Forest> {
        if sample.len() < MIN_ROWS {
            return None;
        }
        let width = sample.iter().map(Vec::len).max()?;
        let columns: Vec<Vec<f64>> =
            (0..width).map(|column| sample.iter().filter_map(|row| value(row, column)).collect()).collect();
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let size = sample.len().min(ROWS_PER_TREE);
        let trees =
            (0..TREES).map(|_| Tree::grow(&draw(sample, &columns, size, &mut rng), &mut rng)).collect();
        let ranges = columns.into_iter().map(UsualRange::of).collect();
        Some(Forest { trees, ranges, average_path: tree::average_path(size) })
    }

    /// From 0 to 1: under a half for a usual row, and near 1 for one that stands alone.
    pub fn score(&self, row: &[f64]) -> f64 {
        (-tree::mean_path(&self.trees, row) / self.average_path).exp2()
    }

    /// The reason why `row` is unusual, if it is.
    ///
    /// Some row always scores highest, and the tail of a skewed column scores high. So a row must also have a
    /// value beyond what its column's own spread and skew explain. The furthest such value is the reason.
    pub fn oddity(&self, row: &[f64]) -> Option<Oddity> {
        let beyond = self.ranges.iter().enumerate().filter_map(|(column, range)| {
            let range = range.as_ref()?;
            Some((range.excess(value(row, column)?)?, column, range.median))
        });
        let (excess, column, usual) = beyond.max_by(|a, b| a.0.total_cmp(&b.0))?;
        let score = self.score(row);
        (score > NEUTRAL_SCORE).then_some(Oddity { score, column, usual, excess })
    }
}

fn value(row: &[f64], column: usize) -> Option<f64> {
    row.get(column).copied().filter(|value| value.is_finite())
}

/// Random rows. An absent value is drawn from its column, so that neither having nor lacking one is odd.
fn draw(sample: &[Vec<f64>], columns: &[Vec<f64>], size: usize, rng: &mut ChaCha8Rng) -> Vec<Vec<f64>> {
    let rows: Vec<_> = sample.sample(rng, size).collect();
    let mut complete = |row: &[f64]| {
        let values = columns.iter().enumerate().map(|(column, present)| {
            value(row, column).or_else(|| present.choose(rng).copied()).unwrap_or(0.0)
        });
        values.collect()
    };
    rows.into_iter().map(|row| complete(row)).collect()
}
