//! Collects what matters in one area of an extract, in two passes that assume no order in the file.
//!
//! The first pass keeps the nodes in the area. The second keeps the ways that touch those nodes.
//! Nothing else of the extract is held but its few food multipolygons, which have no position
//! until their ways are read.

use std::collections::{BTreeMap, BTreeSet};

use doorstep_core::LatLon;
use doorstep_core::map::{Bounds, StreetKind};
use osmpbf::{Element, PrimitiveBlock, RelMemberType, Relation};

use crate::pbf::Extract;
use crate::tags::{Outlet, Tags};
use crate::{BuildError, bbox};

/// A stop at the edge of the cover must still see the restaurant across the road.
const MARGIN_M: f64 = 200.0;

/// The share of the work that is the first pass, which decodes every block.
const FIRST_PASS: f64 = 0.65;

/// The cover and its margin. Everything is in the order of its identity, whatever the file's order.
pub(crate) struct Area {
    pub cover: Bounds,
    pub nodes: Nodes,
    pub signals: Vec<[i32; 2]>,
    pub food_nodes: BTreeMap<i64, Outlet>,
    pub multipolygons: BTreeMap<i64, Multipolygon>,
    pub ways: BTreeMap<i64, Way>,
}

/// Positions by identity. A sorted list, as a city has millions and this takes 16 bytes for each.
pub(crate) struct Nodes(Vec<(i64, [i32; 2])>);

impl Nodes {
    pub fn degrees_e7(&self, id: i64) -> Option<[i32; 2]> {
        self.0.binary_search_by_key(&id, |node| node.0).ok().map(|found| self.0[found].1)
    }

    pub fn place(&self, id: i64) -> Option<LatLon> {
        self.degrees_e7(id).map(LatLon::from_e7)
    }
}

/// A street, a food place, or a part of the outline of one. Some of its nodes may be unknown.
pub(crate) struct Way {
    pub nodes: Vec<i64>,
    pub street: Option<StreetKind>,
    pub name: Option<Box<str>>,
    pub outlet: Option<Outlet>,
}

pub(crate) struct Multipolygon {
    pub outlet: Outlet,
    pub outer_ways: Vec<i64>,
}

pub(crate) fn area(
    extract: &Extract,
    bbox: Option<Bounds>,
    progress: &(dyn Fn(f64) + Sync),
) -> Result<Area, BuildError> {
    let cut = |extract| match bbox {
        Some(bbox) => bbox::shared(bbox, extract).ok_or(BuildError::OutsideExtract { extract }),
        None => Ok(extract),
    };
    let wanted = extract.header_box.map(cut).transpose()?.or(bbox);
    let reach = wanted.map(|bounds| bbox::widened(bounds, MARGIN_M));

    let first_pass = |done| progress(done * FIRST_PASS);
    let blocks = extract.scan(&extract.blocks, first_pass, |block| Found::in_block(block, reach))?;
    let with_ways = extract.blocks.iter().zip(&blocks).filter(|(_, found)| found.has_ways);
    let with_ways: Vec<_> = with_ways.map(|(&offset, _)| offset).collect();
    let mut found = blocks.into_iter().fold(Found::default(), Found::with);
    let cover = cut(extract.header_box.or(found.extent).ok_or(BuildError::NoStreets)?)?;
    found.nodes.sort_unstable();
    let nodes = Nodes(found.nodes);

    let outers = found.multipolygons.values().flat_map(|relation| &relation.outer_ways).copied().collect();
    let second_pass = |done| progress(FIRST_PASS + done * (0.99 - FIRST_PASS));
    let ways = extract.scan(&with_ways, second_pass, |block| ways_in_block(block, &nodes, &outers))?;
    Ok(Area {
        cover,
        nodes,
        signals: found.signals,
        food_nodes: found.food_nodes,
        multipolygons: found.multipolygons,
        ways: ways.into_iter().flatten().collect(),
    })
}

/// The yield of the first pass.
#[derive(Default)]
struct Found {
    /// Of all nodes, kept or not.
    extent: Option<Bounds>,
    nodes: Vec<(i64, [i32; 2])>,
    signals: Vec<[i32; 2]>,
    food_nodes: BTreeMap<i64, Outlet>,
    multipolygons: BTreeMap<i64, Multipolygon>,
    has_ways: bool,
}

impl Found {
    fn in_block(block: &PrimitiveBlock, reach: Option<Bounds>) -> Self {
        let mut found = Self::default();
        block.for_each_element(|element| match element {
            Element::Node(node) => {
                found.add_node(node.id(), LatLon::new(node.lat(), node.lon()), node.tags(), reach);
            }
            Element::DenseNode(node) => {
                found.add_node(node.id(), LatLon::new(node.lat(), node.lon()), node.tags(), reach);
            }
            Element::Way(_) => found.has_ways = true,
            Element::Relation(relation) => {
                found.multipolygons.extend(food_multipolygon(&relation).map(|food| (relation.id(), food)));
            }
        });
        found
    }

    fn add_node<'a>(
        &mut self,
        id: i64,
        place: LatLon,
        tags: impl Iterator<Item = (&'a str, &'a str)>,
        reach: Option<Bounds>,
    ) {
        if !place.is_on_earth() {
            return;
        }
        // osmpbf's scaling leaves 60° as 60.00000000000001, which would fall outside a cover that ends there.
        let place = LatLon::from_e7(place.to_e7());
        self.extend_to(Bounds { south_west: place, north_east: place });
        if reach.is_some_and(|reach| !reach.contains(place)) {
            return;
        }
        self.nodes.push((id, place.to_e7()));
        let tags: Tags = tags.collect();
        self.signals.extend(tags.is_signal().then(|| place.to_e7()));
        self.food_nodes.extend(tags.outlet().map(|outlet| (id, outlet)));
    }

    fn extend_to(&mut self, bounds: Bounds) {
        self.extent = Some(self.extent.map_or(bounds, |extent| bbox::joined(extent, bounds)));
    }

    fn with(mut self, other: Self) -> Self {
        if let Some(extent) = other.extent {
            self.extend_to(extent);
        }
        self.nodes.extend(other.nodes);
        self.signals.extend(other.signals);
        self.food_nodes.extend(other.food_nodes);
        self.multipolygons.extend(other.multipolygons);
        self
    }
}

fn food_multipolygon(relation: &Relation) -> Option<Multipolygon> {
    let tags: Tags = relation.tags().collect();
    let outlet = tags.outlet().filter(|_| tags.is_multipolygon())?;
    // Older multipolygons leave the role of an outer way empty.
    let outer = relation.members().filter(|member| {
        member.member_type == RelMemberType::Way && matches!(member.role(), Ok("outer" | ""))
    });
    Some(Multipolygon { outlet, outer_ways: outer.map(|member| member.member_id).collect() })
}

fn ways_in_block(block: &PrimitiveBlock, nodes: &Nodes, outers: &BTreeSet<i64>) -> Vec<(i64, Way)> {
    let keep = |way: osmpbf::Way| {
        let tags: Tags = way.tags().collect();
        let (street, outlet) = (tags.street(), tags.outlet());
        let matters = street.is_some() || outlet.is_some() || outers.contains(&way.id());
        (matters && way.refs().any(|id| nodes.degrees_e7(id).is_some())).then(|| {
            (way.id(), Way { nodes: way.refs().collect(), street, name: tags.name().map(Box::from), outlet })
        })
    };
    block.groups().flat_map(|group| group.ways()).filter_map(keep).collect()
}
