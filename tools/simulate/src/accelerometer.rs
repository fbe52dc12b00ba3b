//! What a phone's accelerometer makes of the courier's movements.
//!
//! A second of signal is a beat near 1 Hz, its harmonic at the pace of steps, and noise. The ranges
//! cover what real phones measured: see `docs/simulator.md`.

use std::f32::consts::{SQRT_2, TAU};

use doorstep_core::Time;
use doorstep_core::gait::Gait;

use crate::diary::{Moment, Setting};
use crate::dice::Dice;
use crate::world::{Vehicle, World};

const SAMPLES_A_SECOND: u16 = 25;
const GRAVITY: [f32; 3] = [1.2, 8.9, 3.95];

/// The feel of one kind of movement.
#[derive(Clone, Copy)]
struct Texture {
    energy_mps2: f32,
    /// The spread of the energy's logarithm from second to second.
    unsteadiness: f32,
    /// Strides, or turns of the pedals.
    beat_hz: f32,
    /// The shares of the variance at the beat and at twice the beat.
    sway: f32,
    rhythm: f32,
}

/// Where a courier keeps the phone, as its accelerometer feels it.
#[derive(Clone, Copy)]
pub struct Carrying {
    riding: Texture,
    walking: Texture,
    resting: Texture,
    /// The vibration of an idling engine.
    engine_mps2: f32,
    /// How hard the phone is moved while it is handled.
    handling_mps2: f32,
    /// How much the strength of a movement differs from one bout to the next.
    variety: f32,
    /// The chance each second of starting to shift about or to handle the phone.
    fidgets: f32,
    /// The chance each second of the sensor being switched off with the screen.
    sleeps: f32,
}

/// Hands each sample of a shift to `emit`, in time order.
pub fn samples(
    moments: &[Moment],
    phone: &Carrying,
    start: Time,
    dice: &mut Dice,
    mut emit: impl FnMut(Time, [f32; 3]),
) {
    let (mut phase, mut bout, mut last_gait) = (0.0_f32, 1.0, None);
    let (mut coasting, mut fidgeting, mut asleep) = (false, false, false);
    for (second, moment) in (0_u32..).zip(moments) {
        if last_gait.replace(moment.gait) != Some(moment.gait) || dice.chance(0.02) {
            bout = dice.around(1.0, phone.variety);
        }
        coasting = dice.chance(if coasting { 0.8 } else { 0.06 });
        fidgeting = dice.chance(if fidgeting { 0.75 } else { phone.fidgets });
        asleep = dice.chance(if asleep { 0.995 } else { phone.sleeps });
        if asleep {
            continue;
        }
        let texture = phone.texture(moment, coasting, fidgeting);
        let energy = dice.around(texture.energy_mps2 * bout, texture.unsteadiness);
        let [sway, rhythm] = [texture.sway, texture.rhythm].map(|share| dice.around(share, 0.2).min(0.85));
        // A uniform number between -1 and 1 on each of three axes has a variance of one.
        let noise = energy * (1.0 - sway - rhythm).max(0.05).sqrt();
        let [sway, rhythm] = [sway, rhythm].map(|share| energy * SQRT_2 * share.sqrt());
        for sample in 0..SAMPLES_A_SECOND {
            phase = (phase + TAU * texture.beat_hz / f32::from(SAMPLES_A_SECOND)) % TAU;
            let (sin, cos) = phase.sin_cos();
            let beat = [sway * sin, rhythm * 2.0 * sin * cos, 0.0];
            let xyz =
                std::array::from_fn(|axis| GRAVITY[axis] + beat[axis] + noise * dice.between(-1.0, 1.0));
            emit(start.plus_s(f64::from(second) + f64::from(sample) / f64::from(SAMPLES_A_SECOND)), xyz);
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Pocket,
    /// On the handlebar or the dashboard, and in the hand on foot.
    Holder,
    /// In a jacket or a bag, which damps everything.
    Bag,
}

impl Carrying {
    pub fn draw(world: World, vehicle: Vehicle, dice: &mut Dice) -> Self {
        let place = match world {
            World::Counters | World::Pavements => Place::Pocket,
            World::Hatches | World::Suburbs => Place::Holder,
            World::Towers => Place::Bag,
            World::Alike | World::Other => dice.pick(&[Place::Pocket, Place::Holder, Place::Bag]),
        };
        let rattle = |dice: &mut Dice, low, high| Texture {
            energy_mps2: dice.scale(low, high),
            unsteadiness: dice.between(0.1, 0.45),
            beat_hz: 1.1,
            sway: dice.scale(0.005, 0.1),
            rhythm: dice.scale(0.005, 0.08),
        };
        let pedalling = |dice: &mut Dice, low, high| Texture {
            beat_hz: dice.between(0.8, 1.4),
            sway: dice.scale(0.03, 0.5),
            rhythm: dice.between(0.08, 0.45),
            ..rattle(dice, low, high)
        };
        let riding = match (vehicle, place) {
            (Vehicle::Car, _) => rattle(dice, 0.3, 1.5),
            (Vehicle::Bike, Place::Holder) => rattle(dice, 1.2, 8.0),
            (Vehicle::Bike, Place::Pocket) => pedalling(dice, 1.0, 4.5),
            (Vehicle::Bike, Place::Bag) => pedalling(dice, 0.6, 2.5),
            // Whatever the sensor feels on a scooter, a model must not need it.
            _ if dice.chance(0.2) => pedalling(dice, 0.7, 4.0),
            _ => rattle(dice, 0.7, 4.0),
        };
        let in_pocket = place == Place::Pocket || dice.chance(0.3);
        let walking = Texture {
            energy_mps2: if in_pocket { dice.scale(2.5, 13.0) } else { dice.scale(1.2, 3.5) },
            unsteadiness: dice.between(0.03, 0.25),
            beat_hz: dice.between(0.8, 1.1),
            sway: dice.scale(0.02, 0.25),
            rhythm: dice.scale(0.2, 0.7),
        };
        let has_engine = matches!(vehicle, Vehicle::Scooter | Vehicle::Car);
        // These couriers have the phone in hand whenever they stand.
        let is_restless = matches!(world, World::Hatches | World::Pavements);
        Self {
            riding,
            walking,
            resting: Texture {
                sway: dice.scale(0.05, 0.4),
                rhythm: dice.scale(0.05, 0.3),
                ..rattle(dice, 0.01, 0.28)
            },
            engine_mps2: if has_engine { riding.energy_mps2 * dice.sometimes(0.5, 0.05, 0.3) } else { 0.0 },
            handling_mps2: dice.scale(0.3, 1.5),
            variety: dice.scale(0.1, 0.5),
            fidgets: if is_restless { dice.scale(0.02, 0.25) } else { dice.sometimes(0.7, 0.002, 0.05) },
            sleeps: dice.sometimes(0.1, 0.0005, 0.004),
        }
    }

    fn texture(&self, moment: &Moment, coasting: bool, fidgeting: bool) -> Texture {
        let Self { riding, walking, resting, .. } = *self;
        match moment.gait {
            Gait::Riding => {
                let energy_mps2 = riding.energy_mps2 * (moment.speed_mps / 5.0).clamp(0.1, 1.5).powf(0.35);
                let effort = if coasting { 0.2 } else { 1.0 };
                let (sway, rhythm) = (effort * riding.sway, effort * riding.rhythm);
                Texture {
                    energy_mps2: energy_mps2 * (1.0 - rhythm.min(0.1) * f32::from(coasting) * 4.0),
                    sway,
                    rhythm,
                    ..riding
                }
            }
            Gait::OnFoot if moment.setting == Setting::Stairs => Texture {
                energy_mps2: 0.65 * walking.energy_mps2,
                unsteadiness: 0.16,
                rhythm: 0.52,
                ..walking
            },
            Gait::OnFoot => walking,
            _ if fidgeting => {
                Texture { energy_mps2: self.handling_mps2, unsteadiness: 0.6, sway: 0.35, ..resting }
            }
            Gait::Halted if self.engine_mps2 > resting.energy_mps2 => {
                Texture { energy_mps2: self.engine_mps2, ..riding }
            }
            Gait::Halted | Gait::Standing => resting,
        }
    }
}
