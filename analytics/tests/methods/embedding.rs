//! PCA finds the widest directions, and UMAP keeps groups together.

use doorstep_analytics::methods::embedding::{pca, umap};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Rows of 30 columns. Row `n` is of group `n % groups`.
fn blobs(count: usize, groups: usize) -> Vec<Vec<f64>> {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut value = |raised: bool| 2.0 * f64::from(raised) + rng.random::<f64>();
    (0..count).map(|row| (0..30).map(|column| value(column % groups == row % groups)).collect()).collect()
}

#[test]
fn pca_gives_the_widest_direction_first_with_a_fixed_sign() {
    let rows = [[1.0, 7.0, 3.0], [1.0, 7.0, -3.0], [2.0, 7.0, 0.0], [0.0, f64::NAN, 0.0]].map(Vec::from);
    let expected = [[3.0, 0.0], [-3.0, 0.0], [0.0, 1.0], [0.0, -1.0]];
    for (found, expected) in pca(&rows).as_flattened().iter().zip(expected.as_flattened()) {
        assert!((found - expected).abs() < 1e-9);
    }
}

#[test]
fn umap_puts_each_row_beside_one_of_its_group() {
    let places = umap(&blobs(120, 6), 1);
    for (row, [x, y]) in places.iter().enumerate() {
        let distance = |other: usize| (places[other][0] - x).hypot(places[other][1] - y);
        let others = (0..places.len()).filter(|&other| other != row);
        assert_eq!(others.min_by(|&a, &b| distance(a).total_cmp(&distance(b))).unwrap() % 6, row % 6);
    }
}

#[test]
fn umap_follows_its_seed() {
    let rows = blobs(12, 2);
    assert_eq!(umap(&rows, 1), umap(&rows, 1));
    assert_ne!(umap(&rows, 1), umap(&rows, 2));
}

#[test]
fn tiny_constant_and_broken_rows_get_finite_places() {
    let ragged = vec![vec![1.0], vec![], vec![f64::NAN, 2.0], vec![3.0, f64::INFINITY], vec![0.0, 1.0]];
    let line = (0..6).map(|value| vec![f64::from(value)]).collect();
    let huge = (0..6).map(|value| vec![f64::from(value) * 1e300, 1.0]).collect();
    let twins = (0..40).map(|row| vec![f64::from(row % 2), 0.0]).collect();
    let constant = vec![vec![1.0; 30]; 8];
    for rows in [vec![], vec![vec![]; 5], blobs(1, 1), blobs(5, 2), constant, ragged, line, huge, twins] {
        for places in [pca(&rows), umap(&rows, 0)] {
            assert_eq!(places.len(), rows.len());
            assert!(places.as_flattened().iter().all(|value| value.is_finite()), "{rows:?}");
        }
    }
}
