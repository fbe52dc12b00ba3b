//! Picks the pack for a recording.

use super::{Map, Surroundings};
use crate::place::LatLon;
use crate::recording::{Fix, Recording};

impl Map {
    /// Of several packs, the one that covers most of a recording, if any covers a part of it.
    pub fn best_for<'a>(maps: &'a [Self], recording: &Recording) -> Option<&'a Self> {
        const SAMPLED_FIXES: usize = 100;
        let fixes = recording.fixes();
        let sample = || fixes.iter().step_by(fixes.len() / SAMPLED_FIXES + 1).filter_map(Fix::place);
        let covered = |map: &Self| map.count_covered(&mut sample());
        let best = maps.iter().rev().map(|map| (covered(map), map)).max_by_key(|&(fixes, _)| fixes);
        best.filter(|&(fixes, _)| fixes > 0).map(|(_, map)| map)
    }

    /// How many of these places the pack knows. It is quickest if each is near the last.
    pub(crate) fn count_covered(&self, places: &mut dyn Iterator<Item = LatLon>) -> usize {
        let mut last: Option<Surroundings> = None;
        let is_covered = |&place: &LatLon| {
            last = last.map_or_else(|| self.around(place), |last| last.moved_to(place));
            last.is_some()
        };
        places.filter(is_covered).count()
    }
}
