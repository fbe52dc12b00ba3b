//! What a phone's location service makes of the courier's true path.
//!
//! The ranges cover what real phones did in streets, on walks into buildings and lying still:
//! see `docs/simulator.md`.

use doorstep_core::{Fix, Metres, Projection, Time};

use crate::diary::{Moment, Setting};
use crate::dice::Dice;
use crate::world::World;

/// What a receiver does under a roof.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Collapse {
    /// A little worse, as by a window.
    Mild,
    /// It is as good as outdoors.
    Unseen,
    /// It follows reflections far and wide.
    Wander,
    /// It scatters from fix to fix.
    Scatter,
    /// It repeats the last position with an ever worse accuracy.
    Freeze,
    /// It snaps between Wi-Fi positions, now and then.
    Wifi,
    /// It gives nothing.
    Silence,
}

/// One phone. Fields without a unit are probabilities, those of events for each second.
pub struct Phone {
    interval_s: usize,
    /// Some phones save power by giving fewer fixes at rest.
    interval_at_rest_s: usize,
    /// Some hold the position while they think that they are at rest.
    holds_at_rest: bool,
    loses_fix: f32,
    drift_m: f32,
    drift_lasts_s: f32,
    noise_m: f32,
    /// The share of its last position that the phone's own filter keeps each second.
    lag: f32,
    canyon: f32,
    jump: f32,
    /// Reported accuracy over true error, if any is reported.
    modesty: Option<f32>,
    best_accuracy_m: f32,
    speed_noise_mps: f32,
    loses_speed: f32,
    /// Some phones report one of a few fixed accuracies.
    rounds_accuracy: bool,
    /// Of passing under an arcade, a bridge or a canopy, which is like being indoors.
    arcade: f32,
    collapses: Vec<(f32, Collapse)>,
}

/// One spell under a roof.
struct Roof {
    collapse: Collapse,
    error_m: f32,
    accuracy_m: f32,
    anchor: Metres,
    /// The chance each second that a scattering position moves.
    hops: f32,
    seconds: f32,
    onset_s: f32,
    /// Counts down once the courier is outside again.
    recovery_s: f32,
}

struct Receiver<'a> {
    phone: &'a Phone,
    dice: &'a mut Dice,
    /// Of unit variance.
    drift: Metres,
    /// How much worse than usual the street is, and what that is heading for.
    badness: f32,
    street: f32,
    jump: Option<(Metres, f32)>,
    roof: Option<Roof>,
    in_arcade: bool,
    filtered: Metres,
    shown: Metres,
}

struct Reading {
    at: Metres,
    accuracy_m: f32,
    speed_mps: Option<f32>,
}

/// The fixes of a shift whose first moment ends a second after `start`.
pub fn fixes(
    moments: &[Moment],
    phone: &Phone,
    start: Time,
    projection: &Projection,
    dice: &mut Dice,
) -> Vec<Fix> {
    let at = moments.first().map_or(Metres::zeros(), |moment| moment.at);
    let drift = dice.scatter(1.0);
    let mut receiver = Receiver {
        phone,
        dice,
        drift,
        badness: 1.0,
        street: 1.0,
        jump: None,
        roof: None,
        in_arcade: false,
        filtered: at,
        shown: at,
    };
    let (mut fixes, mut waited_s, mut rested_s) = (Vec::new(), usize::MAX, 0);
    for (second, moment) in (1_u32..).zip(moments) {
        rested_s = if moment.speed_mps < 0.2 { rested_s + 1 } else { 0 };
        let reading = receiver.read(moment, rested_s > 3);
        waited_s = waited_s.saturating_add(1);
        if waited_s < if rested_s > 5 { phone.interval_at_rest_s } else { phone.interval_s } {
            continue;
        }
        let Some(reading) = reading else { continue };
        waited_s = 0;
        if !receiver.dice.chance(phone.loses_fix) {
            let speed_mps = reading.speed_mps.filter(|_| !receiver.dice.chance(phone.loses_speed));
            let fix = Fix::new(start.plus_s(second.into()), projection.to_lat_lon(reading.at))
                .with_accuracy_m(phone.modesty.map(|_| phone.reported_m(reading.accuracy_m).into()))
                .with_speed_mps(speed_mps.map(f64::from));
            fixes.push(fix);
        }
    }
    fixes
}

impl Phone {
    pub fn draw(world: World, dice: &mut Dice) -> Self {
        use Collapse::{Freeze, Mild, Scatter, Silence, Unseen, Wander, Wifi};
        let plain = Self::plain(dice);
        let (collapses, phone): (&[Collapse], _) = match world {
            World::Counters | World::Other => (&[Mild, Wander, Scatter, Freeze, Wifi, Silence], plain),
            // A fused provider: smooth, late, and at a standstill when it thinks that the phone is.
            World::Hatches => (
                &[Mild, Wifi, Freeze],
                Self {
                    lag: dice.between(0.3, 0.7),
                    noise_m: dice.scale(0.1, 0.8),
                    holds_at_rest: dice.chance(0.5),
                    rounds_accuracy: dice.chance(0.5),
                    ..plain
                },
            ),
            // Between tall buildings.
            World::Towers => (
                &[Wander, Wander, Mild, Scatter, Silence],
                Self {
                    drift_m: dice.scale(4.0, 11.0),
                    canyon: dice.scale(0.002, 0.01),
                    arcade: dice.scale(0.0002, 0.002),
                    ..plain
                },
            ),
            // A bare satellite receiver, whose noise is new at each fix.
            World::Pavements => (
                &[Scatter, Wander, Mild, Silence],
                Self {
                    lag: 0.0,
                    noise_m: dice.scale(1.0, 5.0),
                    drift_lasts_s: dice.scale(5.0, 60.0),
                    holds_at_rest: false,
                    ..plain
                },
            ),
            // Open sky, and a phone that saves power.
            World::Suburbs => (
                &[Silence, Freeze, Mild, Wifi],
                Self {
                    drift_m: dice.scale(1.2, 5.0),
                    canyon: 0.0002,
                    interval_at_rest_s: plain.interval_s.max(dice.sometimes(0.5, 5.0, 25.0) as usize),
                    ..plain
                },
            ),
            World::Alike => (&[Unseen, Mild, Mild, Wander], plain),
        };
        Self { collapses: collapses.iter().map(|&kind| (dice.scale(0.05, 1.0), kind)).collect(), ..phone }
    }

    fn reported_m(&self, accuracy_m: f32) -> f32 {
        const FIXED_M: [f32; 7] = [5.0, 10.0, 16.0, 24.0, 32.0, 48.0, 65.0];
        let fixed = FIXED_M.into_iter().find(|&fixed_m| 1.2 * fixed_m >= accuracy_m);
        fixed.filter(|_| self.rounds_accuracy).unwrap_or(accuracy_m)
    }

    fn plain(dice: &mut Dice) -> Self {
        let interval_s = dice.weighted(&[(0.45, 1), (0.17, 2), (0.13, 3), (0.05, 4), (0.2, 5)]);
        Self {
            interval_s,
            interval_at_rest_s: interval_s.max(dice.sometimes(0.12, 5.0, 20.0) as usize),
            holds_at_rest: dice.chance(0.2),
            loses_fix: dice.sometimes(0.6, 0.003, 0.06),
            drift_m: dice.scale(2.0, 9.0),
            drift_lasts_s: dice.scale(15.0, 150.0),
            noise_m: dice.scale(0.25, 3.5),
            lag: dice.sometimes(0.5, 0.2, 0.65),
            canyon: dice.scale(0.0005, 0.006),
            jump: dice.sometimes(0.85, 0.0003, 0.005),
            modesty: dice.chance(0.9).then(|| dice.scale(0.9, 2.2)),
            best_accuracy_m: dice.scale(3.0, 10.0),
            speed_noise_mps: dice.scale(0.08, 0.55),
            loses_speed: if dice.chance(0.15) { 1.0 } else { dice.sometimes(0.6, 0.01, 0.3) },
            rounds_accuracy: false,
            arcade: dice.sometimes(0.3, 0.0001, 0.001),
            collapses: Vec::new(),
        }
    }
}

impl Receiver<'_> {
    fn read(&mut self, moment: &Moment, at_rest: bool) -> Option<Reading> {
        self.follow_the_sky(moment);
        let (phone, dice) = (self.phone, &mut *self.dice);
        let error_m = phone.drift_m * self.badness;
        self.filtered = (moment.at + self.drift * error_m).lerp(&self.filtered, phone.lag);
        let speed_mps = moment.speed_mps + dice.normal() * phone.speed_noise_mps * self.badness.sqrt();
        let mut reading = Reading {
            at: self.filtered + dice.scatter(phone.noise_m * self.badness.sqrt()),
            accuracy_m: dice.around(error_m * phone.modesty.unwrap_or(1.0), 0.15).max(phone.best_accuracy_m),
            speed_mps: Some(speed_mps.abs()),
        };
        if at_rest && phone.holds_at_rest {
            (reading.at, reading.speed_mps) = (self.shown, Some(0.0));
        }
        if let Some(roof) = self.roof.as_mut().filter(|roof| roof.seconds > roof.onset_s) {
            let depth = ((roof.seconds - roof.onset_s) / 25.0).min(1.0);
            let accuracy_m = reading.accuracy_m.max(roof.accuracy_m * depth.sqrt());
            match roof.collapse {
                Collapse::Mild | Collapse::Unseen => {}
                Collapse::Wander => reading.speed_mps = reading.speed_mps.filter(|_| dice.chance(0.3)),
                Collapse::Scatter => {
                    if dice.chance(roof.hops) {
                        roof.anchor = moment.at + dice.scatter(roof.error_m);
                    }
                    reading = Reading { at: roof.anchor + dice.scatter(1.0), accuracy_m, speed_mps: None };
                }
                Collapse::Freeze => reading = Reading { at: self.shown, accuracy_m, speed_mps: None },
                Collapse::Wifi if dice.chance(0.25) => {
                    if dice.chance(0.1) {
                        roof.anchor = moment.at + dice.scatter(roof.error_m);
                    }
                    reading = Reading { at: roof.anchor + dice.scatter(2.0), accuracy_m, speed_mps: None };
                }
                Collapse::Wifi | Collapse::Silence => return None,
            }
        }
        self.shown = reading.at;
        if let Some((offset, accuracy_m)) = self.jump {
            reading.at += offset;
            reading.accuracy_m = reading.accuracy_m.max(accuracy_m);
        }
        Some(reading)
    }

    /// Advances the errors by a second.
    fn follow_the_sky(&mut self, moment: &Moment) {
        let (phone, dice) = (self.phone, &mut *self.dice);
        let kept = 1.0 - 1.0 / phone.drift_lasts_s;
        self.drift = self.drift * kept + dice.scatter((1.0 - kept * kept).sqrt());
        if dice.chance(phone.canyon) {
            self.street = dice.scale(1.4, 3.0);
        } else if dice.chance(1.0 / 70.0) {
            self.street = 1.0;
        }
        if dice.chance(phone.jump) {
            let metres = dice.scale(15.0, 250.0);
            self.jump = Some((dice.direction() * metres, metres * dice.sometimes(0.5, 0.3, 1.0)));
        } else if dice.chance(0.3) {
            self.jump = None;
        }

        self.in_arcade = dice.chance(if self.in_arcade { 0.95 } else { phone.arcade });
        let outdoors = moment.setting == Setting::Outdoors && !self.in_arcade;
        if !outdoors && self.roof.is_none() {
            self.roof = Some(Roof::draw(phone, moment.at, dice));
        }
        self.roof = self.roof.take().filter(|roof| !outdoors || roof.recovery_s > 0.0);
        let mut badness = self.street;
        if let Some(roof) = &mut self.roof {
            roof.seconds += 1.0;
            roof.recovery_s -= f32::from(outdoors);
            badness = badness.max(if outdoors { 1.0 } else { roof.error_m / phone.drift_m });
        }
        self.badness += (badness - self.badness) / 10.0;
    }
}

impl Roof {
    fn draw(phone: &Phone, at: Metres, dice: &mut Dice) -> Self {
        let collapse = dice.weighted(&phone.collapses);
        let error_m = match collapse {
            Collapse::Wander | Collapse::Scatter | Collapse::Wifi => dice.scale(7.0, 40.0),
            Collapse::Unseen => phone.drift_m,
            _ => phone.drift_m * dice.scale(1.2, 2.8),
        };
        let accuracy_m = match collapse {
            Collapse::Freeze => dice.weighted(&[(0.25, 35.0), (0.35, 65.0), (0.25, 200.0), (0.15, 1414.0)]),
            _ => error_m * dice.scale(1.2, 3.0),
        };
        let (onset_s, recovery_s) = (dice.scale(1.0, 15.0), dice.scale(1.0, 18.0));
        Self {
            collapse,
            error_m,
            accuracy_m,
            anchor: at + dice.scatter(error_m),
            hops: dice.scale(0.08, 1.0),
            seconds: 0.0,
            onset_s,
            recovery_s,
        }
    }
}
