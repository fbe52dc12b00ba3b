//! Forests made by hand.

use doorstep_core::columns::{ABSENT, Column, Group};
use doorstep_core::forest::Node::{self, AbsentHigh, AbsentLow, Leaf};
use doorstep_core::forest::{Forest, ForestError, SCORE_STEPS, Tally, Threshold, Trees};
use doorstep_core::{FileError, Learned, Model};

use crate::check::TINY_MODEL_FILE;

const COLUMNS: [Column; 2] =
    [Column { name: "a", group: Group::Shape }, Column { name: "b", group: Group::Map }];
const LOW: [f32; 2] = [1.0, 0.0];
const HIGH: [f32; 2] = [0.0, 1.0];

fn trees(features: &[&str], nodes: &[Node], weights: &[u8]) -> Trees {
    Trees {
        features: features.iter().map(|&name| name.into()).collect(),
        nodes: nodes.into(),
        weights: weights.into(),
    }
}

fn stump(features: &[&str], split: Node) -> Forest<2> {
    Forest::new(&trees(features, &[split, Leaf, Leaf], &[9, 0, 0, 9]), Tally::Shares, &COLUMNS).unwrap()
}

fn ten() -> Threshold {
    Threshold::near(10.0)
}

#[test]
fn value_up_to_the_threshold_goes_low() {
    let forest = stump(&["a"], AbsentHigh(0, ten()));
    let found = [f32::NEG_INFINITY, 10.0, 10.001, f32::INFINITY].map(|a| forest.probabilities(&[a, 0.0]));
    assert_eq!(found, [LOW, LOW, HIGH, HIGH]);
}

#[test]
fn absent_value_goes_where_the_split_says_and_is_not_zero() {
    assert_eq!(stump(&["a"], AbsentHigh(0, ten())).probabilities(&[ABSENT, 0.0]), HIGH);
    assert_eq!(stump(&["a"], AbsentLow(0, Threshold::near(-10.0))).probabilities(&[ABSENT, 0.0]), LOW);
}

#[test]
fn features_are_found_by_name_in_any_order() {
    for forest in [stump(&["a", "b"], AbsentLow(1, ten())), stump(&["b", "a"], AbsentLow(0, ten()))] {
        assert_eq!([[0.0, 20.0], [20.0, 0.0]].map(|row| forest.probabilities(&row)), [HIGH, LOW]);
    }
}

#[test]
fn every_tree_has_one_vote_whatever_their_number_and_depth() {
    for count in 1..20_u8 {
        let (mut nodes, mut weights) = (Vec::new(), Vec::new());
        for depth in 0..count {
            // A chain of splits whose last leaf alone holds the second class.
            nodes.extend([AbsentLow(0, ten()), Leaf].repeat(depth.into()).into_iter().chain([Leaf]));
            weights.extend([255, 0].repeat(depth.into()).into_iter().chain([0, 255]));
        }
        let forest = Forest::<2>::new(&trees(&["a"], &nodes, &weights), Tally::Shares, &COLUMNS).unwrap();
        assert_eq!(forest.probabilities(&[20.0, 0.0]), HIGH);
        assert!((forest.probabilities(&[0.0, 0.0])[1] - 1.0 / f32::from(count)).abs() < 1e-6);
    }
}

#[test]
fn malformed_trees_are_refused() {
    let split = AbsentLow(0, ten());
    for (fault, stored) in [
        ("no tree", trees(&["a"], &[], &[])),
        ("a missing child", trees(&["a"], &[split, Leaf], &[1, 1])),
        ("only splits", trees(&["a"], &[split; 5], &[])),
        ("an unnamed feature", trees(&["a"], &[AbsentLow(1, ten()), Leaf, Leaf], &[1; 4])),
        ("too few weights", trees(&["a"], &[split, Leaf, Leaf], &[1; 3])),
        ("weights for another leaf", trees(&["a"], &[split, Leaf, Leaf], &[1; 6])),
        ("a leaf with no weight", trees(&["a"], &[split, Leaf, Leaf], &[1, 1, 0, 0])),
    ] {
        assert_eq!(
            Forest::<2>::new(&stored, Tally::Shares, &COLUMNS).err(),
            Some(ForestError::Malformed),
            "{fault}"
        );
    }
}

#[test]
fn trees_for_another_number_of_classes_are_refused() {
    let four_classes = trees(&["a"], &[AbsentLow(0, ten()), Leaf, Leaf], &[1; 8]);
    assert_eq!(Forest::<3>::new(&four_classes, Tally::Shares, &COLUMNS).err(), Some(ForestError::Malformed));
}

#[test]
fn model_that_names_an_unknown_feature_is_refused() {
    let stops = trees(&["b"], &[Leaf], &[1; 3]);
    let file = Learned { stops, ..Learned::from_bytes(TINY_MODEL_FILE).unwrap() }.to_bytes();
    assert_eq!(Model::from_bytes(&file).err(), Some(FileError::UnknownFeature("b".into())));
}

#[test]
fn scores_add_up_over_the_trees_as_logarithms_of_odds() {
    let half = (SCORE_STEPS / 2.0) as u8;
    let stored = trees(&["a"], &[Leaf, Leaf], &[100 + half, 100, 7 + half, 7]);
    let [first, second] =
        Forest::<2>::new(&stored, Tally::Scores, &COLUMNS).unwrap().probabilities(&[0.0, 0.0]);
    assert!((first / second - std::f32::consts::E).abs() < 1e-4 && (first + second - 1.0).abs() < 1e-6);
}

#[test]
fn model_with_too_few_costs_or_a_wild_one_is_refused() {
    let whole = Learned::from_bytes(TINY_MODEL_FILE).unwrap();
    let (mut short, mut wild) = (whole.clone(), whole.clone());
    short.costs.weights.pop();
    wild.costs.weights[3] = f32::NAN;
    assert!(Model::from_bytes(&whole.to_bytes()).is_ok());
    for learned in [short, wild] {
        assert!(matches!(Model::from_bytes(&learned.to_bytes()), Err(FileError::Damaged { .. })));
    }
}
