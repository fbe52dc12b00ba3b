//! What each tab has changed, so that its Undo takes back its own work and nobody else's.

use doorstep_folder::log::Via;
use std::collections::HashMap;

use doorstep_folder::ShiftFile;
use doorstep_review::{Change, Subject};
use doorstep_words::text;
use parking_lot::Mutex;

use crate::refusal::Refusal;
use crate::shapes::{Deed, Offers};

#[derive(Clone, Copy)]
pub enum Direction {
    Undo,
    Redo,
}

#[derive(Default)]
struct Stacks {
    done: Vec<(Deed, Change)>,
    undone: Vec<(Deed, Change)>,
}

/// By the name of the tab and that of the shift.
#[derive(Default)]
pub struct History(Mutex<HashMap<(String, String), Stacks>>);

impl History {
    pub fn record(&self, tab: &str, shift: &str, deed: Deed, change: Change) {
        let mut all = self.0.lock();
        let stacks = all.entry((tab.into(), shift.into())).or_default();
        stacks.done.push((deed, change));
        stacks.undone.clear();
    }

    /// Takes a tab's latest change back, or its latest undoing. One that can no longer be taken back is
    /// dropped, so that it does not bar the way to those before it.
    pub fn step(
        &self,
        direction: Direction,
        tab: &str,
        subject: &Subject,
        shift: &mut ShiftFile,
        who: &str,
    ) -> Result<Deed, Refusal> {
        let mut all = self.0.lock();
        let Stacks { done, undone } = all.entry((tab.into(), shift.name())).or_default();
        let (from, to, nothing) = match direction {
            Direction::Undo => (done, undone, text!(desk_nothing_to_undo)),
            Direction::Redo => (undone, done, text!(desk_nothing_to_redo)),
        };
        let (deed, change) = from.pop().ok_or(Refusal::new(nothing))?;
        let before = shift.labels.clone();
        let after = change
            .undo(subject, &before)
            .map_err(|error| Refusal::new(text!(desk_cannot_undo, what = &deed.what, why = &error)))?;
        shift.save(after.clone(), Via::Page, who).inspect_err(|_| from.push((deed.clone(), change)))?;
        to.push((deed.clone(), Change { before, after }));
        Ok(deed)
    }

    /// What a tab's Undo and Redo would do.
    pub fn offers(&self, tab: &str, shift: &str) -> Offers {
        let all = self.0.lock();
        let stacks = all.get(&(tab.into(), shift.into()));
        let latest = |stack: &Vec<(Deed, Change)>| stack.last().map(|(deed, _)| deed.clone());
        Offers {
            undo: stacks.and_then(|it| latest(&it.done)),
            redo: stacks.and_then(|it| latest(&it.undone)),
        }
    }

    pub fn forget(&self, shift: &str) {
        self.0.lock().retain(|(_, own), _| own != shift);
    }
}
