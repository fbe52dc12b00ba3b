//! Decides which shifts count.

use std::collections::BTreeMap;

use doorstep_analytics::{Figures, Hours, overlap};
use doorstep_core::Label;
use doorstep_core::report::Warning;
use doorstep_folder::{Folder, FolderError, Problem};
use doorstep_words::{Text, text};

use crate::Entry;
use crate::omission::Omission;

/// The shifts that count, and how many do not for each reason.
#[derive(Default)]
pub struct Sorted {
    /// In time order.
    pub shifts: Vec<Entry>,
    pub reasons: BTreeMap<Omission, usize>,
    pub left_out: Vec<Text>,
}

impl Sorted {
    pub fn of(folder: &Folder, done: &(dyn Fn() + Sync)) -> Result<Self, FolderError> {
        let (mut entries, mut sorted) = (Vec::new(), Self::default());
        for (_, entry) in folder.in_turn("figures", done, |shift, places| Entry::of(folder, shift, places))? {
            match entry {
                Ok(entry) => entries.push(entry),
                Err(error @ FolderError::At { problem: Problem::Altered, .. }) => {
                    sorted.leave_out(Omission::Altered, Text::from(&error));
                }
                Err(error) => sorted.leave_out(Omission::Unreadable, Text::from(&error)),
            }
        }
        // Of two recordings of one time, the one with most to go by counts.
        entries.sort_by_key(|entry| {
            let has_motion = !entry.warnings.contains(&Warning::NoAccelerometer);
            let minutes = (entry.span().seconds() / 60.0).round() as u32;
            std::cmp::Reverse((entry.is_checked, minutes, has_motion, !entry.courier_key.is_empty()))
        });
        let all_are_simulated = entries.iter().all(|entry| entry.is_simulated || entry.is_mock);
        for entry in entries {
            match sorted.reason_against(&entry, all_are_simulated) {
                Some(reason) => sorted.leave_out(reason, Text::from(&entry.name)),
                None => sorted.shifts.push(entry),
            }
        }
        sorted.shifts.sort_by(|a, b| (a.span().start, &a.name).cmp(&(b.span().start, &b.name)));
        Ok(sorted)
    }

    fn reason_against(&self, entry: &Entry, all_are_simulated: bool) -> Option<Omission> {
        let repeats = |other: &Entry| {
            let is_one_courier = || other.courier_key == entry.courier_key && !entry.courier_key.is_empty();
            overlap(other.span(), entry.span()) && is_one_courier() || other.ride.is_same(&entry.ride)
        };
        let has_a_visit = entry.stops.iter().any(|stop| stop.label != Label::Other);
        let reasons = [
            (entry.is_mock, Omission::Mock),
            (entry.is_simulated && !all_are_simulated, Omission::Simulated),
            (entry.seconds.total() == 0.0, Omission::NoTimeOnDuty),
            // A phone that lay on a table would count as hours of waiting, unless a person says that it was.
            (!has_a_visit && !entry.is_checked, Omission::NoVisit),
            (
                entry.warnings.contains(&Warning::NotDeliveryWork) && !entry.is_checked,
                Omission::NotDeliveryWork,
            ),
            (self.shifts.iter().any(repeats), Omission::Repeated),
        ];
        reasons.into_iter().find_map(|(holds, reason)| holds.then_some(reason))
    }

    fn leave_out(&mut self, reason: Omission, file: Text) {
        *self.reasons.entry(reason).or_default() += 1;
        self.left_out.push(reason.of_one(file));
    }

    pub fn figures(&self, counts: fn(&Entry) -> bool) -> Figures {
        let mut couriers = BTreeMap::<&str, Hours>::new();
        for entry in self.shifts.iter().filter(|entry| counts(entry)) {
            *couriers.entry(&entry.courier_key).or_default() += entry.hours();
        }
        let unnamed = couriers.remove("").unwrap_or_default();
        Figures::with_unnamed(&couriers.into_values().collect::<Vec<_>>(), unnamed)
    }

    /// Each doubt about the shifts that count, with the names of those that it is about.
    pub fn doubts(&self) -> Vec<(Text, Vec<&str>)> {
        let mut doubts = Vec::<(Text, Vec<_>)>::new();
        for entry in &self.shifts {
            // A shift that counts in spite of this warning has been checked.
            let warnings = entry.warnings.iter().filter(|&&warning| warning != Warning::NotDeliveryWork);
            let own = [
                entry.courier_key.is_empty().then(|| text!(caveat_no_pseudonym)),
                entry.is_edited_outside.then(|| text!(caveat_edited_outside)),
            ];
            let caveats = entry.caveats.iter().map(|&caveat| Text::from(caveat));
            let caveats = caveats.chain(entry.unused_lists.iter().map(|key| text!(note_unused_list, key)));
            for doubt in warnings.map(|&it| it.into()).chain(caveats).chain(own.into_iter().flatten()) {
                match doubts.iter_mut().find(|(known, _)| *known == doubt) {
                    Some((_, names)) if names.last() == Some(&&*entry.name) => {}
                    Some((_, names)) => names.push(&*entry.name),
                    None => doubts.push((doubt, vec![&*entry.name])),
                }
            }
        }
        doubts
    }
}
