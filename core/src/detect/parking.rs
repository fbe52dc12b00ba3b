//! Part of trimming: cuts the time on the halted vehicle from the ends of a visit.

use super::{Piece, Stay};
use crate::gait::{Gait, Leg};

/// The first and the last leg of a short stop hold some braking and some setting off.
pub(super) const ROLLING_M: f32 = 12.0;
/// The most time on the halted vehicle that is cut from each end of a visit. More is waiting.
const MAX_PARKING_S: f32 = 25.0;
/// A shorter time off the vehicle is too little to go by.
const MIN_VISIT_S: f32 = 18.0;

/// A visit starts on getting off the vehicle, which in a van is a while after it halts. On a bike it is not.
pub(super) fn without_parking(pause: &[Leg], rode_in: bool, rode_out: bool, piece: &Piece) -> Stay {
    if !piece.has_a_motor {
        return Stay::over(pause);
    }
    let walks = |leg: &Leg| {
        let motion = || piece.track.motion_during(piece.track.span_between(leg.first(), leg.last()));
        leg.gait == Gait::OnFoot
            || (leg.gait != Gait::Riding && motion().iter().filter(|second| second.has_steps()).count() > 1)
    };
    let parking = |legs: &mut dyn Iterator<Item = &Leg>| {
        let mut seconds = 0.0;
        legs.take_while(|leg| {
            seconds += leg.seconds;
            seconds <= MAX_PARKING_S && !leg.gait.is_dismounted() && !walks(leg)
        })
        .count()
    };
    let before = if rode_in { parking(&mut pause.iter()) } else { 0 };
    let after = if rode_out { parking(&mut pause[before..].iter().rev()) } else { 0 };
    let visit = &pause[before..pause.len() - after];
    // One doubtful leg is no walk, and nor is a crawl up to a red light: a walker comes back.
    let comes_back = || {
        let walk = Stay::over(visit);
        !(rode_in && rode_out) || piece.progress_m(walk) < ROLLING_M.max(0.9 * piece.reach_m(walk))
    };
    let is_plain = visit.iter().map(|leg| leg.seconds).sum::<f32>() >= MIN_VISIT_S
        && visit.iter().filter(|leg| walks(leg)).count() > 1
        && (!rode_out || visit[visit.len() / 2..].iter().any(walks))
        && comes_back();
    Stay::over(if is_plain { visit } else { pause })
}
