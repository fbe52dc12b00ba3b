//! The places of a map where a courier can stop.

use doorstep_core::map::{FoodKind, Map, OsmId, Street};
use doorstep_core::{Metres, Projection};

use crate::dice::Dice;
use crate::streets::Streets;

/// A courier parks no farther than this from a restaurant.
const MAX_KERB_M: f32 = 110.0;

/// A food place on the map.
#[derive(Clone, Copy)]
pub struct Outlet {
    pub id: OsmId,
    pub at: Metres,
    pub kind: FoodKind,
}

/// The streets that one kind of vehicle may use, and the food places beside them.
pub struct Town {
    pub streets: Streets,
    pub outlets: Vec<Outlet>,
}

impl Town {
    pub fn new<'a>(map: &Map, streets: impl Iterator<Item = &'a Street>, projection: &Projection) -> Self {
        let streets = Streets::new(streets, map.places(), projection);
        let outlets = map.places().food.iter().map(|food| {
            let sum: Metres = food.shape.iter().map(|corner| projection.to_metres(corner)).sum();
            Outlet { id: food.id, at: sum / food.shape.len() as f32, kind: food.kind }
        });
        let by_a_street = |outlet: &Outlet| {
            let kerb = streets.nodes.get(streets.nearest(outlet.at));
            kerb.is_some_and(|kerb| (kerb.at - outlet.at).norm() <= MAX_KERB_M)
        };
        Self { outlets: outlets.filter(by_a_street).collect(), streets }
    }

    /// The point of a street that is nearest to a place.
    pub fn kerb(&self, place: Metres) -> Metres {
        self.streets.nodes[self.streets.nearest(place)].at
    }

    /// A point of a street, anywhere in town.
    pub fn anywhere(&self, dice: &mut Dice) -> Metres {
        self.streets.nodes[dice.pick(&self.streets.reachable)].at
    }

    /// A place in a building beside the street nearest to `near`.
    pub fn address(&self, near: Metres, dice: &mut Dice) -> Metres {
        self.kerb(near) + dice.direction() * dice.scale(7.0, 40.0)
    }
}
