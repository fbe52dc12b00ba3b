//! Picks the pack for a recording.

use super::Map;
use crate::recording::{Fix, Recording};

impl Map {
    /// Of several packs, the one that covers most of a recording, if any covers a part of it.
    pub fn best_for<'a>(maps: &'a [Self], recording: &Recording) -> Option<&'a Self> {
        const SAMPLED_FIXES: usize = 100;
        let fixes = recording.fixes();
        let sample = || fixes.iter().step_by(fixes.len() / SAMPLED_FIXES + 1).filter_map(Fix::place);
        let covered = |map: &Self| sample().filter(|&place| map.around(place).is_some()).count();
        let best = maps.iter().rev().map(|map| (covered(map), map)).max_by_key(|&(fixes, _)| fixes);
        best.filter(|&(fixes, _)| fixes > 0).map(|(_, map)| map)
    }
}
