//! Takes rows down trees. This is the innermost loop of the analysis.
//!
//! One walk is a chain of loads, each waiting for the last, and nobody can predict where it turns or ends. So many
//! walks go on side by side, and a step is an addition and no jump.

use wide::{f32x4, i32x4};

use super::Threshold;
use crate::lanes::four;

/// A row has at most this many features.
pub const MAX_FEATURES: usize = LEAF;
/// A forest has fewer nodes than this.
pub const MAX_NODES: usize = 1 << 24;
/// The trees are asked this many at a time.
pub const ROUND: usize = 8;
/// So many rows go through a round together. A byte then numbers their walks, one for each row and tree.
pub const BATCH: usize = WALKS / ROUND;
const WALKS: usize = 256;
/// Walks that have ended are taken out after each so many steps.
const STEPS: usize = 4;
/// A row is held twice, with absent values lowest and then highest, so that a split needs no test for them.
const HALF: usize = 64;
/// The column that leaves look at. Its rank is zero, which carries nothing.
const LEAF: usize = HALF - 1;

/// A node in memory. From the top, it has four bytes for the index of its low child, three for its threshold's rank
/// inverted, and one for its column. So adding a greater rank carries into the index, which gives the high child.
/// A leaf leads to itself, and has its number where a split has its rank.
#[derive(Clone, Copy, Debug, Default)]
pub struct Branch(u64);

impl Branch {
    pub fn split(low_child: u32, column: usize, threshold: Threshold, absent_is_high: bool) -> Self {
        let rank = ranks(f32x4::splat(threshold.get())).to_array()[0].cast_unsigned();
        let column = column + HALF * usize::from(absent_is_high);
        Self(u64::from(low_child) << 32 | u64::from(!rank & !0xff) | column as u64)
    }

    pub fn leaf(index: u32, number: u32) -> Self {
        Self(u64::from(index) << 32 | u64::from(number << 8) | LEAF as u64)
    }

    /// Which leaf it is.
    pub fn number(self) -> usize {
        (self.0 as u32 >> 8) as usize
    }

    fn column(self) -> usize {
        usize::from(self.0 as u8)
    }
}

/// Whole numbers in the order of the values, rounded up to three bytes. A threshold needs only two.
#[inline]
fn ranks(values: f32x4) -> i32x4 {
    let bits = values.to_bits().cast_signed();
    let sign = const { i32x4::splat(0) }.simd_gt(bits);
    let signed = ((bits & const { i32x4::splat(i32::MAX) }) ^ sign) - sign;
    (signed + const { i32x4::splat(i32::MIN + 0xff) }) & const { i32x4::splat(!0xff) }
}

/// The ranks of some rows. It has room to spare, so that any byte indexes the last row without a check.
pub struct Batch([u32; 2 * HALF * (BATCH + 1)]);

impl Default for Batch {
    #[expect(clippy::large_stack_arrays, reason = "17 kB, in a function that calls nothing deep")]
    fn default() -> Self {
        Self([0; _])
    }
}

impl Batch {
    #[inline]
    pub fn set(&mut self, at: usize, row: &[f32]) {
        let (low, high) = self.0[2 * HALF * at..][..2 * HALF].split_at_mut(HALF);
        let row = &row[..row.len().min(MAX_FEATURES)];
        let mut set = |first: usize, values: f32x4| {
            let (ranks, absent) = (ranks(values), values.is_nan().to_bits().cast_signed());
            let highest = absent & const { i32x4::splat(!0xff) };
            low.as_chunks_mut().0[first / 4] = (ranks & !absent).cast_unsigned().to_array();
            high.as_chunks_mut().0[first / 4] = (ranks | highest).cast_unsigned().to_array();
        };
        let whole = row.len() / 4 * 4;
        (0..whole).step_by(4).for_each(|first| set(first, four(row, first)));
        let rest = |lane: usize| row.get(whole + lane).copied().unwrap_or(0.0);
        set(whole, f32x4::from_array([rest(0), rest(1), rest(2), 0.0]));
        low[LEAF] = 0;
    }

    /// The leaves that these rows reach from these roots, with [`ROUND`] places for each row of the batch.
    pub fn walk(&self, branches: &[Branch], rows: &[usize], roots: &[u32]) -> [Branch; WALKS] {
        let (mut reached, mut walks, mut count) = ([Branch::default(); WALKS], [0_u8; WALKS], 0);
        for (tree, &root) in roots.iter().enumerate() {
            for row in rows {
                let walk = row * ROUND + tree;
                (reached[walk], walks[count]) = (branches[root as usize], walk as u8);
                count += 1;
            }
        }
        while count > 0 {
            // The last walk fills up the last four, where it does the same again.
            let (last, whole) = (walks[count - 1], count.next_multiple_of(4));
            walks[count..whole].fill(last);
            let (mut going, mut kept) = ([0; WALKS], 0);
            for four in walks[..whole].as_chunks::<4>().0 {
                let start = |lane: usize| {
                    let walk = usize::from(four[lane]);
                    (reached[walk], &self.0[walk / ROUND * 2 * HALF..][..WALKS])
                };
                let step = |(branch, row): &mut (Branch, &[u32])| {
                    *branch = branches[((branch.0 + u64::from(row[branch.column()])) >> 32) as usize];
                };
                let (mut a, mut b, mut c, mut d) = (start(0), start(1), start(2), start(3));
                for _ in 0..STEPS {
                    step(&mut a);
                    step(&mut b);
                    step(&mut c);
                    step(&mut d);
                }
                let mut end = |lane: usize, branch: Branch| {
                    reached[usize::from(four[lane])] = branch;
                    going[kept % WALKS] = four[lane];
                    kept += usize::from(branch.column() != LEAF);
                };
                end(0, a.0);
                end(1, b.0);
                end(2, c.0);
                end(3, d.0);
            }
            (walks, count) = (going, kept);
        }
        reached
    }
}
