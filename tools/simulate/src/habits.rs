//! How one courier works, shift after shift. Each range holds what the two real records show
//! (see `docs/simulator.md`) and goes well beyond it, so that a model can lean on no one value.

use crate::dice::Dice;
use crate::world::{Customs, Manner, Mix, Spot, Vehicle, World};

/// Fields without a unit are probabilities.
pub struct Habits {
    pub vehicle: Vehicle,
    pub cruise_mps: f32,
    pub acceleration_mps2: f32,
    pub walk_mps: f32,
    /// Of halting at a signal.
    pub red_light: f32,
    pub red_light_s: f32,
    /// Of halting at a junction where the map has no signal.
    pub gives_way: f32,
    pub gives_way_s: f32,
    /// Halts for no reason that a map shows: a queue, a look at the phone.
    pub halts_per_km: f32,
    pub crawls_per_km: f32,
    /// Of taking a roundabout way.
    pub strays: f32,

    /// The usual time to lock up, and again to pack and unlock.
    pub locking_s: f32,
    pub parks_away_m: f32,
    /// Of leaving the street to ride up to the door.
    pub rides_to_the_door: f32,
    /// The phone stays in its holder during visits.
    pub leaves_phone: bool,
    /// Of walking about while waiting, each minute.
    pub restless: f32,
    pub pickups: Vec<(f32, Manner)>,
    pub hand_overs: Vec<(f32, Manner)>,
    pub waits: Vec<(f32, Manner)>,
    pub at_restaurant: Lengths,
    pub at_customer: Lengths,
    pub between_orders: Lengths,
    /// Of a hand-over at the kerb in 20 to 30 s.
    pub quick_hand_over: f32,

    /// The usual distance by air from a restaurant to its customer.
    pub trip_m: f32,
    /// A restaurant this far away is less than half as likely to send the next order.
    pub dispatch_m: f32,
    /// Of a customer living among the restaurants.
    pub central_customer: f32,
    pub regular_customer: f32,
    pub unmapped_restaurant: f32,
    /// Of a restaurant that is none of the courier's usual ones.
    pub new_restaurant: f32,
    /// How likely a café or a shop is to send orders, beside a restaurant.
    pub other_outlets: f32,
    /// How far the map puts a restaurant from its counter.
    pub map_error_m: f32,
    pub double_order: f32,
    pub stacked_order: f32,
    /// Of having to wait for the next order.
    pub idles: f32,
    pub spots: Vec<(f32, Spot)>,
    /// Of waiting at one of the courier's usual places.
    pub usual_spot: f32,
    /// Of an errand of the courier's own after a round.
    pub errand: f32,
}

/// A log-normal distribution of times.
#[derive(Clone, Copy)]
pub struct Lengths {
    pub median_s: f32,
    /// The standard deviation of the logarithm.
    pub spread: f32,
}

impl Habits {
    pub fn draw(world: World, dice: &mut Dice) -> Self {
        let customs = Customs::of(world);
        let vehicle = dice.weighted(customs.vehicles);
        let walk_mps = dice.between(1.0, 1.65);
        let (cruise_mps, parks_away_m, trip_m) = match vehicle {
            Vehicle::Bike => (dice.between(2.8, 7.5), dice.scale(1.0, 25.0), dice.scale(450.0, 2400.0)),
            Vehicle::Scooter => (dice.between(6.0, 11.0), dice.scale(2.0, 25.0), dice.scale(600.0, 2800.0)),
            Vehicle::Car => (dice.between(6.5, 13.0), dice.scale(6.0, 45.0), dice.scale(700.0, 3000.0)),
            Vehicle::Feet => (1.1 * walk_mps, 1.0, dice.scale(300.0, 800.0)),
        };
        let lengths = |dice: &mut Dice, [low, high]: [f32; 2], [narrow, wide]: [f32; 2]| Lengths {
            median_s: dice.scale(low, high),
            spread: dice.between(narrow, wide),
        };
        Self {
            vehicle,
            cruise_mps,
            walk_mps,
            parks_away_m,
            trip_m,
            acceleration_mps2: dice.scale(0.5, 3.0) * if vehicle == Vehicle::Bike { 0.8 } else { 1.3 },
            red_light: dice.between(0.1, 0.55),
            red_light_s: dice.between(35.0, 100.0),
            gives_way: dice.scale(0.004, 0.06),
            gives_way_s: dice.scale(15.0, 80.0),
            halts_per_km: dice.scale(0.03, 0.7),
            crawls_per_km: if vehicle == Vehicle::Feet { 0.0 } else { dice.scale(0.03, 0.9) },
            strays: dice.sometimes(0.6, 0.02, 0.3),

            locking_s: dice.scale(1.0, 16.0),
            rides_to_the_door: if vehicle == Vehicle::Bike { dice.sometimes(0.4, 0.1, 0.9) } else { 0.0 },
            leaves_phone: vehicle != Vehicle::Feet && dice.chance(0.03),
            restless: dice.sometimes(0.8, 0.05, 1.5),
            pickups: own_mix(customs.pickups, dice),
            hand_overs: own_mix(customs.hand_overs, dice),
            waits: own_mix(customs.waits, dice),
            at_restaurant: lengths(dice, customs.restaurant_s, [0.65, 1.1]),
            at_customer: lengths(dice, customs.customer_s, [0.35, 0.9]),
            between_orders: lengths(dice, [220.0, 800.0], [0.7, 1.3]),
            quick_hand_over: if world == World::Other { 0.0 } else { dice.sometimes(0.5, 0.02, 0.2) },

            dispatch_m: trip_m * dice.scale(0.12, 3.0),
            central_customer: dice.between(0.0, 0.9),
            regular_customer: dice.sometimes(0.7, 0.02, 0.2),
            unmapped_restaurant: dice.between(customs.unmapped[0], customs.unmapped[1]),
            new_restaurant: dice.scale(0.03, 0.4),
            other_outlets: dice.scale(0.05, 1.0),
            map_error_m: dice.scale(1.5, 10.0),
            double_order: dice.scale(0.02, 0.2),
            stacked_order: dice.between(0.0, 0.35),
            idles: dice.between(0.05, 0.75),
            spots: own_mix(customs.spots, dice),
            usual_spot: dice.between(0.2, 0.95),
            errand: dice.sometimes(0.6, 0.01, 0.08),
        }
    }
}

fn own_mix<T: Copy>(usual: Mix<T>, dice: &mut Dice) -> Vec<(f32, T)> {
    usual.iter().map(|&(weight, choice)| (dice.around(weight, 0.7), choice)).collect()
}
