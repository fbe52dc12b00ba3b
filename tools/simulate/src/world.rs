//! The worlds: families of couriers who differ in kind, not only in degree.
//!
//! Nobody knows what most couriers do at a door. A model that learns one guess takes it for a law,
//! so each world makes another guess, and a model is judged on worlds that it has not learned.

use std::fmt;
use std::str::FromStr;

use doorstep_core::gait::Gait;

/// A way of working, with its own kind of receiver and its own place for the phone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum World {
    /// Pickups at a counter indoors, hand-overs at the kerb or the door, waits on the vehicle.
    Counters,
    /// Pickups at a hatch outdoors, hand-overs in a hallway, waits on a bench in a square.
    Hatches,
    /// Pickups deep in a mall, hand-overs upstairs, waits indoors or at home.
    Towers,
    /// Couriers who pace outside restaurants, search for doors and stroll between orders. Some only walk.
    Pavements,
    /// Cars and scooters, long rides, drive-throughs and front doors.
    Suburbs,
    /// Any conduct at any stop, so that only place and order tell stops apart.
    Alike,
    /// Delivery-only kitchens that are on no map. The bundled model never learns from this world.
    Other,
}

impl World {
    /// The worlds that the bundled model learned from.
    pub const LEARNED: [Self; 6] =
        [Self::Counters, Self::Hatches, Self::Towers, Self::Pavements, Self::Suburbs, Self::Alike];

    fn name(self) -> &'static str {
        match self {
            Self::Counters => "counters",
            Self::Hatches => "hatches",
            Self::Towers => "towers",
            Self::Pavements => "pavements",
            Self::Suburbs => "suburbs",
            Self::Alike => "alike",
            Self::Other => "other",
        }
    }
}

impl fmt::Display for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A name that no world has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the worlds are {}", World::LEARNED.map(World::name).join(", "))]
pub struct UnknownWorld;

impl FromStr for World {
    type Err = UnknownWorld;

    fn from_str(name: &str) -> Result<Self, UnknownWorld> {
        Self::LEARNED.into_iter().find(|world| world.name().eq_ignore_ascii_case(name)).ok_or(UnknownWorld)
    }
}

/// What a courier does between halting and riding on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// Stays on the vehicle.
    Saddle,
    /// Gets off, and stands within a few steps.
    Kerb,
    /// Walks to the door, and stands outside.
    Door,
    /// Goes in, and stands there.
    Inside,
    /// Walks far into a mall or a block of flats.
    Deep,
    /// Goes in, comes out to wait, and goes in again.
    InAndOut,
    /// Rings, and takes the stairs or the lift.
    Upstairs,
    /// Tries other doors first.
    Search,
    /// Walks to and fro in front of the door.
    Pace,
    /// Wanders about nearby.
    Stroll,
}

/// Where a courier waits for an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// In front of a restaurant, or a few doors down.
    BesideRestaurant,
    /// An open place among the restaurants.
    Square,
    /// The courier's own home.
    Home,
    /// Any street, soon after the last hand-over.
    Roadside,
    /// Where the last hand-over was, without riding on.
    WithoutMoving,
}

/// What a courier travels by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vehicle {
    Bike,
    Scooter,
    Car,
    Feet,
}

impl Vehicle {
    /// The gait of someone who halts without getting off.
    pub fn at_rest(self) -> Gait {
        if self == Self::Feet { Gait::Standing } else { Gait::Halted }
    }
}

/// Some choices, each with its weight.
pub type Mix<T> = &'static [(f32, T)];

/// What is usual in one world. Each courier departs from it.
pub struct Customs {
    pub pickups: Mix<Manner>,
    pub hand_overs: Mix<Manner>,
    pub waits: Mix<Manner>,
    pub spots: Mix<Spot>,
    pub vehicles: Mix<Vehicle>,
    /// The range of a courier's median time at a restaurant. The two real records have 157 and 162.
    pub restaurant_s: [f32; 2],
    /// The same at a customer's. The records have 100 and 154.
    pub customer_s: [f32; 2],
    /// The range of the share of a courier's restaurants that the map lacks.
    pub unmapped: [f32; 2],
}

impl Customs {
    #[rustfmt::skip]
    pub fn of(world: World) -> Self {
        use Manner::{Deep, Door, InAndOut, Inside, Kerb, Pace, Saddle, Search, Stroll, Upstairs};
        use Spot::{BesideRestaurant, Home, WithoutMoving, Roadside, Square};
        use Vehicle::{Bike, Car, Feet, Scooter};
        const ANY_VISIT: Mix<Manner> = &[
            (0.3, Saddle), (1.0, Kerb), (3.0, Door), (4.0, Inside), (0.7, Deep), (0.7, InAndOut), (0.7, Upstairs),
            (0.5, Search), (1.0, Pace), (0.3, Stroll),
        ];
        let two_wheels = Self {
            pickups: ANY_VISIT,
            hand_overs: ANY_VISIT,
            waits: &[(2.0, Saddle), (2.0, Kerb), (3.0, Door), (3.0, Inside), (2.0, Pace), (1.0, Stroll)],
            spots: &[(3.0, BesideRestaurant), (3.0, Square), (1.0, Home), (3.0, Roadside), (0.4, WithoutMoving)],
            vehicles: &[(7.0, Bike), (2.5, Scooter), (0.5, Car)],
            restaurant_s: [100.0, 260.0],
            customer_s: [70.0, 200.0],
            unmapped: [0.02, 0.25],
        };
        match world {
            World::Counters => Self {
                pickups: &[(7.0, Inside), (1.5, InAndOut), (1.5, Door)],
                hand_overs: &[(0.4, Saddle), (2.5, Kerb), (5.0, Door), (2.0, Upstairs)],
                waits: &[(6.0, Saddle), (3.0, Kerb), (1.0, Door)],
                restaurant_s: [120.0, 380.0],
                customer_s: [40.0, 140.0],
                ..two_wheels
            },
            World::Hatches => Self {
                pickups: &[(5.0, Door), (2.0, Kerb), (3.0, Inside)],
                hand_overs: &[(5.0, Inside), (4.0, Door), (1.0, Kerb)],
                waits: &[(5.0, Door), (3.0, Kerb), (2.0, Saddle)],
                spots: &[(7.0, Square), (1.0, BesideRestaurant), (2.0, Roadside)],
                restaurant_s: [70.0, 200.0],
                ..two_wheels
            },
            World::Towers => Self {
                pickups: &[(7.0, Inside), (2.0, Deep), (1.0, Door)],
                hand_overs: &[(6.0, Upstairs), (1.5, Deep), (1.0, Search), (1.5, Door)],
                waits: &[(5.0, Inside), (1.0, Upstairs), (2.0, Kerb), (2.0, Saddle)],
                spots: &[(3.0, Home), (3.0, Square), (2.0, BesideRestaurant), (2.0, Roadside), (0.5, WithoutMoving)],
                customer_s: [100.0, 260.0],
                ..two_wheels
            },
            World::Pavements => Self {
                pickups: &[(3.0, InAndOut), (3.0, Pace), (4.0, Inside)],
                hand_overs: &[(3.0, Search), (2.0, Pace), (3.0, Door), (2.0, Inside)],
                waits: &[(4.0, Pace), (3.0, Stroll), (3.0, Kerb)],
                spots: &[(5.0, BesideRestaurant), (3.0, Square), (2.0, Roadside)],
                vehicles: &[(6.0, Bike), (1.0, Scooter), (3.0, Feet)],
                ..two_wheels
            },
            World::Suburbs => Self {
                pickups: &[(7.0, Inside), (0.6, Saddle), (1.0, InAndOut), (1.0, Door)],
                hand_overs: &[(7.0, Door), (1.0, Kerb), (1.0, Search), (1.0, Inside)],
                waits: &[(8.0, Saddle), (1.0, Kerb), (1.0, Inside)],
                spots: &[(5.0, Roadside), (2.0, Square), (1.0, Home), (1.0, BesideRestaurant), (1.0, WithoutMoving)],
                vehicles: &[(5.0, Car), (4.0, Scooter), (1.0, Bike)],
                customer_s: [50.0, 170.0],
                ..two_wheels
            },
            World::Alike => two_wheels,
            World::Other => Self {
                pickups: &[(6.0, Door), (3.0, Kerb)],
                hand_overs: &[(6.0, Upstairs), (3.0, Deep), (1.0, Inside)],
                waits: &[(5.0, Pace), (3.0, Door), (2.0, Stroll)],
                spots: &[(8.0, BesideRestaurant), (2.0, Square)],
                restaurant_s: [35.0, 70.0],
                customer_s: [200.0, 360.0],
                unmapped: [0.7, 0.95],
                ..two_wheels
            },
        }
    }
}
