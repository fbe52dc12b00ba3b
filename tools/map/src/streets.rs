//! Streets, and the junctions at which they meet.

use std::collections::BTreeMap;

use doorstep_core::map::{Street, StreetKind, StreetName};

use crate::gather::{Area, Way};

/// Every street with all of its points, so that streets which meet have one in common, and their names.
///
/// A way is broken where a node is unknown: joining its neighbours would invent a street.
pub(crate) fn lines(area: &Area) -> (Vec<Street>, Vec<StreetName>) {
    let (mut streets, mut names) = (Vec::new(), BTreeMap::<&str, Vec<u32>>::new());
    for (kind, way) in street_ways(area) {
        let places: Vec<_> = way.nodes.iter().map(|&id| area.nodes.place(id)).collect();
        for run in places.split(Option::is_none).filter(|run| run.len() > 1) {
            way.name.iter().for_each(|name| names.entry(name).or_default().push(streets.len() as u32));
            streets.push(Street { kind, line: run.iter().flatten().copied().collect() });
        }
    }
    (streets, names.into_iter().map(|(name, streets)| StreetName { name: name.into(), streets }).collect())
}

/// The nodes with three or more arms.
///
/// An arm is a distinct next node, so two ways drawn over each other make no junction. It counts
/// even if that node lies outside the extract.
pub(crate) fn junctions(area: &Area) -> Vec<[i32; 2]> {
    let steps = street_ways(area).flat_map(|(_, way)| way.nodes.windows(2)).filter(|step| step[0] != step[1]);
    let mut arms: Vec<_> = steps.flat_map(|step| [(step[0], step[1]), (step[1], step[0])]).collect();
    arms.sort_unstable();
    arms.dedup();
    let by_node = arms.chunk_by(|a, b| a.0 == b.0);
    by_node.filter(|arms| arms.len() >= 3).filter_map(|arms| area.nodes.degrees_e7(arms[0].0)).collect()
}

fn street_ways(area: &Area) -> impl Iterator<Item = (StreetKind, &Way)> {
    area.ways.values().filter_map(|way| Some((way.street?, way)))
}
