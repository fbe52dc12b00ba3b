//! Finds two phones' tracks in one recording.
//!
//! One phone also shows two places at once, when it flips to a Wi-Fi point and back. But that other
//! place stands still or hops, while a second track travels.

use doorstep_core::{Fix, Metres, Projection, Time};

/// A fix continues a trail if it lies within this distance of its end, plus this much for each second.
const NEAR_M: f32 = 200.0;
const RIDING_MPS: f32 = 15.0;
/// Two trails run at once if they are this far apart, and each has had a fix within this time.
const APART_M: f32 = 300.0;
const AT_ONCE_S: f64 = 120.0;
/// Each must then take so many steps, and get so far from its start.
const STEPS: usize = 15;
const TRAVEL_M: f32 = 150.0;
/// Less accurate fixes may come from the network.
const ACCURATE_M: f32 = 50.0;

#[derive(Clone, Copy)]
struct Trail {
    start: Metres,
    end: Metres,
    time: Time,
    /// The steps that it took while the other trail ran elsewhere.
    steps_apart: usize,
}

/// A time at which two tracks run far apart, if there is one. The fixes are in time order.
pub(crate) fn two_tracks(fixes: &[&Fix]) -> Option<Time> {
    let plane = Projection::around(fixes.get(fixes.len() / 2)?.place()?);
    let (mut latest, mut other) = (None::<Trail>, None::<Trail>);
    for fix in fixes.iter().filter(|fix| fix.accuracy_m().is_none_or(|metres| metres <= ACCURATE_M)) {
        let (at, time) = (plane.to_metres(fix.place()?), fix.time());
        let step_m = |trail: Option<Trail>| {
            let trail = trail.filter(|trail| time.seconds_since(trail.time) <= AT_ONCE_S)?;
            let metres = (at - trail.end).norm();
            (metres <= NEAR_M + RIDING_MPS * time.seconds_since(trail.time) as f32).then_some(metres)
        };
        let is_switch = step_m(latest).is_none_or(|own| step_m(other).is_some_and(|other| other < own));
        if is_switch {
            std::mem::swap(&mut latest, &mut other);
        }
        let Some((trail, metres)) = latest.zip(step_m(latest)) else {
            latest = Some(Trail { start: at, end: at, time, steps_apart: 0 });
            continue;
        };
        let is_apart =
            is_switch && metres >= 1.0 && other.is_some_and(|other| (other.end - at).norm() >= APART_M);
        latest =
            Some(Trail { end: at, time, steps_apart: trail.steps_apart + usize::from(is_apart), ..trail });
        let travels =
            |trail: Trail| trail.steps_apart >= STEPS && (trail.end - trail.start).norm() >= TRAVEL_M;
        if is_apart && latest.is_some_and(travels) && other.is_some_and(travels) {
            return Some(time);
        }
    }
    None
}
