//! One isolation tree, stored as a full binary heap so that a row walks it without branching.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::ROWS_PER_TREE;

/// The paper's height limit. A row that gets deeper is not odd, and its remaining path is estimated.
const DEPTH: usize = ROWS_PER_TREE.ilog2() as usize;
const LEAVES: usize = 1 << DEPTH;
/// Trees that a row walks side by side, so that the processor need not wait for each step.
const ABREAST: usize = 10;
const _: () = assert!(super::TREES.is_multiple_of(ABREAST));
const EULER_GAMMA: f64 = 0.577_215_664_901_532_9;

/// The root is node 1. Node `n` has its larger child at `2n` and its smaller one at `2n + 1`.
#[derive(Clone, Debug)]
pub struct Tree {
    cuts: Box<[Cut; LEAVES]>,
    path_lengths: Box<[f64; LEAVES]>,
}

/// The default cut sets nothing apart.
#[derive(Clone, Copy, Debug, Default)]
struct Cut {
    threshold: f64,
    column: u32,
    /// 1 if the smaller child is above the threshold, and -1 if it is below.
    direction: f32,
}

impl Cut {
    /// An absent value stays with the larger child.
    #[inline]
    fn sets_apart(self, row: &[f64]) -> bool {
        let value = row.get(self.column as usize).copied().unwrap_or(f64::NAN);
        (value - self.threshold) * f64::from(self.direction) > 0.0
    }

    /// A cut anywhere in a random column in which the rows differ.
    fn random(rows: &[&[f64]], rng: &mut ChaCha8Rng) -> Option<Self> {
        let mut columns: Vec<usize> = (0..rows.first()?.len()).collect();
        while !columns.is_empty() {
            let column = columns.swap_remove(rng.random_range(0..columns.len()));
            let values = rows.iter().map(|row| row[column]);
            let (low, high) = (values.clone().reduce(f64::min)?, values.clone().reduce(f64::max)?);
            if low < high {
                let part: f64 = rng.random();
                let threshold = low * (1.0 - part) + high * part;
                let above = values.filter(|&value| value > threshold).count();
                let direction = if 2 * above <= rows.len() { 1.0 } else { -1.0 };
                return Some(Self { threshold, column: column as u32, direction });
            }
        }
        None
    }
}

impl Tree {
    /// Grows a tree on rows of one length, with finite values.
    pub fn grow(rows: &[Vec<f64>], rng: &mut ChaCha8Rng) -> Self {
        let mut tree =
            Self { cuts: Box::new([Cut::default(); LEAVES]), path_lengths: Box::new([0.0; LEAVES]) };
        tree.split(1, rows.iter().map(Vec::as_slice).collect(), rng);
        tree
    }

    fn split(&mut self, node: usize, rows: Vec<&[f64]>, rng: &mut ChaCha8Rng) {
        let depth = node.ilog2() as usize;
        if depth < DEPTH
            && let Some(cut) = Cut::random(&rows, rng)
        {
            self.cuts[node] = cut;
            let (smaller, larger) = rows.into_iter().partition(|row| cut.sets_apart(row));
            self.split(2 * node, larger, rng);
            self.split(2 * node + 1, smaller, rng);
        } else {
            self.path_lengths[(node << (DEPTH - depth)) - LEAVES] = depth as f64 + average_path(rows.len());
        }
    }
}

/// The number of cuts that isolate `row`, as a mean over the trees.
pub fn mean_path(trees: &[Tree], row: &[f64]) -> f64 {
    let row: Vec<f64> = row.iter().map(|&value| if value.is_finite() { value } else { f64::NAN }).collect();
    let mut sum = 0.0;
    for group in trees.as_chunks::<ABREAST>().0 {
        let mut nodes = [1; ABREAST];
        for _ in 0..DEPTH {
            for (node, tree) in nodes.iter_mut().zip(group) {
                *node = 2 * *node + usize::from(tree.cuts[*node % LEAVES].sets_apart(&row));
            }
        }
        sum += nodes.iter().zip(group).map(|(node, tree)| tree.path_lengths[node % LEAVES]).sum::<f64>();
    }
    sum / trees.len() as f64
}

/// The mean number of cuts that isolate one of `rows` rows: the paper's c(n).
pub fn average_path(rows: usize) -> f64 {
    let n = rows as f64;
    match rows {
        0 | 1 => 0.0,
        2 => 1.0,
        _ => 2.0 * ((n - 1.0).ln() + EULER_GAMMA) - 2.0 * (n - 1.0) / n,
    }
}
