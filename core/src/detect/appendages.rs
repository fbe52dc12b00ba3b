//! Step two: an excursion that returns to a stop's convex hull is part of the stop.
//!
//! The courier walks to a door and back to the bike, or the position wanders off indoors.

use super::hull::Hull;
use super::{Piece, Stay};
use crate::place::{Metres, distance_to_segment};

/// Passing this near the hull counts as returning: about the receiver's drift.
const RETURN_M: f32 = 8.0;
/// Nobody parks farther than this from the door.
const MAX_REACH_M: f32 = 250.0;
/// An excursion pauses no more often than this. The bound keeps the step linear in time.
const MAX_STAYS_AWAY: usize = 12;

pub(super) fn absorb(stays: &[Stay], piece: &Piece) -> Vec<Stay> {
    let mut grown = Vec::with_capacity(stays.len());
    let mut rest = stays;
    while let Some((&home, later)) = rest.split_first() {
        let mut stay = home;
        let mut outline = None;
        rest = later;
        while let Some(skipped) = first_return(stay, home, &mut outline, rest, piece) {
            stay.last = rest[skipped].last;
            rest = &rest[skipped + 1..];
        }
        grown.push(stay);
    }
    grown
}

/// Which of the later stays is the first to touch the hull of `home` again, with no ride on the way.
fn first_return(
    stay: Stay,
    home: Stay,
    outline: &mut Option<Hull>,
    later: &[Stay],
    piece: &Piece,
) -> Option<usize> {
    let origin = piece.at(home.first);
    let within_reach = later.iter().take(MAX_STAYS_AWAY).take_while(|next| {
        (piece.at(next.first) - origin).norm() <= MAX_REACH_M
            && !piece.has_real_riding(Stay { first: stay.last, last: next.first })
    });
    within_reach.enumerate().find_map(|(skipped, &next)| {
        let outline = outline.get_or_insert_with(|| {
            let mut hull = Hull::default();
            sample(piece, home).for_each(|at| _ = hull.add(at));
            hull
        });
        // A stay begins where the one before it ends, so its first half proves no return.
        let second_half = Stay { first: next.first.midpoint(next.last + 1), last: next.last };
        sample(piece, second_half).any(|at| touches(outline, at)).then_some(skipped)
    })
}

/// Smoothed positions change slowly, so a few dozen of them give a stay's shape.
fn sample<'a>(piece: &'a Piece, stay: Stay) -> impl Iterator<Item = Metres> + 'a {
    let points = piece.points(stay);
    points.iter().step_by(points.len() / 24 + 1).map(|point| point.at)
}

fn touches(hull: &Hull, at: Metres) -> bool {
    hull.contains(at) || hull.sides().any(|(from, to)| distance_to_segment(at, from, to) <= RETURN_M)
}
