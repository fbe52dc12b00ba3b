//! Makes labelled courier shifts on a real street graph. See `docs/simulator.md`.

mod accelerometer;
mod diary;
mod dice;
mod fleet;
mod habits;
mod haunts;
mod orders;
mod receiver;
mod record;
mod ride;
mod shift;
mod stops;
mod streets;
mod town;
mod world;

use doorstep_core::map::{Map, StreetKind};
use doorstep_core::{FileError, Projection, Time};
use doorstep_labels::Labels;
pub use fleet::{Market, Member};
pub use shift::SimulatedShift;
pub use world::{UnknownWorld, World};

use crate::accelerometer::Carrying;
use crate::dice::Dice;
use crate::habits::Habits;
use crate::haunts::{Haunts, Scout};
use crate::receiver::Phone;
use crate::town::Town;
use crate::world::Vehicle;

/// A town needs this many restaurants by connected streets to keep a courier busy.
const MIN_OUTLETS: usize = 3;
/// 2026-06-01T14:00:00Z. A courier's first shift is on one of the following thirty days.
const FIRST_START_S: f64 = 1_780_322_400.0;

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
    with_paths: Town,
    roads_only: Town,
    worlds: Vec<World>,
}

impl City {
    /// Builds the street graphs. The couriers are of the worlds that the bundled model learned from.
    ///
    /// # Errors
    /// If the map has too few food places on connected streets.
    pub fn new(map: &Map) -> Result<Self, CityError> {
        let (streets, projection) = (map.streets()?, Projection::around(map.places().cover.centre()));
        let town = |with_paths: bool| {
            let usable = streets.iter().filter(|street| with_paths || street.kind != StreetKind::Path);
            let town = Town::new(map, usable, &projection);
            (town.outlets.len() >= MIN_OUTLETS).then_some(town).ok_or(CityError::TooSmall)
        };
        Ok(Self {
            with_paths: town(true)?,
            roads_only: town(false)?,
            projection,
            worlds: World::LEARNED.into(),
        })
    }

    /// The same city with the couriers of these worlds. An empty list changes nothing.
    #[must_use]
    pub fn inhabited_by(self, worlds: &[World]) -> Self {
        if worlds.is_empty() { self } else { Self { worlds: worlds.into(), ..self } }
    }

    /// The seed decides everything: habits, phone and usual places. Conduct, receiver and the place of
    /// the phone each come from any of the city's worlds, so that none gives another away.
    pub fn courier(&self, seed: u64) -> Courier<'_> {
        let mut dice = Dice::new(seed, 0);
        let [world, receiver, carrying] = [(); 3].map(|()| dice.pick(&self.worlds));
        let habits = Habits::draw(world, &mut dice);
        let has_motor = matches!(habits.vehicle, Vehicle::Scooter | Vehicle::Car);
        let town = if has_motor { &self.roads_only } else { &self.with_paths };
        Courier {
            haunts: Scout { town, habits: &habits, dice: &mut dice }.haunts(),
            phone: Phone::draw(receiver, &mut dice),
            carrying: Carrying::draw(carrying, habits.vehicle, &mut dice),
            projection: self.projection,
            town,
            habits,
            world,
            seed,
        }
    }

    /// The first shift of the courier with this seed.
    pub fn shift(&self, seed: u64, hours: f32) -> SimulatedShift {
        self.courier(seed).shift(0, hours)
    }
}

/// Someone who works many shifts, with the same habits and phone.
pub struct Courier<'a> {
    town: &'a Town,
    projection: Projection,
    habits: Habits,
    haunts: Haunts,
    phone: Phone,
    carrying: Carrying,
    world: World,
    seed: u64,
}

impl Courier<'_> {
    /// The shift with this number, from zero, which lasts a little over `hours`. A later number is a
    /// later day.
    pub fn shift(&self, number: u16, hours: f32) -> SimulatedShift {
        let dice = |purpose: u64| Dice::new(self.seed, 1 + 3 * u64::from(number) + purpose);
        let seconds = (hours * 3600.0).max(1.0) as usize;
        let diary = orders::work(self.town, &self.habits, &self.haunts, seconds, &mut dice(0));
        let days_apart = 1 + (hours as u64 + 4) / 24;
        let day = self.seed % 30 + u64::from(number) * days_apart;
        let start = Time::from_unix_s(FIRST_START_S + (day * 86_400) as f64);
        let fixes = receiver::fixes(&diary.moments, &self.phone, start, &self.projection, &mut dice(1));
        let labels = Labels {
            courier: Some(format!("simulated-{:x}", self.seed)),
            world: Some(self.world.to_string()),
            simulated: true,
            checked: true,
            ..Labels::default()
        };
        SimulatedShift::new(diary, fixes, self.carrying, start, labels, dice(2))
    }
}
