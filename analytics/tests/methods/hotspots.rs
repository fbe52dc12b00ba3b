//! Hotspots are those of DBSCAN's definition, heaviest first.

use doorstep_analytics::methods::hotspots::find;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

#[test]
fn one_busy_restaurant_outweighs_a_street_of_quiet_ones() {
    let street = (0..4).map(|door| ([f64::from(door) * 50.0, 0.0], 4.0));
    let points: Vec<_> = street.chain([([900.0, 0.0], 30.0), ([-900.0, 0.0], 9.0)]).collect();
    assert_eq!(find(&points, 50.0, 10.0), [Some(1), Some(1), Some(1), Some(1), Some(0), None]);
}

#[test]
fn hotspots_follow_the_definition() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let points: Vec<([f64; 2], f64)> = (0..500)
        .map(|_| ([(); 2].map(|()| random.random_range(-500.0..500.0)), random.random_range(0.0..4.0)))
        .collect();
    let found = find(&points, 50.0, 10.0);
    let is_near = |one: [f64; 2], other: [f64; 2]| (one[0] - other[0]).hypot(one[1] - other[1]) <= 50.0;
    let near: Vec<Vec<usize>> = points
        .iter()
        .map(|point| (0..500).filter(|other| is_near(point.0, points[*other].0)).collect())
        .collect();
    let is_core = |point: &usize| near[*point].iter().map(|other| points[*other].1).sum::<f64>() >= 10.0;
    for (point, hotspot) in found.iter().enumerate() {
        let of_cores: Vec<_> = near[point].iter().copied().filter(is_core).map(|core| found[core]).collect();
        assert_eq!(hotspot.is_some(), !of_cores.is_empty());
        assert!(hotspot.is_none() || of_cores.contains(hotspot));
        assert!(!is_core(&point) || of_cores.iter().all(|other| other == hotspot));
    }
    assert!(found.iter().flatten().max() > Some(&5));
}

#[test]
fn a_crowd_at_two_doors_is_two_hotspots() {
    let points: Vec<_> = (0..100_000).map(|pickup| ([f64::from(pickup % 2) * 60.0, 0.0], 1.0)).collect();
    let found = find(&points, 50.0, 10.0);
    assert!(found.chunks(2).all(|pair| pair == [Some(0), Some(1)]));
}

#[test]
fn broken_points_and_radii_are_in_no_hotspot() {
    let points = [
        ([f64::NAN, 0.0], 9.0),
        ([0.0, 0.0], f64::INFINITY),
        ([0.0, 0.0], -1.0),
        ([f64::MAX, f64::MIN], 9.0),
    ];
    for radius in [0.0, 50.0, f64::INFINITY] {
        assert_eq!(find(&points, radius, 5.0), [None, None, None, Some(0)]);
    }
    assert_eq!(find(&points, f64::NAN, 5.0), [None; 4]);
    assert_eq!(find(&[], 50.0, 5.0), []);
}
