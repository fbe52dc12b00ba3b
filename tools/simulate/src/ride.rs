//! Riding along a route: corners, red lights, queues and crawls.

use doorstep_core::gait::Gait;
use doorstep_core::{Label, Metres};

use crate::diary::{Diary, Setting};
use crate::dice::Dice;
use crate::habits::Habits;
use crate::streets::Streets;
use crate::world::Vehicle;

/// The signals of one crossing lie within this distance, and halt a courier once.
const ONE_CROSSING_M: f32 = 45.0;
/// A shorter halt is not worth a label.
const MIN_HALT_S: f32 = 10.0;
/// Level crossings and open bridges, which hold a courier up for minutes.
const BARRIERS_PER_KM: f32 = 0.01;
/// Nobody rides slower without putting a foot down.
const SLOWEST_MPS: f32 = 0.6;

/// A node of the route, and what happens on reaching it.
struct Waypoint {
    at: Metres,
    limit_mps: f32,
    halt_s: f32,
    on_foot: bool,
}

/// Follows a route, and then leaves the street for a `forecourt`, if there is one.
pub fn ride(
    route: &[usize],
    forecourt: Option<Metres>,
    streets: &Streets,
    habits: &Habits,
    dice: &mut Dice,
    diary: &mut Diary,
) {
    let mut waypoints = plan(route, streets, habits, dice);
    waypoints.extend(forecourt.map(|at| Waypoint { at, limit_mps: 2.5, halt_s: 0.0, on_foot: false }));
    let braking_mps2 = 1.4 * habits.acceleration_mps2;
    let approach = |limit_mps: f32, metres: f32| (limit_mps * limit_mps + 2.0 * braking_mps2 * metres).sqrt();
    let cruise: Vec<_> = waypoints.iter().map(|waypoint| waypoint.limit_mps).collect();
    let mut onward_mps = 0.0;
    for number in (0..waypoints.len()).rev() {
        let metres = waypoints.get(number + 1).map_or(0.0, |next| (next.at - waypoints[number].at).norm());
        let waypoint = &mut waypoints[number];
        onward_mps =
            if waypoint.halt_s > 0.0 { 0.0 } else { waypoint.limit_mps.min(approach(onward_mps, metres)) };
        waypoint.limit_mps = onward_mps;
    }

    let (mut next, mut speed_mps, mut mood) = (0, 0.0_f32, 0.0);
    while let Some(target) = waypoints.get(next) {
        mood = 0.93 * mood + 0.05 * dice.normal();
        let allowed_mps =
            approach(target.limit_mps, (target.at - diary.at).norm()).min(cruise[next] * (1.0 + mood));
        speed_mps = (speed_mps + habits.acceleration_mps2).min(allowed_mps).max(SLOWEST_MPS);
        let (mut at, mut left_m, mut halt_s) = (diary.at, speed_mps, 0.0);
        while let Some(waypoint) = waypoints.get(next).filter(|_| halt_s == 0.0) {
            let metres = (waypoint.at - at).norm();
            if metres > left_m {
                at = at.lerp(&waypoint.at, left_m / metres);
                break;
            }
            (at, left_m, halt_s, next) = (waypoint.at, left_m - metres, waypoint.halt_s, next + 1);
        }
        diary.step(at, if target.on_foot { Gait::OnFoot } else { Gait::Riding }, Setting::Outdoors);
        if halt_s > 0.0 {
            let start = diary.now();
            diary.stay(halt_s, habits.vehicle.at_rest(), Setting::Outdoors);
            if halt_s >= MIN_HALT_S {
                diary.note_stop(start, Label::Other);
            }
            speed_mps = 0.0;
        }
    }
}

fn plan(route: &[usize], streets: &Streets, habits: &Habits, dice: &mut Dice) -> Vec<Waypoint> {
    let at = |number: usize| streets.nodes[route[number.min(route.len() - 1)]].at;
    let heading = |to: usize| (at(to) - at(to.saturating_sub(1))).try_normalize(0.01).unwrap_or_default();
    let cruise_mps = dice.around(habits.cruise_mps, 0.12);
    let (lane, queue) = (dice.scatter(2.0), if habits.vehicle == Vehicle::Car { 3.0 } else { 1.5 });
    let mut waypoints: Vec<Waypoint> = Vec::new();
    let (mut since_signal_m, mut crawl_m, mut crawl_mps, mut pushes) = (ONE_CROSSING_M, 0.0, 0.0, false);
    for (number, node) in route.iter().map(|&node| &streets.nodes[node]).enumerate().skip(1) {
        let metres = (at(number) - at(number - 1)).norm();
        (since_signal_m, crawl_m) = (since_signal_m + metres, crawl_m - metres);
        if crawl_m <= 0.0 && dice.chance(habits.crawls_per_km * metres / 1000.0) {
            pushes = habits.vehicle == Vehicle::Bike && dice.chance(0.25);
            crawl_mps = if pushes { habits.walk_mps } else { dice.between(0.8, 2.6) };
            crawl_m = dice.scale(20.0, if pushes { 400.0 } else { 160.0 }) * crawl_mps;
        }
        let straightness = heading(number).dot(&heading(number + 1)).max(0.0);
        let corner_mps = 2.5 + cruise_mps * straightness.powi(3);
        let limit_mps = corner_mps.min(if crawl_m > 0.0 { crawl_mps } else { cruise_mps });
        let halt_s = if node.is_junction() && dice.chance(habits.gives_way) {
            dice.scale(3.0, habits.gives_way_s)
        } else if dice.chance(BARRIERS_PER_KM * metres / 1000.0) {
            dice.scale(90.0, 280.0)
        } else {
            dice.sometimes(habits.halts_per_km * metres / 1000.0, 6.0, 90.0)
        };
        waypoints.push(Waypoint {
            at: node.at + lane,
            limit_mps,
            halt_s,
            on_foot: habits.vehicle == Vehicle::Feet || (pushes && crawl_m > 0.0),
        });

        if node.has_signal
            && std::mem::take(&mut since_signal_m) >= ONE_CROSSING_M
            && dice.chance(habits.red_light)
        {
            let in_queue = (waypoints.len() - 1).saturating_sub(dice.between(0.0, queue) as usize);
            waypoints[in_queue].halt_s = dice.between(3.0, habits.red_light_s);
        }
    }
    // A halt on the spot where the courier parks would be part of the visit.
    if let Some(last) = waypoints.last_mut() {
        last.halt_s = 0.0;
    }
    waypoints
}
