//! The numbers that the rules' costs are multiplied by. Their order is part of the model's format.

use libm::{expf, logf};

use super::{Event, Evidence};
use crate::memory::Familiarity;
use crate::recording::Label;

/// The forest is never taken to be surer than this, so that the rest of the shift still has a say.
const LEAST_PROBABILITY: f32 = 0.002;
/// Lengths are measured against these, which are near the real records' medians.
const USUAL_STOP_S: f32 = 150.0;
const USUAL_RIDE_S: f32 = 300.0;
const USUAL_HOP_M: f32 = 700.0;
/// Within this distance, two stops may be one that the detector has split.
const NEXT_DOOR_M: f32 = 50.0;

/// How many clues a stop has. The first three are the forest's surprise at each label.
pub const STOP: usize = 9;
/// The number of the clue that is how much longer than usual a stop is.
pub const EXCESS_LENGTH: usize = 5;
/// How many its place has: its own again, then its familiarity as a call or as a halt.
pub const PLACE: usize = STOP + 2 * Familiarity::CLUES;
/// How many a ride has. The last is whether it is overlong.
pub const RIDE: usize = 8;

pub fn of_stop(stop: &Evidence) -> [f32; STOP] {
    let [restaurant, customer, other] =
        Label::ALL.map(|label| -logf(stop.probabilities.of(label).max(LEAST_PROBABILITY)));
    let length = logf(stop.span.seconds() as f32 / USUAL_STOP_S).clamp(-2.5, 2.5);
    let [starts, ends] = stop.is_cut_off.map(f32::from);
    [restaurant, customer, other, 1.0, length, length.max(0.0), stop.dismounted, starts, ends]
}

/// All zero until the place has been looked up.
pub fn of_place(stop: &Evidence) -> [f32; PLACE] {
    let mut clues = [0.0; PLACE];
    if let Some(familiarity) = stop.familiarity {
        clues[..STOP].copy_from_slice(&of_stop(stop));
        let first = STOP + if stop.is_call() { 0 } else { Familiarity::CLUES };
        clues[first..][..Familiarity::CLUES].copy_from_slice(&familiarity.clues());
    }
    clues
}

/// The ride from one stop to a later one, of which `moving_s` was spent outside other stops.
/// `hop_m` is the shift's [`usual_hop_m`].
pub fn of_ride(from: &Evidence, to: &Evidence, moving_s: f32, hop_m: f32, longest_s: f32) -> [f32; RIDE] {
    let time = logf((moving_s + 10.0) / USUAL_RIDE_S).min(2.5);
    let overlong = f32::from(to.span.start.seconds_since(from.span.end) > f64::from(longest_s));
    let Some((from, to)) = from.position.zip(to.position) else {
        return [1.0, time, time * time, 0.0, 0.0, 0.0, 0.0, overlong];
    };
    let by_air_m = (to.at - from.at).norm();
    let distance = logf((by_air_m + NEXT_DOOR_M) / hop_m).clamp(-3.0, 2.0);
    // A ride that is far from straight has a destination in it that was taken for a halt.
    let detour = logf((to.travelled_m - from.travelled_m + 100.0) / (by_air_m + 100.0)).clamp(0.0, 2.0);
    let next_door = expf(-by_air_m / NEXT_DOOR_M);
    [1.0, time, time * time, distance, distance * distance, detour, next_door, overlong]
}

/// The usual distance by air from one call of this shift to the next, which tells the town's scale.
pub fn usual_hop_m(events: &[Event]) -> f32 {
    let calls = || {
        events.iter().filter_map(Event::stop).filter(|stop| stop.is_call()).filter_map(|stop| stop.position)
    };
    let hops = calls().zip(calls().skip(1)).map(|(from, to)| logf((to.at - from.at).norm() + NEXT_DOOR_M));
    // Two usual hops keep a short shift from setting its own scale.
    let (sum, count) =
        hops.fold((2.0 * logf(USUAL_HOP_M), 2.0), |(sum, count), hop| (sum + hop, count + 1.0));
    expf(sum / count)
}
