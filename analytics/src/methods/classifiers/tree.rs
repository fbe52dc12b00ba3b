//! A tree that splits by least squares on several targets at once (Breiman and others 1984).
//!
//! With one target for each tag, which is 1 or 0, least squares is the Gini index. So the same tree serves
//! alone, in a forest and in boosting.

use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::scoring::Examples;

/// A split that lowers the sum of squares by less is rounding error.
const LEAST_GAIN: f64 = 1e-9;

pub enum Tree {
    Leaf(Vec<f64>),
    Fork { column: usize, threshold: f64, sides: Box<[Tree; 2]> },
}

impl Tree {
    /// What the row's leaf holds.
    pub fn leaf(&self, row: &[f64]) -> &[f64] {
        match self {
            Self::Leaf(values) => values,
            Self::Fork { column, threshold, sides } => {
                sides[usize::from(row[*column] > *threshold)].leaf(row)
            }
        }
    }
}

/// The rows column by column, sorted once for all the trees.
pub struct Columns(Vec<Column>);

struct Column {
    /// Each row's value.
    values: Vec<f64>,
    /// The rows, from the lowest value up.
    order: Vec<usize>,
    /// Each row's place in that order.
    ranks: Vec<usize>,
}

impl Columns {
    pub fn of(examples: &Examples) -> Self {
        let width = examples.rows.first().map_or(0, |(row, _)| row.len());
        let column = |column: usize| {
            let values: Vec<f64> = examples.rows.iter().map(|(row, _)| row[column]).collect();
            let mut order: Vec<usize> = (0..values.len()).collect();
            order.sort_by(|&a, &b| values[a].total_cmp(&values[b]));
            let mut ranks = vec![0; order.len()];
            for (rank, &row) in order.iter().enumerate() {
                ranks[row] = rank;
            }
            Column { values, order, ranks }
        };
        Self((0..width).map(column).collect())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}

impl Column {
    /// These rows from the lowest value up. Marking their ranks as bits sorts them without comparing.
    fn sorted(&self, rows: &[usize]) -> Vec<usize> {
        let mut marks = vec![0_u64; self.order.len().div_ceil(64)];
        for &row in rows {
            marks[self.ranks[row] / 64] |= 1 << (self.ranks[row] % 64);
        }
        let mut sorted = Vec::with_capacity(rows.len());
        for (word, mut bits) in marks.into_iter().enumerate() {
            while bits != 0 {
                sorted.push(self.order[word * 64 + bits.trailing_zeros() as usize]);
                bits &= bits - 1;
            }
        }
        sorted
    }
}

/// What one tree is grown from.
pub struct Growth<'a> {
    pub columns: &'a Columns,
    /// Row after row, one target for each tag.
    pub targets: &'a [f64],
    /// How often each row counts.
    pub weights: &'a [f64],
    /// The most splits between the root and a leaf.
    pub depth: usize,
    /// The number of columns, drawn at random, among which each split is chosen.
    pub tried: usize,
}

struct Split {
    column: usize,
    threshold: f64,
    gain: f64,
}

/// Gives what a leaf holds, from its rows.
type FillLeaf<'a> = &'a dyn Fn(&[usize]) -> Vec<f64>;

impl Growth<'_> {
    pub fn grow(&self, fill: FillLeaf, rng: &mut ChaCha8Rng) -> Tree {
        let rows: Vec<usize> = (0..self.weights.len()).filter(|&row| self.weights[row] > 0.0).collect();
        self.branch(&rows, 0, fill, rng)
    }

    fn branch(&self, rows: &[usize], depth: usize, fill: FillLeaf, rng: &mut ChaCha8Rng) -> Tree {
        let is_pure = rows.iter().all(|&row| self.targets_of(row) == self.targets_of(rows[0]));
        let split = if is_pure || depth == self.depth { None } else { self.best_split(rows, rng) };
        let Some(Split { column, threshold, .. }) = split else {
            return Tree::Leaf(fill(rows));
        };
        let values = &self.columns.0[column].values;
        let sides: (Vec<usize>, Vec<usize>) = rows.iter().partition(|&&row| values[row] <= threshold);
        let sides = [sides.0, sides.1].map(|side| self.branch(&side, depth + 1, fill, rng));
        Tree::Fork { column, threshold, sides: Box::new(sides) }
    }

    /// A column that cannot split the rows does not count as tried.
    fn best_split(&self, rows: &[usize], rng: &mut ChaCha8Rng) -> Option<Split> {
        let weight: f64 = rows.iter().map(|&row| self.weights[row]).sum();
        let sum =
            |tag: usize| rows.iter().map(|&row| self.weights[row] * self.targets_of(row)[tag]).sum::<f64>();
        let means: Vec<f64> = (0..self.targets_of(0).len()).map(|tag| sum(tag) / weight).collect();
        let mut columns: Vec<usize> = (0..self.columns.count()).collect();
        columns.shuffle(rng);
        let splits =
            columns.into_iter().filter_map(|column| self.best_split_of(column, rows, weight, &means));
        splits.take(self.tried).max_by(|a, b| a.gain.total_cmp(&b.gain))
    }

    fn best_split_of(&self, column: usize, rows: &[usize], weight: f64, means: &[f64]) -> Option<Split> {
        let Column { values, .. } = &self.columns.0[column];
        let sorted = self.columns.0[column].sorted(rows);
        // The sum of the lower side's differences from the means. The upper side's is its opposite.
        let mut excess = vec![0.0; means.len()];
        let (mut below, mut best_gain, mut best) = (0.0, LEAST_GAIN, None);
        for place in 1..sorted.len() {
            let (row, next) = (sorted[place - 1], sorted[place]);
            below += self.weights[row];
            let mut squares = 0.0;
            for (tag, mean) in means.iter().enumerate() {
                excess[tag] += self.weights[row] * (self.targets[row * means.len() + tag] - mean);
                squares += excess[tag] * excess[tag];
            }
            let gain = squares * weight / (below * (weight - below));
            if gain > best_gain && values[row] < values[next] {
                (best_gain, best) = (gain, Some((values[row], values[next])));
            }
        }
        // The middle of two neighbouring floats may round up to the higher.
        let (low, high) = best?;
        Some(Split { column, threshold: low.midpoint(high).min(high.next_down()), gain: best_gain })
    }

    fn targets_of(&self, row: usize) -> &[f64] {
        let tag_count = self.targets.len() / self.weights.len();
        &self.targets[row * tag_count..][..tag_count]
    }
}
