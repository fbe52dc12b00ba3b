//! Planted outliers are found with their reason, and a long tail is left alone.

use doorstep_analytics::methods::isolation::Forest;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rand_distr::{Distribution, LogNormal};

const MEDIANS: [f64; 5] = [240.0, 2000.0, 600.0, 5.0, 90.0];
const SIGMAS: [f64; 5] = [0.8, 0.5, 0.4, 0.25, 1.0];

fn orders(count: usize, seed: u64) -> Vec<Vec<f64>> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let columns = [0, 1, 2, 3, 4].map(|column| LogNormal::new(MEDIANS[column].ln(), SIGMAS[column]).unwrap());
    (0..count).map(|_| columns.iter().map(|column| column.sample(&mut rng)).collect()).collect()
}

fn flagged(forest: &Forest, rows: &[Vec<f64>]) -> f64 {
    rows.iter().filter(|row| forest.oddity(row).is_some()).count() as f64 / rows.len() as f64
}

#[test]
fn clean_skewed_rows_are_seldom_flagged() {
    let fresh = orders(5000, 99);
    for (size, most) in [(100, 0.01), (500, 0.005), (5000, 0.005)] {
        let share = |seed| flagged(&Forest::fit(&orders(size, seed), seed).unwrap(), &fresh);
        let mean = (0..5).map(share).sum::<f64>() / 5.0;
        assert!(mean < most, "{mean} after {size} rows");
    }
}

#[test]
fn planted_outliers_are_found_with_their_column() {
    let mut rows = orders(3000, 1);
    for (index, row) in rows.iter_mut().take(50).enumerate() {
        row[index % 5] = MEDIANS[index % 5] * (4.5 * SIGMAS[index % 5]).exp();
    }
    let forest = Forest::fit(&rows, 1).unwrap();
    for (index, row) in rows.iter().take(50).enumerate() {
        let oddity = forest.oddity(row).unwrap();
        assert_eq!(oddity.column, index % 5);
        assert!((oddity.usual / MEDIANS[index % 5] - 1.0).abs() < 0.1);
        assert!(oddity.score > forest.score(&MEDIANS) + 0.1);
    }
    assert_eq!(forest.oddity(&rows[0]), Forest::fit(&rows, 1).unwrap().oddity(&rows[0]));
}

#[test]
fn an_absent_value_neither_makes_nor_hides_an_oddity() {
    let mut rows = orders(2000, 2);
    for row in rows.iter_mut().skip(400) {
        row[1] = f64::NAN;
    }
    let forest = Forest::fit(&rows, 2).unwrap();
    assert!(flagged(&forest, &rows) < 0.005);
    assert!(forest.score(&[f64::NAN; 5]) <= forest.score(&MEDIANS));
    assert_eq!(forest.oddity(&[f64::NAN, f64::INFINITY]), None);
    assert_eq!(forest.oddity(&[3e4, f64::NAN, 600.0, 5.0, 90.0]).unwrap().column, 0);
}

#[test]
fn a_second_kind_of_row_is_not_odd() {
    let mut rows = orders(2000, 3);
    for (index, row) in rows.iter_mut().enumerate() {
        row[3] = f64::from(index % 15 == 0);
    }
    assert!(flagged(&Forest::fit(&rows, 3).unwrap(), &rows) < 0.005);
}

#[test]
fn tiny_constant_and_broken_samples_flag_nothing() {
    assert!(Forest::fit(&orders(29, 0), 0).is_none());
    for row in [vec![], vec![1.0, 2.0], vec![f64::NAN, f64::MAX]] {
        let forest = Forest::fit(&vec![row.clone(); 30], 0).unwrap();
        assert!((forest.score(&row) - 0.5).abs() < 1e-9);
        assert_eq!(forest.oddity(&row), None);
    }
}
