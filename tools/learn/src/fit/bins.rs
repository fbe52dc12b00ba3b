//! Replaces each value by the number of its bin. The bins' edges are thresholds that a model file
//! can hold exactly, so a tree behaves in the file as it did in training.

use doorstep_core::forest::Threshold;
use rayon::prelude::*;

use super::Row;

const MAX_EDGES: usize = 120;
/// The edges are quantiles of about this many rows.
const SAMPLE: usize = 20_000;
/// The bin of an absent value. Those of present values start at 1.
pub const ABSENT: u8 = 0;

pub struct Binned<'a> {
    pub rows: &'a [Row],
    edges: Vec<Vec<Threshold>>,
    /// Row after row.
    bins: Vec<u8>,
}

impl<'a> Binned<'a> {
    /// No feature has more bins, that of absent values included.
    pub const BINS: usize = 128;

    pub fn new(rows: &'a [Row], width: usize) -> Self {
        let edges: Vec<_> = (0..width).map(|feature| edges(rows, feature)).collect();
        let bin = |(&value, edges): (&f32, &Vec<Threshold>)| {
            if value.is_nan() { ABSENT } else { 1 + edges.partition_point(|edge| edge.get() < value) as u8 }
        };
        let bins = rows.par_iter().flat_map_iter(|row| row.values.iter().zip(&edges).map(bin)).collect();
        Self { rows, edges, bins }
    }

    pub fn width(&self) -> usize {
        self.edges.len()
    }

    pub fn row(&self, number: usize) -> &[u8] {
        &self.bins[number * self.width()..][..self.width()]
    }

    /// The highest bin that a present value can be in.
    pub fn top(&self, feature: usize) -> u8 {
        self.edges[feature].len() as u8 + 1
    }

    /// The threshold between a bin of present values and the next.
    pub fn threshold_above(&self, feature: usize, bin: u8) -> Threshold {
        const BEYOND_ALL: f32 = 1e38;
        self.edges[feature].get(usize::from(bin) - 1).copied().unwrap_or(Threshold::near(BEYOND_ALL))
    }
}

fn edges(rows: &[Row], feature: usize) -> Vec<Threshold> {
    let sample = rows.iter().step_by(rows.len() / SAMPLE + 1).map(|row| row.values[feature]);
    let mut values: Vec<_> = sample.filter(|value| value.is_finite()).collect();
    values.sort_by(f32::total_cmp);
    let quantiles = (1..=MAX_EDGES).filter_map(|edge| values.get(edge * values.len() / (MAX_EDGES + 1)));
    let mut edges: Vec<_> = quantiles.map(|&value| Threshold::near(value)).collect();
    edges.dedup();
    edges
}
