//! Moves the leaves of a fitted stop forest towards new rows.

use doorstep_core::Label;
use doorstep_core::columns::Column;
use doorstep_core::forest::{Node, Trees};

use super::Row;

const CLASSES: usize = Label::ALL.len();
/// What a leaf knew counts as much as this many new rows.
const OLD_ROWS: f32 = 5.0;

/// A share of the trees of `old`, each with its splits as they were and its leaves pulled by the
/// rows that reach them. The result names the features as `columns` does.
pub fn refit(old: &Trees, columns: &[Column], rows: &[Row], share: f32) -> Trees {
    let features: Vec<String> = columns.iter().map(|column| column.name.into()).collect();
    let renumbered = |feature: u8| {
        let name = &old.features[usize::from(feature)];
        features.iter().position(|column| column == name).unwrap_or_default() as u8
    };
    let mut nodes = old.nodes.iter().map(|&node| match node {
        Node::Leaf => Node::Leaf,
        Node::AbsentLow(feature, threshold) => Node::AbsentLow(renumbered(feature), threshold),
        Node::AbsentHigh(feature, threshold) => Node::AbsentHigh(renumbered(feature), threshold),
    });
    let mut leaves = old.weights.as_chunks::<CLASSES>().0.iter();
    // A tree has one more leaf than it has splits.
    let trees = 2 * leaves.len() - old.nodes.len();

    let mut new = Trees::default();
    for _ in 0..(trees as f32 * share).ceil() as usize {
        let mut unwritten = vec![rows.iter().collect::<Vec<_>>()];
        while let Some((arrived, node)) = unwritten.pop().and_then(|rows| Some((rows, nodes.next()?))) {
            new.nodes.push(node);
            let (feature, threshold, absent_is_high) = match node {
                Node::AbsentLow(feature, threshold) => (feature, threshold, false),
                Node::AbsentHigh(feature, threshold) => (feature, threshold, true),
                Node::Leaf => {
                    new.weights.extend(leaves.next().into_iter().flat_map(|&leaf| pulled(leaf, &arrived)));
                    continue;
                }
            };
            let (high, low) = arrived.into_iter().partition(|row| {
                let value = row.values[usize::from(feature)];
                if value.is_nan() { absent_is_high } else { value > threshold.get() }
            });
            unwritten.extend([high, low]);
        }
    }
    Trees { features, ..new }
}

fn pulled(leaf: [u8; CLASSES], rows: &[&Row]) -> [u8; CLASSES] {
    let whole: f32 = leaf.iter().copied().map(f32::from).sum();
    let mut counts = leaf.map(|weight| OLD_ROWS * f32::from(weight) / whole);
    for row in rows {
        counts[row.class] += row.weight;
    }
    let total: f32 = counts.iter().sum();
    counts.map(|count| (255.0 * count / total).round() as u8)
}
