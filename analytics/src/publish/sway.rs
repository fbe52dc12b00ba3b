//! Keeps any one courier from steering a figure, by holding back as few of their shifts as will do.
//!
//! What is limited is how far a courier moves a share, not how much they work. So a full-timer whose waits are like
//! everyone's counts in full, and an honest fleet's figures are plain sums.

use super::series::{Series, by_scope};
use crate::edition::Measure;
use crate::{FEWEST_COURIERS, Part};

/// A courier may move a share as far as this many average couriers could, if theirs were all or nothing.
/// That is four points in a fleet of thirty.
const AVERAGE_COURIERS: f64 = 1.2;
/// In a large fleet the limit stays here, which no honest courier comes near.
const LEAST_LIMIT: f64 = 0.02;

/// Holds entries until, in every view of these, no courier moves a share by more than the limit.
pub fn limit(series: &mut Series, entries: &[usize]) {
    let (kinds, draft) = (series.by_kind(entries.iter().copied()), series.draft);
    let groups = || kinds.iter().map(|(&kind, entries)| (&draft.kinds[kind as usize], &entries[..]));
    // To hold shifts for one view changes the others.
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for (_, entries) in by_scope(groups(), |_| true) {
            while let Some(held) = excess_of_the_strongest(series, &entries) {
                for entry in held {
                    series.entries[entry].is_held = true;
                }
                has_changed = true;
            }
        }
    }
}

/// Holds entries until no courier has more than half of the figure, which could not be shown otherwise.
pub fn limit_to_half(series: &mut Series) {
    let all: Vec<_> = (0..series.entries.len()).collect();
    loop {
        let crowd = series.crowd(&all);
        let heaviest = series.by_courier(&all).max_by_key(|own| series.weight(own));
        let Some(own) = heaviest.filter(|_| crowd.couriers >= FEWEST_COURIERS && !crowd.hides_each()) else {
            return;
        };
        let mut room = crowd.weight - crowd.heaviest;
        for entry in oldest_first(series, own) {
            let entry = &mut series.entries[entry];
            match room.checked_sub(entry.weight) {
                Some(left) => room = left,
                None => entry.is_held = true,
            }
        }
    }
}

/// Those that count. The oldest are kept first, since they are the likeliest to be published already.
fn oldest_first(series: &Series, own: &[usize]) -> Vec<usize> {
    let mut own: Vec<_> =
        own.iter().copied().filter(|&entry| series.entries[entry].counted_weight() > 0).collect();
    own.sort_by_key(|&entry| {
        let shift = &series.draft.shifts[series.entries[entry].shift as usize];
        (series.entries[entry].arrived, shift.secret)
    });
    own
}

/// The entries to hold of the courier who is furthest over the limit, if any is.
fn excess_of_the_strongest(series: &Series, entries: &[usize]) -> Option<Vec<usize>> {
    let crowd = series.crowd(entries);
    let limit = (AVERAGE_COURIERS / crowd.couriers as f64).max(LEAST_LIMIT);
    // Nobody moves a share by more than their own share of the weight.
    let could_exceed = |weight: u64| weight as f64 > limit * crowd.weight as f64;
    if crowd.couriers < FEWEST_COURIERS || !could_exceed(crowd.heaviest) {
        return None;
    }
    let mut all = Vec::new();
    for &entry in entries.iter().filter(|&&entry| !series.entries[entry].is_held) {
        add(&mut all, series, entry);
    }
    let heavy = series.by_courier(entries).filter(|own| could_exceed(series.weight(own)));
    let pulls = heavy.map(|own| {
        let own = oldest_first(series, own);
        let alone = Pull::against_the_others(series, &all, &own);
        (own.iter().fold(alone.clone(), |pull, &entry| pull.with(series, entry)).sway(), alone, own)
    });
    let (_, mut kept, own) = pulls.filter(|(sway, ..)| *sway > limit).max_by(|a, b| a.0.total_cmp(&b.0))?;
    let is_too_much = |&entry: &usize| {
        let pull = kept.clone().with(series, entry);
        let is_too_much = pull.sway() > limit;
        if !is_too_much {
            kept = pull;
        }
        is_too_much
    };
    Some(own.into_iter().filter(is_too_much).collect())
}

fn add(sums: &mut Vec<f64>, series: &Series, entry: usize) {
    for &(slot, amount) in series.present(entry).iter().filter(|&&(slot, _)| series.measure.weighs(slot)) {
        sums.resize(sums.len().max(usize::from(slot) + 1).max(Part::ALL.len()), 0.0);
        sums[usize::from(slot)] += f64::from(amount);
    }
}

/// How some of a courier's shifts pull at the figure of everyone else.
#[derive(Clone)]
struct Pull {
    measure: Measure,
    others_shares: Vec<f64>,
    others_weight: f64,
    own_weight: f64,
    /// For each slot, how much more the shifts have in it than the others' shares would give, and how much less.
    above: Vec<f64>,
    below: Vec<f64>,
}

impl Pull {
    /// With none of the courier's shifts yet.
    fn against_the_others(series: &Series, all: &[f64], own: &[usize]) -> Self {
        let mut own_sums = vec![0.0; all.len()];
        for &entry in own {
            add(&mut own_sums, series, entry);
        }
        let others = || all.iter().zip(&own_sums).map(|(all, own)| all - own);
        let others_weight: f64 = others().sum();
        Self {
            measure: series.measure,
            others_shares: others().map(|sum| sum / others_weight).collect(),
            others_weight,
            own_weight: 0.0,
            above: vec![0.0; all.len()],
            below: vec![0.0; all.len()],
        }
    }

    fn with(mut self, series: &Series, entry: usize) -> Self {
        let (mut sums, weight) = (vec![0.0; self.above.len()], series.entries[entry].weight as f64);
        add(&mut sums, series, entry);
        for (slot, sum) in sums.into_iter().enumerate() {
            let surplus = sum - self.others_shares[slot] * weight;
            self.above[slot] += surplus.max(0.0);
            self.below[slot] += (-surplus).max(0.0);
        }
        self.own_weight += weight;
        self
    }

    /// The most that the shifts move any share, from 0 to 1.
    fn sway(&self) -> f64 {
        let moved = match self.measure {
            // Shifts that pull opposite ways do not cancel out, since a view may have only some of them.
            Measure::Time => self.above.iter().chain(&self.below).copied().fold(0.0, f64::max),
            // Here the shares are those up to each step. A few visits always differ from the rest, by about the
            // root of their number.
            Measure::Histogram => {
                let surpluses = self.above.iter().zip(&self.below).scan(0.0, |so_far, (above, below)| {
                    *so_far += above - below;
                    Some(f64::abs(*so_far))
                });
                surpluses.fold(0.0, f64::max) - self.own_weight.sqrt()
            }
        };
        moved / (self.others_weight + self.own_weight)
    }
}
