//! Nearness to the things on a map.

use super::content::{FoodPlace, Places, Points};
use crate::nearby::Nearby;
use crate::place::{LatLon, Metres, Projection, distance_to_segment};

/// An extract's box can take in land for which it has no data. Farther than this from every
/// junction, the lack of a restaurant on the map means nothing.
const MAPPED_WITHIN_M: f32 = 500.0;

/// Signals and junctions are sought this far out. In a town, a junction is usually found at the first try.
const SOUGHT_WITHIN_M: [f32; 2] = [40.0, 200.0];

#[derive(Debug)]
pub(super) struct Index {
    projection: Projection,
    shapes: Vec<Vec<Metres>>,
    food: Nearby,
    signals: Spots,
    junctions: Spots,
}

#[derive(Debug)]
struct Spots(Vec<Metres>, Nearby);

impl Index {
    /// `None` if a place is not on Earth or a food place has no shape.
    pub fn new(places: &Places) -> Option<Self> {
        if !(places.cover.south_west.is_on_earth() && places.cover.north_east.is_on_earth()) {
            return None;
        }
        let projection = Projection::around(places.cover.centre());
        let project = |points: &Points| -> Option<Vec<Metres>> {
            points.iter().map(|place| place.is_on_earth().then(|| projection.to_metres(place))).collect()
        };
        let spots = |points| {
            let spots = project(points)?;
            let tree = Nearby::new(&mut spots.iter().map(|&at| [at, at]))?;
            Some(Spots(spots, tree))
        };
        let shape = |food: &FoodPlace| project(&food.shape).filter(|shape| !shape.is_empty());
        let shapes: Vec<_> = places.food.iter().map(shape).collect::<Option<_>>()?;
        let boxed = |shape: &Vec<Metres>| {
            shape.iter().fold([shape[0]; 2], |[least, most], corner| [least.inf(corner), most.sup(corner)])
        };
        Some(Self {
            food: Nearby::new(&mut shapes.iter().map(boxed))?,
            signals: spots(&places.signals)?,
            junctions: spots(&places.junctions)?,
            shapes,
            projection,
        })
    }

    /// Any junction within reach will do, and `likely` is tried first.
    pub fn around<'a>(
        &'a self,
        places: &'a Places,
        place: LatLon,
        likely: Option<Metres>,
    ) -> Option<Surroundings<'a>> {
        let at = self.projection.to_metres(Some(place).filter(|&place| places.cover.contains(place))?);
        let is_near = |junction: &Metres| (junction - at).norm() <= MAPPED_WITHIN_M;
        let within = |reach_m| self.junctions.within(at, reach_m).find(is_near);
        let junction = likely
            .filter(is_near)
            .or_else(|| within(MAPPED_WITHIN_M / 4.0))
            .or_else(|| within(MAPPED_WITHIN_M))?;
        Some(Surroundings { index: self, places, at, junction })
    }
}

impl Spots {
    fn within(&self, at: Metres, reach_m: f32) -> impl Iterator<Item = Metres> {
        self.1.within(at, reach_m).map(|spot| self.0[spot])
    }

    fn nearest_m(&self, at: Metres) -> f32 {
        let nearest = |reach_m| {
            let squares = self.within(at, reach_m).map(|spot| (spot - at).norm_squared());
            Some(squares.fold(f32::INFINITY, f32::min).sqrt()).filter(|&metres| metres <= reach_m)
        };
        SOUGHT_WITHIN_M.into_iter().find_map(nearest).unwrap_or(SOUGHT_WITHIN_M[1])
    }
}

/// The map as seen from one place inside its cover.
#[derive(Clone, Copy, Debug)]
pub struct Surroundings<'a> {
    index: &'a Index,
    places: &'a Places,
    at: Metres,
    /// One that shows that the place is mapped.
    junction: Metres,
}

impl<'a> Surroundings<'a> {
    /// What [`Map::around`](super::Map::around) gives, and sooner if the place is near this one.
    pub(crate) fn moved_to(self, place: LatLon) -> Option<Self> {
        self.index.around(self.places, place, Some(self.junction))
    }

    pub(crate) fn distance_to(self, other: Self) -> f32 {
        (other.at - self.at).norm()
    }

    /// The distance to the nearest junction, or 200 m if it is more.
    pub fn junction_m(self) -> f32 {
        self.index.junctions.nearest_m(self.at)
    }

    /// The same for traffic signals, if the map has any.
    pub fn signal_m(self) -> Option<f32> {
        let signals = &self.index.signals;
        (!signals.0.is_empty()).then(|| signals.nearest_m(self.at))
    }

    /// The food places within `radius_m` and their distances, in no order.
    /// Inside an outline, the distance is zero.
    pub fn food_within(self, radius_m: f32) -> impl Iterator<Item = (&'a FoodPlace, f32)> {
        self.measured(self.index.food.within(self.at, radius_m), radius_m).map(move |near| self.named(near))
    }

    pub(crate) fn neighbourhood(self, radius_m: f32) -> Neighbourhood<'a> {
        let food = self.measured(self.index.food.within(self.at, radius_m), radius_m).collect();
        Neighbourhood { centre: self, food }
    }

    fn measured(
        self,
        food: impl Iterator<Item = usize>,
        radius_m: f32,
    ) -> impl Iterator<Item = (usize, f32)> {
        food.map(move |food| (food, distance_to_shape(self.at, &self.index.shapes[food])))
            .filter(move |&(_, metres)| metres <= radius_m)
    }

    fn named(self, (food, metres): (usize, f32)) -> (&'a FoodPlace, f32) {
        (&self.places.food[food], metres)
    }
}

/// The food places around a spot. To go through them is quicker than to ask the map about each spot near it.
pub(crate) struct Neighbourhood<'a> {
    centre: Surroundings<'a>,
    food: Vec<(usize, f32)>,
}

impl<'a> Neighbourhood<'a> {
    /// Each with its distance from the centre.
    pub fn food(&self) -> impl Iterator<Item = (&'a FoodPlace, f32)> {
        self.food.iter().map(|&near| self.centre.named(near))
    }

    /// What [`Surroundings::food_within`] gives for a circle that lies inside it.
    pub fn food_within(
        &self,
        spot: Surroundings<'a>,
        radius_m: f32,
    ) -> impl Iterator<Item = (&'a FoodPlace, f32)> {
        let farthest_m = radius_m + spot.distance_to(self.centre) + 0.01;
        let near = self.food.iter().filter(move |near| near.1 <= farthest_m).map(|near| near.0);
        spot.measured(near, radius_m).map(move |near| spot.named(near))
    }
}

/// A place is inside an outline if the way east from it crosses an odd number of sides.
fn distance_to_shape(at: Metres, shape: &[Metres]) -> f32 {
    if let [point] = shape {
        return (point - at).norm();
    }
    let (mut nearest_m, mut is_inside, mut from) = (f32::INFINITY, false, shape[shape.len() - 1]);
    for &to in shape {
        nearest_m = nearest_m.min(distance_to_segment(at, from, to));
        is_inside ^=
            (from.y > at.y) != (to.y > at.y) && ((to - from).perp(&(at - from)) > 0.0) == (to.y > from.y);
        from = to;
    }
    if is_inside && shape.len() > 2 { 0.0 } else { nearest_m }
}
