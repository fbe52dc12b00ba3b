//! Step four: stops that are close in place and time are one, unless real riding lies between them.

use super::{Piece, Stay};

/// Stops this near are at one address, give or take the receiver's drift.
const NEAR_M: f32 = 40.0;
/// On foot all the way, they may be this far apart: two ends of one building.
const WALK_M: f32 = 80.0;
/// The most that poor accuracy adds to that.
const MAX_INACCURACY_M: f32 = 150.0;
/// After longer than this on the move, the courier has been somewhere else.
const MAX_BETWEEN_S: f32 = 120.0;
/// A position that has drifted indoors finds its way back within this time, often as fast as a ride.
const MAX_RECOVERY_S: f32 = 30.0;
/// A stop that ends farther than this from where it began has not come back to the vehicle.
const ASTRAY_M: f32 = 15.0;

pub(super) fn join_neighbours(mut stops: Vec<Stay>, piece: &Piece) -> Vec<Stay> {
    stops.dedup_by(|later, kept| {
        let joins = are_one(kept.until(*later), piece) || is_one_round_trip(*kept, *later, piece);
        if joins {
            kept.last = later.last;
        }
        joins
    });
    // Poor fixes can keep a stop from reaching the end of its piece, although nobody left.
    let is_adrift = |rest: Stay| piece.inaccuracy_m(rest) > NEAR_M && are_one(rest, piece);
    if let Some((stop, start)) = stops.first_mut().zip(piece.legs.first())
        && is_adrift(Stay { first: start.first(), last: stop.first })
    {
        stop.first = start.first();
    }
    if let Some((stop, end)) = stops.last_mut().zip(piece.legs.last())
        && is_adrift(Stay { first: stop.last, last: end.last() })
    {
        stop.last = end.last();
    }
    stops
}

fn are_one(between: Stay, piece: &Piece) -> bool {
    if piece.seconds(between) > MAX_BETWEEN_S || piece.has_real_riding(between) {
        return false;
    }
    let near_m = if piece.walks_only(between) { WALK_M } else { NEAR_M };
    piece.progress_m(between) <= near_m + piece.inaccuracy_m(between).min(MAX_INACCURACY_M)
}

/// A vehicle stays where it was left. So if one of two stops ends far from where it began, and the two
/// together do not, nobody rode in between.
fn is_one_round_trip(earlier: Stay, later: Stay, piece: &Piece) -> bool {
    let astray_m = piece.progress_m(earlier).max(piece.progress_m(later));
    piece.seconds(earlier.until(later)) <= MAX_RECOVERY_S
        && astray_m > ASTRAY_M
        && piece.progress_m(Stay { first: earlier.first, last: later.last }) < 0.6 * astray_m
}
