//! A convex hull that grows by one place at a time. A library's would be found anew for each fix.

use std::ops::Range;

use wide::f32x4;

use crate::lanes::all;
use crate::place::Metres;

/// Among places within 100 m of the origin, rounding changes no side's test by as much as this, in m².
const ROUNDING: f32 = 0.01;

/// The corners, anticlockwise. There are fewer than three while all places lie on one line.
#[derive(Default)]
pub(super) struct Hull(Vec<Metres>);

impl Hull {
    pub fn corners(&self) -> &[Metres] {
        &self.0
    }

    pub fn sides(&self) -> impl Iterator<Item = (Metres, Metres)> {
        let mut from = self.0.last().copied().unwrap_or_default();
        self.0.iter().map(move |&to| (std::mem::replace(&mut from, to), to))
    }

    /// Whether `at` lies in a hull that has an area, or on its edge.
    pub fn contains(&self, at: Metres) -> bool {
        self.0.len() > 2 && self.side_facing(at).is_none()
    }

    fn side_facing(&self, at: Metres) -> Option<usize> {
        self.sides().position(|(from, to)| leftness(from, to, at) < 0.0)
    }

    /// Adds places that follow one another, and says whether it grew. A few of them enclose most of the others,
    /// which are then passed over four at a time.
    pub fn add_all(&mut self, indices: Range<usize>, at: impl Fn(usize) -> Metres) -> bool {
        let mut grew =
            indices.clone().rev().step_by(12).fold(false, |grew, index| self.add(at(index)) | grew);
        let last = indices.end.saturating_sub(1);
        for first in (indices.start..last).step_by(4) {
            let places @ [a, b, c, d] =
                [at(first), at(last.min(first + 1)), at(last.min(first + 2)), at(last.min(first + 3))];
            let (x, y) = (f32x4::from_array([a.x, b.x, c.x, d.x]), f32x4::from_array([a.y, b.y, c.y, d.y]));
            let least = self.sides().fold(all(f32::INFINITY), |least, (from, to)| {
                least.fast_min((all(from.x) - x) * (all(to.y) - y) - (all(from.y) - y) * (all(to.x) - x))
            });
            let mut doubtful = least.simd_lt(all(ROUNDING)).to_bitmask();
            while doubtful != 0 {
                grew |= self.add(places[doubtful.trailing_zeros() as usize]);
                doubtful &= doubtful - 1;
            }
        }
        grew
    }

    /// Says whether it grew.
    pub fn add(&mut self, at: Metres) -> bool {
        let facing = self.side_facing(at);
        let corners = &mut self.0;
        match (facing, &mut corners[..]) {
            (Some(side), _) => {
                corners.rotate_left(side);
                while matches!(corners[..], [.., from, to] if leftness(from, to, at) <= 0.0) {
                    corners.pop();
                }
                while matches!(corners[..], [from, to, ..] if leftness(from, to, at) <= 0.0) {
                    corners.remove(0);
                }
                corners.push(at);
            }
            (None, []) => corners.push(at),
            (None, [only]) if *only != at => corners.push(at),
            (None, [from, to]) if (at - *to).dot(&(*to - *from)) > 0.0 => *to = at,
            (None, [from, to]) if (at - *from).dot(&(*from - *to)) > 0.0 => *from = at,
            _ => return false,
        }
        true
    }
}

/// Positive if `at` lies to the left of a line. The wider floats get the sign right for a place that is nearly on it.
#[inline]
fn leftness(from: Metres, to: Metres, at: Metres) -> f64 {
    let (x, y) = (f64::from(at.x), f64::from(at.y));
    (f64::from(from.x) - x) * (f64::from(to.y) - y) - (f64::from(from.y) - y) * (f64::from(to.x) - x)
}
