//! Divides new shifts into groups that can each be shown, and that stay in as many views as they can.
//!
//! Nothing is left over, so the widest view has everything. Shifts of a rare city or platform are pooled with the
//! most similar others, and then are only in the views that they all share.

use super::series::Series;
use crate::FEWEST_COURIERS;
use crate::scope::Traits;

pub struct Group {
    pub traits: Traits,
    /// In rising order.
    pub entries: Vec<usize>,
    couriers: usize,
    weight: u64,
    can_be_shown: bool,
}

impl Group {
    fn new(series: &Series, traits: Traits, mut entries: Vec<usize>) -> Self {
        entries.sort_unstable();
        let crowd = series.crowd(&entries);
        Self {
            traits,
            entries,
            couriers: crowd.couriers,
            weight: crowd.weight,
            can_be_shown: crowd.hides_each(),
        }
    }

    /// About how much weight would drop out of how many views, if this group were helped by another.
    fn loss_with(&self, helper: &Self) -> f64 {
        let reach = self.traits.shared_with(&helper.traits).reach();
        let lacking = FEWEST_COURIERS.saturating_sub(self.couriers).max(1);
        let can_spare = helper.can_be_shown && helper.couriers >= FEWEST_COURIERS + lacking;
        let lent_share = if can_spare { lacking as f64 / helper.couriers as f64 } else { 1.0 };
        let loss = |group: &Self| (group.traits.reach() - reach) as f64 * group.weight as f64;
        loss(self) + lent_share * loss(helper)
    }
}

/// There are no groups if even all the entries together cannot be shown. No two have the same traits.
pub fn divide(series: &Series, entries: &[usize]) -> Vec<Group> {
    if !series.crowd(entries).hides_each() {
        return Vec::new();
    }
    let kinds = series.by_kind(entries.iter().copied()).into_values();
    let groups = kinds.map(|entries| Group::new(series, series.traits(entries[0]).clone(), entries));
    let mut groups: Vec<_> = groups.filter(|group| group.weight > 0).collect();
    // The result must not depend on the order in which couriers were read.
    groups.sort_by(|a, b| a.traits.cmp(&b.traits));

    while let Some(at) =
        (0..groups.len()).filter(|&at| !groups[at].can_be_shown).min_by_key(|&at| groups[at].weight)
    {
        let small = groups.remove(at);
        let losses = groups.iter().map(|helper| small.loss_with(helper)).enumerate();
        let Some((at, _)) = losses.min_by(|a, b| a.1.total_cmp(&b.1)) else { return Vec::new() };
        for group in help(series, &small, groups.remove(at)) {
            match groups.iter_mut().find(|other| other.traits == group.traits) {
                Some(same) => {
                    *same = Group::new(series, group.traits, [&same.entries[..], &group.entries].concat());
                }
                None => groups.push(group),
            }
        }
    }
    groups
}

/// Lends the small group just enough of the helper's couriers or, if the helper cannot spare them, all.
fn help(series: &Series, small: &Group, helper: Group) -> Vec<Group> {
    let shared = small.traits.shared_with(&helper.traits);
    let with =
        |lent: &[&[usize]]| Group::new(series, shared.clone(), [&small.entries[..], &lent.concat()].concat());
    let mut couriers: Vec<_> = series.by_courier(&helper.entries).collect();
    // In random order, so that those who stay are a fair sample.
    couriers.sort_by_key(|own| series.draft.shifts[series.entries[own[0]].shift as usize].secret);

    let spare = helper.couriers.saturating_sub(FEWEST_COURIERS);
    let enough =
        (1..=spare).map(|count| (count, with(&couriers[..count]))).find(|(_, pooled)| pooled.can_be_shown);
    if let Some((count, pooled)) = enough {
        let rest = Group::new(series, helper.traits, couriers[count..].concat());
        if rest.can_be_shown {
            return vec![pooled, rest];
        }
    }
    vec![with(&couriers)]
}
