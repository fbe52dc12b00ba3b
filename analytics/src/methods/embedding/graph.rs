//! UMAP's weighted graph of nearest neighbours, and the first layout that follows from it.

use std::collections::BTreeMap;

use nalgebra::{DMatrix, DVector};

/// umap-learn's `n_neighbors`, which counts the point itself.
const NEIGHBOURS: usize = 15;
/// Halvings in the search for a point's bandwidth.
const BISECTIONS: usize = 30;
/// Steps of power iteration. The layout only starts from the result, so it need not be exact.
const SPECTRAL_STEPS: usize = 200;

/// Two neighbours. Each edge is listed in both directions.
pub struct Edge {
    pub from: usize,
    pub to: usize,
    /// From 0 to 1.
    pub weight: f64,
}

/// The fuzzy union of all neighbourhoods. Each column of `points` is a point.
pub fn fuzzy_neighbours(points: &DMatrix<f64>) -> Vec<Edge> {
    let points: Vec<&[f64]> = points.as_slice().chunks(points.nrows()).collect();
    let mut weights = BTreeMap::new();
    for from in 0..points.len() {
        let (distances, neighbours): (Vec<f64>, Vec<usize>) = nearest(&points, from).into_iter().unzip();
        for (to, membership) in neighbours.into_iter().zip(memberships(&distances)) {
            for pair in [(from, to), (to, from)] {
                let weight = weights.entry(pair).or_insert(0.0);
                *weight += membership - *weight * membership;
            }
        }
    }
    weights.into_iter().map(|((from, to), weight)| Edge { from, to, weight }).collect()
}

/// The distance and index of the neighbours of point `from`.
fn nearest(points: &[&[f64]], from: usize) -> Vec<(f64, usize)> {
    let squared = |to: usize| points[from].iter().zip(points[to]).map(|(a, b)| (a - b) * (a - b)).sum();
    let mut others: Vec<(f64, usize)> =
        (0..points.len()).filter(|&to| to != from).map(|to| (squared(to), to)).collect();
    if others.len() >= NEIGHBOURS {
        others.select_nth_unstable_by(NEIGHBOURS - 1, |a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    }
    others.iter().take(NEIGHBOURS - 1).map(|&(squared, to)| (squared.sqrt(), to)).collect()
}

/// Weights that are 1 for the nearest neighbour, and fall so that they sum to log₂ of the neighbourhood's size.
fn memberships(distances: &[f64]) -> Vec<f64> {
    let nearest =
        distances.iter().copied().filter(|&distance| distance > 0.0).reduce(f64::min).unwrap_or(0.0);
    let weights = |bandwidth: f64| {
        distances.iter().map(move |distance| (-(distance - nearest).max(0.0) / bandwidth).exp())
    };
    let target = ((distances.len() + 1) as f64).log2();
    // At four times the furthest distance each weight is over 0.77, which is too much for any neighbourhood.
    let (mut low, mut high) = (0.0, 4.0 * distances.iter().copied().fold(f64::MIN_POSITIVE, f64::max));
    for _ in 0..BISECTIONS {
        let middle = f64::midpoint(low, high);
        if weights(middle).sum::<f64>() > target {
            high = middle;
        } else {
            low = middle;
        }
    }
    weights(high).collect()
}

/// The two smoothest eigenvectors of the graph's normalised Laplacian (Belkin and Niyogi 2003).
///
/// The iteration starts from `plane`, so parts of the graph that no edge joins keep their places in it.
pub fn spectral_places(edges: &[Edge], plane: &[[f64; 2]]) -> Vec<[f64; 2]> {
    let mut degrees = vec![0.0; plane.len()];
    for edge in edges {
        degrees[edge.from] += edge.weight;
    }
    let weights: Vec<f64> =
        edges.iter().map(|edge| edge.weight / (degrees[edge.from] * degrees[edge.to]).sqrt()).collect();
    let mut found = vec![DVector::from_vec(degrees).map(f64::sqrt).normalize()];
    for axis in 0..2 {
        let mut vector = DVector::from_iterator(plane.len(), plane.iter().map(|place| place[axis]));
        for _ in 0..SPECTRAL_STEPS {
            let mut next = vector.clone();
            let (sums, values) = (next.as_mut_slice(), vector.as_slice());
            for (edge, weight) in edges.iter().zip(&weights) {
                sums[edge.from] += weight * values[edge.to];
            }
            for earlier in &found {
                next.axpy(-next.dot(earlier), earlier, 1.0);
            }
            vector = next.try_normalize(0.0).unwrap_or(next);
        }
        found.push(vector);
    }
    found[1].iter().zip(&found[2]).map(|(&x, &y)| [x, y]).collect()
}
