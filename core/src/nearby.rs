//! Finds the boxes near a place, in a packed Hilbert R-tree.

use static_aabb2d_index::{StaticAABB2DIndex, StaticAABB2DIndexBuilder};

use crate::place::Metres;

/// The children of a node. Our questions are about a small part of a map, so few are quicker.
const FAN_OUT: usize = 8;

#[derive(Debug)]
pub(crate) struct Nearby(StaticAABB2DIndex<f32>);

impl Nearby {
    /// From each box's south-west and north-east corner. `None` if one is not a number.
    pub fn new(boxes: &mut dyn ExactSizeIterator<Item = [Metres; 2]>) -> Option<Self> {
        let mut tree = StaticAABB2DIndexBuilder::new_with_node_size(boxes.len(), FAN_OUT);
        for [least, most] in boxes {
            tree.add(least.x, least.y, most.x, most.y);
        }
        tree.build().ok().map(Self)
    }

    /// The numbers of the boxes that come within `reach_m` on both axes, in no order.
    pub fn within(&self, at: Metres, reach_m: f32) -> impl Iterator<Item = usize> {
        self.0.query_iter(at.x - reach_m, at.y - reach_m, at.x + reach_m, at.y + reach_m)
    }
}
