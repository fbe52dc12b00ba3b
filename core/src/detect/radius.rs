//! Step one: the position stays within a diameter for a minimum time.
//!
//! The rule is that of MovingPandas' `TrajectoryStopDetector`, where the diameter is the diagonal
//! of the minimum rotated rectangle. That rectangle depends only on the convex hull, which is all
//! that is kept here, so a stop costs time in proportion to its length.

use std::ops::Range;

use wide::f32x4;

use super::hull::Hull;
use super::{Settings, Stay};
use crate::lanes::all;
use crate::place::Metres;
use crate::track::Track;

/// The stays among some places, each with its time in milliseconds, in time order.
///
/// ```
/// use doorstep_core::Metres;
/// use doorstep_core::detect::{Settings, Stay, radius};
/// let east_m = [0.0, 50.0, 100.0, 101.0, 99.0, 100.0, 150.0];
/// let places = |index: usize| (index as u32 * 10_000, Metres::new(east_m[index], 0.0));
/// assert_eq!(radius::stays(0..7, places, &Settings::default()), [Stay { first: 2, last: 5 }]);
/// ```
pub fn stays(
    indices: Range<usize>,
    place: impl Fn(usize) -> (u32, Metres),
    settings: &Settings,
) -> Vec<Stay> {
    let long_enough = |first: usize, last: usize| {
        place(last).0.saturating_sub(place(first).0) >= (settings.min_stay_s * 1000.0) as u32
    };
    let at = |index: usize| place(index).1;
    let (mut stays, mut first) = (Vec::new(), indices.start);
    let mut outline: Option<Outline> = None;
    for last in indices.clone().skip(1) {
        if let Some(held) = &mut outline {
            if !held.grow(last, at, settings.diameter_m) {
                outline = None;
                if long_enough(first, last - 1) {
                    stays.push(Stay { first, last: last - 1 });
                    first = last;
                }
            }
        } else {
            while last - first > 1 && long_enough(first, last) {
                first += 1;
            }
            outline = Outline::around(first..last + 1, at, settings.diameter_m);
        }
    }
    if outline.is_some() && long_enough(first, indices.end - 1) {
        stays.push(Stay { first, last: indices.end - 1 });
    }
    stays
}

/// The stays of one piece. A silence inside a piece is a stay however far apart its ends lie.
pub(super) fn stays_and_silences(track: &Track, piece: Range<usize>, settings: &Settings) -> Vec<Stay> {
    let (points, silence_s) = (&track.points, track.silence_s());
    let mut found = stays(piece.clone(), |index| (points[index].ms, points[index].at), settings);
    let silences = piece.skip(1).filter(|&to| points[to].seconds_since(&points[to - 1]) > silence_s);
    found.extend(silences.map(|to| Stay { first: to - 1, last: to }));
    found.sort_unstable_by_key(|stay| stay.first);
    found.dedup_by(|later, kept| {
        let overlaps = later.first <= kept.last;
        kept.last = if overlaps { kept.last.max(later.last) } else { kept.last };
        overlaps
    });
    found
}

/// The extent of a stay so far. A box around it settles most questions; the hull is brought up to
/// date only when it cannot.
struct Outline {
    origin: Metres,
    frame: Rectangle,
    hull: Hull,
    /// The first place that the hull has not seen.
    unseen: usize,
}

/// A box at any angle.
#[derive(Clone, Copy)]
struct Rectangle {
    axis: Metres,
    /// Along the axis and across it.
    least: Metres,
    most: Metres,
}

impl Rectangle {
    /// The box along `direction` around some places, of which one is the origin.
    fn around(places: impl Iterator<Item = Metres>, direction: Metres) -> Self {
        let axis = axis_along(direction);
        places.fold(Self { axis, least: Metres::zeros(), most: Metres::zeros() }, Self::with)
    }

    fn with(self, place: Metres) -> Self {
        let (along, across) = (self.axis.dot(&place), self.axis.perp(&place));
        let lesser = |old: f32, new: f32| if new < old { new } else { old };
        let greater = |old: f32, new: f32| if new > old { new } else { old };
        let least = Metres::new(lesser(self.least.x, along), lesser(self.least.y, across));
        let most = Metres::new(greater(self.most.x, along), greater(self.most.y, across));
        Self { least, most, ..self }
    }

    fn size(&self) -> Metres {
        self.most - self.least
    }
}

impl Outline {
    fn around(indices: Range<usize>, at: impl Fn(usize) -> Metres, diameter_m: f32) -> Option<Self> {
        let origin = at(indices.start);
        let direction = at(indices.end - 1) - origin;
        if direction.norm_squared() >= diameter_m * diameter_m {
            return None;
        }
        let frame = Rectangle::around(indices.clone().map(|index| at(index) - origin), direction);
        let mut outline = Self { origin, frame, hull: Hull::default(), unseen: indices.start };
        outline.grow(indices.end - 1, at, diameter_m).then_some(outline)
    }

    /// Adds the next place, and says whether all still fit within the diameter.
    fn grow(&mut self, last: usize, at: impl Fn(usize) -> Metres, diameter_m: f32) -> bool {
        let offset = |index: usize| at(index) - self.origin;
        self.frame = self.frame.with(offset(last));
        let size = self.frame.size();
        // The least rectangle has no more area than the box, and no side longer than its diagonal.
        let (squared_m, area) = (size.norm_squared(), size.product());
        if squared_m * squared_m + area * area <= 0.999 * diameter_m * diameter_m * squared_m {
            return true;
        }
        if size.max() >= diameter_m {
            return false;
        }
        let unseen = std::mem::replace(&mut self.unseen, last + 1)..last + 1;
        if !self.hull.add_all(unseen, offset) {
            return true;
        }
        self.frame = least_rectangle(&self.hull).unwrap_or(self.frame);
        self.frame.size().norm() < diameter_m
    }
}

/// The rectangle of least area around a hull. One of its sides lies along a side of the hull.
fn least_rectangle(hull: &Hull) -> Option<Rectangle> {
    let mut least: Option<(f32, Rectangle)> = None;
    let mut sides = hull.sides().map(|(from, to)| axis_along(to - from));
    // Four sides are tried at once. The first fills up the last four.
    while let Some(first) = sides.next() {
        let mut axes = [first; 4];
        axes[1..].iter_mut().zip(&mut sides).for_each(|(axis, side)| *axis = side);
        let [a, b, c, d] = axes;
        let (east, north) =
            (f32x4::from_array([a.x, b.x, c.x, d.x]), f32x4::from_array([a.y, b.y, c.y, d.y]));
        let [mut back, mut right, mut ahead, mut left] = [f32x4::ZERO; 4];
        for corner in hull.corners() {
            let at = [all(corner.x), all(corner.y)];
            let (along, across) = (east * at[0] + north * at[1], east * at[1] - north * at[0]);
            (back, ahead) = (back.fast_min(along), ahead.fast_max(along));
            (right, left) = (right.fast_min(across), left.fast_max(across));
        }
        for (lane, area) in ((ahead - back) * (left - right)).to_array().into_iter().enumerate() {
            if least.is_none_or(|(least, _)| area < least) {
                let corner = |x: f32x4, y: f32x4| Metres::new(x.to_array()[lane], y.to_array()[lane]);
                least = Some((
                    area,
                    Rectangle { axis: axes[lane], least: corner(back, right), most: corner(ahead, left) },
                ));
            }
        }
    }
    least.map(|(_, rectangle)| rectangle)
}

fn axis_along(direction: Metres) -> Metres {
    direction.try_normalize(1e-6).unwrap_or(Metres::x())
}
