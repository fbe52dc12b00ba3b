//! Makes labelled courier shifts on a real street graph. See `docs/simulator.md`.

mod accelerometer;
mod diary;
mod dice;
mod habits;
mod orders;
mod receiver;
mod ride;
mod shift;
mod stops;
mod streets;

use doorstep_core::map::{Map, StreetKind};
use doorstep_core::{FileError, Metres, Projection};
pub use habits::World;
pub use shift::Shift;

use crate::dice::Dice;
use crate::habits::{Habits, Vehicle};
use crate::orders::Outlet;
use crate::streets::Streets;

/// A courier parks no farther than this from a restaurant.
const MAX_KERB_M: f32 = 110.0;
/// A town needs this many restaurants by connected streets to keep a courier busy.
const MIN_OUTLETS: usize = 3;

/// Why shifts cannot be simulated on a map.
#[derive(Debug, thiserror::Error)]
pub enum CityError {
    /// Its streets cannot be read.
    #[error(transparent)]
    File(#[from] FileError),
    /// There is no work there.
    #[error(
        "the map has fewer than {MIN_OUTLETS} food places on connected streets: build it with a larger box"
    )]
    TooSmall,
}

/// A map, prepared for simulation.
pub struct City {
    projection: Projection,
    for_bikes: Network,
    for_cars: Network,
    world: World,
}

struct Network {
    streets: Streets,
    outlets: Vec<Outlet>,
}

impl City {
    /// Builds the street graphs.
    ///
    /// # Errors
    /// If the map has too few food places on connected streets.
    pub fn new(map: &Map) -> Result<Self, CityError> {
        let (places, all_streets) = (map.places(), map.streets()?);
        let projection = Projection::around(places.cover.centre());
        let network = |with_paths: bool| {
            let usable = all_streets.iter().filter(|street| with_paths || street.kind != StreetKind::Path);
            let streets = Streets::new(usable, places, &projection);
            let outlets = places.food.iter().map(|food| {
                let sum: Metres = food.shape.iter().map(|corner| projection.to_metres(corner)).sum();
                Outlet { at: sum / food.shape.len() as f32, kind: food.kind }
            });
            let by_a_street = |outlet: &Outlet| {
                let kerb = streets.nodes.get(streets.nearest(outlet.at));
                kerb.is_some_and(|kerb| (kerb.at - outlet.at).norm() <= MAX_KERB_M)
            };
            let outlets: Vec<_> = outlets.filter(by_a_street).collect();
            (outlets.len() >= MIN_OUTLETS).then_some(Network { streets, outlets }).ok_or(CityError::TooSmall)
        };
        Ok(Self { for_bikes: network(true)?, for_cars: network(false)?, projection, world: World::Usual })
    }

    /// The same city with the couriers of another world.
    #[must_use]
    pub fn inhabited_by(self, world: World) -> Self {
        Self { world, ..self }
    }

    /// A shift of a little over `hours`. The seed decides everything: courier, phone and orders.
    pub fn shift(&self, seed: u64, hours: f32) -> Shift {
        let mut dice = Dice::new(seed, 0);
        let habits = Habits::draw(self.world, &mut dice);
        let network = if habits.vehicle == Vehicle::Bike { &self.for_bikes } else { &self.for_cars };
        let seconds = (hours * 3600.0).max(1.0) as usize;
        let diary = orders::work(&network.streets, &network.outlets, &habits, seconds, &mut dice);
        Shift::record(diary, habits.vehicle, &self.projection, seed)
    }
}
