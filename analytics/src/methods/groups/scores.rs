//! How good a grouping is, and how alike two groupings are.

use std::collections::BTreeMap;

/// The adjusted Rand index (Hubert and Arabie 1985): 1 for the same grouping, about 0 by chance.
pub fn adjusted_rand(one: &[usize], other: &[usize]) -> f64 {
    let both = || one.iter().zip(other);
    let all = pairs_alike(both().map(|_| ()));
    let in_one = pairs_alike(both().map(|(group, _)| group));
    let in_other = pairs_alike(both().map(|(_, group)| group));
    let by_chance = in_one * in_other / all.max(1.0);
    let room = f64::midpoint(in_one, in_other) - by_chance;
    if room > 0.0 { (pairs_alike(both()) - by_chance) / room } else { 1.0 }
}

fn pairs_alike<T: Ord>(labels: impl Iterator<Item = T>) -> f64 {
    let mut seen = BTreeMap::new();
    let mut pairs = 0.0;
    for label in labels {
        let earlier = seen.entry(label).or_insert(0.0);
        pairs += *earlier;
        *earlier += 1.0;
    }
    pairs
}

/// The mean silhouette (Rousseeuw 1987), given the distance between two rows by their numbers.
pub fn silhouette(of_row: &[usize], distance: impl Fn(usize, usize) -> f64) -> f64 {
    let count = of_row.iter().max().map_or(0, |last| last + 1);
    let mut sizes = vec![0.0; count];
    let mut sums = vec![vec![0.0; count]; of_row.len()];
    for (row, group) in of_row.iter().enumerate() {
        sizes[*group] += 1.0;
        for earlier in 0..row {
            let between = distance(row, earlier);
            sums[row][of_row[earlier]] += between;
            sums[earlier][*group] += between;
        }
    }
    let widths = of_row.iter().zip(&sums).map(|(own, sums)| {
        let within = sums[*own] / (sizes[*own] - 1.0);
        let others = (0..count).filter(|group| group != own && sizes[*group] > 0.0);
        let outside = others.map(|group| sums[group] / sizes[group]).fold(f64::INFINITY, f64::min);
        (outside - within) / outside.max(within)
    });
    // A row that is alone in its group has no width, and counts as 0.
    widths.filter(|width| width.is_finite()).sum::<f64>() / of_row.len().max(1) as f64
}
