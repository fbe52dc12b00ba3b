//! How one courier works. Nobody knows the true figures, so each shift draws its own from wide
//! ranges, and a model can lean on none of them.

use crate::dice::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vehicle {
    Bike,
    Scooter,
    Car,
}

/// Whose habits to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum World {
    /// The couriers that the bundled model learned from.
    Usual,
    /// Couriers unlike those, to show what retraining can do. Orders wait at a hatch, customers
    /// live in blocks of flats, and the time between orders is spent on foot among the restaurants.
    Other,
}

/// Fields without a unit are probabilities.
pub struct Habits {
    pub vehicle: Vehicle,
    pub cruise_mps: f32,
    pub acceleration_mps2: f32,
    pub walk_mps: f32,
    /// Of halting at a signal.
    pub red_light: f32,
    pub red_light_s: f32,
    /// Of giving way at a junction.
    pub gives_way: f32,
    /// Halts for no reason that a map shows: a queue, a look at the phone.
    pub halts_per_km: f32,
    pub crawls_per_km: f32,
    /// The usual time to lock up, and again to pack and unlock.
    pub locking_s: f32,
    pub parks_away_m: f32,
    /// The phone stays in its holder during visits.
    pub leaves_phone: bool,
    pub restaurant_s: f32,
    pub restaurant_spread: f32,
    pub enters_restaurant: f32,
    /// Of walking about while waiting, each minute.
    pub restless: f32,
    pub customer_s: f32,
    pub enters_building: f32,
    /// Of a hand-over at the kerb in 20 to 30 s.
    pub quick_hand_over: f32,
    pub trip_m: f32,
    /// Of a customer living among the restaurants.
    pub central_customer: f32,
    pub unmapped_restaurant: f32,
    pub same_restaurant: f32,
    pub double_order: f32,
    pub stacked_order: f32,
    /// Of having to wait for the next order.
    pub idles: f32,
    pub idle_s: f32,
    /// Of waiting among the restaurants.
    pub idles_at_hotspot: f32,
    /// Of waiting on the vehicle.
    pub idles_mounted: f32,
}

impl Habits {
    pub fn draw(world: World, dice: &mut Dice) -> Self {
        let usual = Self::usual(dice);
        match world {
            World::Usual => usual,
            World::Other => Self {
                restaurant_s: dice.scale(20.0, 60.0),
                enters_restaurant: dice.between(0.0, 0.3),
                customer_s: dice.scale(100.0, 240.0),
                enters_building: dice.between(0.7, 1.0),
                quick_hand_over: dice.between(0.0, 0.05),
                idles_at_hotspot: dice.between(0.7, 1.0),
                idles_mounted: dice.between(0.0, 0.3),
                ..usual
            },
        }
    }

    fn usual(dice: &mut Dice) -> Self {
        let vehicle = dice.weighted(&[(0.62, Vehicle::Bike), (0.22, Vehicle::Scooter), (0.16, Vehicle::Car)]);
        let (cruise_mps, parks_away_m) = match vehicle {
            Vehicle::Bike => (dice.between(2.6, 7.0), dice.scale(1.0, 15.0)),
            Vehicle::Scooter => (dice.between(6.0, 11.0), dice.scale(2.0, 20.0)),
            Vehicle::Car => (dice.between(6.5, 13.0), dice.scale(8.0, 45.0)),
        };
        Self {
            vehicle,
            cruise_mps,
            parks_away_m,
            acceleration_mps2: dice.scale(0.5, 2.2) * if vehicle == Vehicle::Bike { 0.8 } else { 1.3 },
            walk_mps: dice.between(1.0, 1.65),
            red_light: dice.between(0.15, 0.55),
            red_light_s: dice.between(35.0, 95.0),
            gives_way: dice.scale(0.004, 0.04),
            halts_per_km: dice.scale(0.03, 0.4),
            crawls_per_km: dice.scale(0.05, 0.9),
            locking_s: dice.scale(2.0, 16.0),
            leaves_phone: dice.chance(0.05),
            restaurant_s: dice.scale(70.0, 360.0),
            restaurant_spread: dice.between(0.5, 1.0),
            enters_restaurant: dice.between(0.45, 1.0),
            restless: dice.scale(0.05, 0.9),
            customer_s: dice.scale(20.0, 100.0),
            enters_building: dice.between(0.1, 0.75),
            quick_hand_over: dice.between(0.05, 0.3),
            trip_m: dice.scale(450.0, 2000.0),
            central_customer: dice.between(0.1, 1.0),
            unmapped_restaurant: dice.between(0.02, 0.18),
            same_restaurant: dice.between(0.05, 0.4),
            double_order: dice.between(0.0, 0.25),
            stacked_order: dice.between(0.0, 0.14),
            idles: dice.between(0.08, 0.55),
            idle_s: dice.scale(180.0, 700.0),
            idles_at_hotspot: dice.between(0.2, 0.9),
            idles_mounted: if vehicle == Vehicle::Car { 0.85 } else { 0.64 },
        }
    }
}
