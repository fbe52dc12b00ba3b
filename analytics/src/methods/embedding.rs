//! Rows of many columns as points in a plane, by PCA and by UMAP.
//!
//! Columns are taken as they are, so the caller standardises them. A value that is absent or not finite is
//! read as its column's mean.

mod graph;
mod layout;

use nalgebra::{DMatrix, SymmetricEigen};

/// A bound on the eigenvalue iteration, which needs two or three steps for each column.
const MAX_EIGEN_STEPS: usize = 100_000;
/// Points that are transposed at a time: few enough to stay in the processor's cache.
const BLOCK: usize = 128;
/// Fewer rows have no neighbourhoods to keep, and PCA places them exactly.
const MIN_UMAP_ROWS: usize = 4;

/// Each row along the two directions of most variance (Pearson 1901).
///
/// The largest weight of each direction is positive, so the picture is never mirrored between runs.
pub fn pca(rows: &[Vec<f64>]) -> Vec<[f64; 2]> {
    principal_plane(&centred(rows))
}

/// Each row near the rows that are most like it, by UMAP (<https://arxiv.org/abs/1802.03426>).
///
/// The settings are umap-learn's defaults. All pairs of rows are compared, which suits a few thousand.
/// Distances between groups of points mean little.
pub fn umap(rows: &[Vec<f64>], seed: u64) -> Vec<[f64; 2]> {
    let points = centred(rows);
    let plane = principal_plane(&points);
    if rows.len() < MIN_UMAP_ROWS || plane.iter().all(|place| place[0] == 0.0) {
        return plane;
    }
    let edges = graph::fuzzy_neighbours(&points);
    layout::optimise(&graph::spectral_places(&edges, &plane), &edges, seed)
}

/// A matrix with a column for each row, less the mean of the rows.
fn centred(rows: &[Vec<f64>]) -> DMatrix<f64> {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let (mut sums, mut counts) = (vec![0.0; width], vec![0.0; width]);
    for row in rows {
        for ((sum, count), &value) in sums.iter_mut().zip(&mut counts).zip(row) {
            *sum += if value.is_finite() { value } else { 0.0 };
            *count += if value.is_finite() { 1.0 } else { 0.0 };
        }
    }
    let means: Vec<f64> = sums.iter().zip(counts).map(|(sum, count)| sum / count).collect();
    let mut values = Vec::with_capacity(width * rows.len());
    for row in rows {
        let offsets = row.iter().zip(&means).map(|(value, mean)| value - mean);
        values.extend(offsets.map(|offset| if offset.is_finite() { offset } else { 0.0 }));
        values.resize(values.len() + width - row.len(), 0.0);
    }
    DMatrix::from_vec(width, rows.len(), values)
}

fn principal_plane(points: &DMatrix<f64>) -> Vec<[f64; 2]> {
    let mut plane = vec![[0.0; 2]; points.ncols()];
    if points.is_empty() {
        return plane;
    }
    let scatter = scatter(points);
    if scatter.iter().any(|value| !value.is_finite()) {
        return plane;
    }
    let Some(eigen) = SymmetricEigen::try_new(scatter, f64::EPSILON, MAX_EIGEN_STEPS) else { return plane };
    let mut order: Vec<usize> = (0..points.nrows()).collect();
    order.sort_by(|&a, &b| eigen.eigenvalues[b].total_cmp(&eigen.eigenvalues[a]));
    for (axis, &index) in order.iter().take(2).enumerate() {
        let direction = eigen.eigenvectors.column(index);
        let sign = direction[direction.iamax()].signum();
        for (place, point) in plane.iter_mut().zip(points.column_iter()) {
            place[axis] = sign * point.dot(&direction);
        }
    }
    plane
}

/// The covariance matrix, times the number of points.
fn scatter(points: &DMatrix<f64>) -> DMatrix<f64> {
    let mut scatter = DMatrix::zeros(points.nrows(), points.nrows());
    for first in (0..points.ncols()).step_by(BLOCK) {
        let block = points.columns(first, BLOCK.min(points.ncols() - first));
        scatter.gemm(1.0, &block, &block.transpose(), 1.0);
    }
    scatter
}
