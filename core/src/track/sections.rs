//! Cuts a shift into sections of about an hour, each in the midst of a plain ride.
//!
//! No stop, jump or doubt reaches across such a ride, so the stops of each section can be found and measured without
//! the others. That keeps only an hour's points in memory, and lets a running shift keep what its past hours gave.

use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Range;

use rustc_hash::FxBuildHasher;

use super::{Samples, Track};
use crate::motion;
use crate::place::Metres;
use crate::recording::{Correction, Fix};
use crate::time::{Span, Time};

/// A cut is sought from each whole hour of the shift on. So where one cut falls does not move those after it.
const SECTION_S: f64 = 3600.0;
/// A ride is followed in strides of this length. A logger that is slower than that has few fixes, and is not cut.
const STRIDE_MS: Range<i64> = 4500..7500;
/// Faster than a run, and slower than a jump.
const RIDING_MPS: Range<f32> = 3.0..40.0;
/// A position that jumps about may be as fast, but does not go on ahead for so many strides.
const FEWEST_STRIDES: usize = 7;
/// The cosine of a turn that is sharper than a street's corner.
const TURNING_BACK: f32 = -0.7;
const TRUSTED_M: f32 = 25.0;
/// The ride is longer than the way that is followed from a stop, and has taken the courier this far by air.
const RIDE_M: f32 = 340.0;
const BY_AIR_M: f32 = 150.0;

/// A part of a shift. Two neighbours both have all the fixes of the ride between them.
#[derive(Clone, Debug)]
pub(crate) struct Section {
    fixes: Range<usize>,
    /// The time of those fixes, or up to an end of the shift.
    seen: Span,
    /// The time that it answers for: from the middle of one ride to that of the next.
    pub own: Span,
}

impl Samples<'_> {
    /// The sections in time order. No cut goes through a stop that a person has given.
    pub(crate) fn sections(&self, corrections: &[Correction]) -> Vec<Section> {
        let is_given = |ride: Span| {
            corrections
                .iter()
                .any(|given| matches!(given, Correction::Stop(stop, _) if stop.overlap(ride).is_some()))
        };
        let mut sections = Vec::new();
        let mut rest = Section { fixes: 0..self.fixes.len(), seen: self.span, own: self.span };
        let mut from = self.next_hour(0);
        while let Some((first, last)) = self.plain_ride(from) {
            let ride = Span::new(self.fixes[first].time, self.fixes[last].time);
            from = last;
            if !is_given(ride) {
                let cut = self.fixes[first.midpoint(last)].time;
                sections.push(Section {
                    fixes: rest.fixes.start..last + 1,
                    seen: Span::new(rest.seen.start, ride.end),
                    own: Span::new(rest.own.start, cut),
                });
                (rest.fixes.start, rest.seen.start, rest.own.start) = (first, ride.start, cut);
                from = self.next_hour(last);
            }
        }
        sections.push(rest);
        sections
    }

    /// The first fix of the first whole hour that is at least half an hour after this one.
    fn next_hour(&self, after: usize) -> usize {
        let since_s = self.fixes.get(after).map_or(0.0, |fix| fix.time.seconds_since(self.span.start));
        let hour = self.span.start.plus_s(SECTION_S * f64::from((since_s / SECTION_S + 1.5) as u32));
        self.fixes.partition_point(|fix| fix.time < hour)
    }

    /// The first and the last fix of the first plain ride from a fix on.
    fn plain_ride(&self, from: usize) -> Option<(usize, usize)> {
        let at = |fix: &Fix| {
            let place = fix.place().filter(|_| fix.accuracy_m().is_none_or(|metres| metres <= TRUSTED_M))?;
            Some(self.projection.to_metres(place))
        };
        let first = self.fixes.get(from)?;
        let (mut start, mut stride) = ((from, at(first)), (first.time, at(first)));
        let (mut strides, mut ridden_m, mut heading) = (0, 0.0, Metres::zeros());
        for (index, fix) in self.fixes.iter().enumerate().skip(from) {
            let ms = fix.time.unix_ms() - stride.0.unix_ms();
            if ms < STRIDE_MS.start {
                continue;
            }
            let here = at(fix);
            let way_from = |there: Option<_>| {
                here.zip(there).map_or(Metres::zeros(), |(here, there): (_, Metres)| here - there)
            };
            let way = way_from(std::mem::replace(&mut stride, (fix.time, here)).1);
            let (metres, before) = (way.norm(), std::mem::replace(&mut heading, way));
            let turns_back = before.dot(&way) < TURNING_BACK * before.norm() * metres;
            (strides, ridden_m) = (strides + 1, ridden_m + metres);
            if turns_back || !(STRIDE_MS.contains(&ms) && RIDING_MPS.contains(&(1000.0 * metres / ms as f32)))
            {
                (start, strides, ridden_m) = ((index, here), 0, 0.0);
            } else if strides >= FEWEST_STRIDES && ridden_m >= RIDE_M && way_from(start.1).norm() >= BY_AIR_M
            {
                return Some((start.0, index));
            }
        }
        None
    }
}

impl Section {
    pub fn track<'a>(&self, samples: &'a Samples) -> Track<'a> {
        Track::of(samples, self.fixes.clone(), self.seen)
    }

    /// How many of its own fixes are too inaccurate to use.
    pub fn count_coarse(&self, samples: &Samples) -> usize {
        let is_own = |time: Time| !self.comes_after(time) && !self.comes_before(time);
        samples.fixes[self.fixes.clone()].iter().filter(|fix| fix.is_coarse() && is_own(fix.time)).count()
    }

    /// Which points of its track are its own.
    pub fn own_points(&self, track: &Track) -> Range<usize> {
        let count = |is_before: &dyn Fn(Time) -> bool| {
            track.points.partition_point(|point| is_before(track.time(point)))
        };
        count(&|time| self.comes_after(time))..count(&|time| !self.comes_before(time))
    }

    /// An instant at a cut belongs to the section before it.
    fn comes_after(&self, time: Time) -> bool {
        self.own.start > self.seen.start && time <= self.own.start
    }

    fn comes_before(&self, time: Time) -> bool {
        time > self.own.end
    }

    /// Hashes all that its track and its episodes are made from, but for the fixes of the sections before it.
    pub fn hash_content(&self, samples: &Samples, corrections: &[Correction], state: &mut impl Hasher) {
        let Samples { projection, has_false_speeds, filter_m, fixes, motion, outages, span: _, counts: _ } =
            samples;
        let origin = projection.to_lat_lon(Metres::zeros()).to_e7();
        (self.seen, self.own, origin, has_false_speeds, filter_m.map(f32::to_bits)).hash(state);
        // Each fix by itself first, so that it need not wait for the one before it.
        fixes[self.fixes.clone()].iter().for_each(|fix| state.write_u64(FxBuildHasher.hash_one(fix)));
        motion::during(motion, self.seen).hash(state);
        outages
            .iter()
            .filter(|outage| outage.span.overlap(self.seen).is_some())
            .for_each(|outage| outage.hash(state));
        corrections
            .iter()
            .filter(|given| given.span().overlap(self.seen).is_some())
            .for_each(|given| given.hash(state));
    }
}
