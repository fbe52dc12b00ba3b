//! Draws shifts at random, and sorts them by what checking them has shown.
//!
//! The shifts that were unchecked at one draw stay a group of their own, with the model's hours as they then were. A
//! later draw takes more from each group, so nothing that was drawn can be drawn away.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use std::collections::{BTreeMap, HashMap};

use doorstep_analytics::{Audit, FEWEST_AUDITED, Finding, Stratum};
use doorstep_folder::{Draws, Folder, FolderError, Frozen};
use doorstep_words::{Text, text};
use rand::seq::SliceRandom;

use crate::Entry;
use crate::sorting::Sorted;

/// So many shifts are drawn, unless another number is asked for.
pub const DEFAULT_DRAW: usize = 30;

/// How far an audit is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The number of draws.
    pub draws: usize,
    /// The drawn shifts that have been checked.
    pub checked: usize,
    /// The names of those that have not, in the order in which they were drawn.
    pub open: Vec<String>,
    /// The drawn shifts that have since been removed, or no longer count.
    pub gone: usize,
    /// The unchecked shifts that have come since the last draw.
    pub newer: usize,
    /// About how many more must be checked for the wanted width, if there is an interval.
    pub more: Option<usize>,
}

fn is_of(frozen: &Frozen, entry: &Entry) -> bool {
    frozen.name == entry.name && frozen.fingerprint == entry.ride.fingerprint()
}

/// Draws up to `count` of the folder's unchecked shifts, records that, and returns their names.
///
/// # Errors
/// If the folder cannot be read or written.
pub fn draw(folder: &Folder, count: usize, done: &(dyn Fn() + Sync)) -> Result<Vec<String>, FolderError> {
    let shifts = Sorted::of(folder, done)?.shifts;
    // The seed is the system's, so that nobody can try one after another.
    let seed = doorstep_protocol::random().map_err(|error| FolderError::at(&folder.path, error))?;
    let dice = &mut ChaCha8Rng::seed_from_u64(seed);
    folder.record_draw(|Draws { draws, shifts: frozen }| {
        for entry in shifts.iter().filter(|entry| !entry.is_checked) {
            if !frozen.iter().any(|known| is_of(known, entry)) {
                let (name, fingerprint) = (entry.name.clone(), entry.ride.fingerprint().into());
                frozen.push(Frozen {
                    name,
                    fingerprint,
                    since: draws.len(),
                    is_drawn: false,
                    seconds: entry.seconds,
                });
            }
        }
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for shift in frozen.iter_mut().filter(|known| shifts.iter().any(|entry| is_of(known, entry))) {
            groups.entry(shift.since).or_default().push(shift);
        }
        // A shift that staff have checked of their own accord must still have its chance, or the rest would be no fair
        // sample. Only a group with nothing left to check is done.
        groups.retain(|_, group| {
            group.iter().any(|known| shifts.iter().any(|it| is_of(known, it) && !it.is_checked))
        });
        for group in groups.values_mut() {
            group.shuffle(dice);
        }
        let next = |_| {
            let open = groups.values_mut().filter(|group| group.iter().any(|shift| !shift.is_drawn));
            let thinnest = open.min_by_key(|group| {
                let drawn = group.iter().filter(|shift| shift.is_drawn).count();
                (drawn >= FEWEST_AUDITED, 1000 * drawn / group.len())
            })?;
            let shift = thinnest.iter_mut().find(|shift| !shift.is_drawn)?;
            shift.is_drawn = true;
            Some(shift.name.clone())
        };
        (0..count).map_while(next).collect()
    })
}

/// `width` is the wanted width of an interval, in percentage points.
pub(crate) fn of(shifts: &[Entry], draws: &Draws, width: f64) -> (Audit, Progress) {
    let mut frozen = HashMap::<_, Vec<_>>::new();
    draws.shifts.iter().for_each(|shift| frozen.entry(&shift.name).or_default().push(shift));
    let (mut audit, mut groups) = (Audit::default(), BTreeMap::<_, Vec<_>>::new());
    let mut progress = Progress { draws: draws.draws.len(), ..Progress::default() };
    for entry in shifts {
        match frozen.get(&entry.name).and_then(|named| named.iter().find(|known| is_of(known, entry))) {
            Some(known) => groups.entry(known.since).or_default().push((*known, entry)),
            None if entry.is_checked => audit.known += entry.seconds,
            None => {
                audit.unaudited += entry.seconds;
                progress.newer += 1;
            }
        }
    }
    for group in groups.values() {
        let drawn = || group.iter().filter(|(known, _)| known.is_drawn);
        let checked = || drawn().filter(|(_, entry)| entry.is_checked);
        progress.checked += checked().count();
        progress
            .open
            .extend(drawn().filter(|(_, entry)| !entry.is_checked).map(|(_, entry)| entry.name.clone()));
        if group.iter().all(|(_, entry)| entry.is_checked) {
            audit.known += group.iter().map(|(_, entry)| entry.seconds).sum();
        } else {
            audit.strata.push(Stratum {
                shifts: group.len(),
                frozen: group.iter().map(|(known, _)| known.seconds).sum(),
                findings: checked()
                    .map(|(known, entry)| Finding { frozen: known.seconds, checked: entry.seconds })
                    .collect(),
            });
        }
    }
    let order: Vec<_> = draws.draws.iter().flat_map(|draw| &draw.drawn).collect();
    progress.open.sort_by_key(|name| order.iter().rposition(|drawn| *drawn == name));
    progress.gone =
        draws.shifts.iter().filter(|shift| shift.is_drawn).count() - progress.checked - progress.open.len();
    progress.more = audit.estimate().map(|_| audit.more_for(width / 100.0));
    (audit, progress)
}

impl Progress {
    /// What a reader must know of the audit.
    pub fn in_words(&self, width: f64) -> Vec<Text> {
        let (skipped, drawn) = (self.open.len() + self.gone, self.checked + self.open.len() + self.gone);
        let more = self.more.filter(|&more| more > 0);
        let sentences = [
            (drawn > 0).then(|| text!(audit_drawn, drawn, draws = self.draws, checked = self.checked)),
            (skipped > 0).then(|| text!(audit_skipped, count = skipped)),
            (drawn > 0 && self.newer > 0).then(|| text!(audit_newer, count = self.newer)),
            more.map(|count| {
                text!(audit_more, count, width = Text::decimal(width, u8::from(width.fract() != 0.0)))
            }),
        ];
        sentences.into_iter().flatten().collect()
    }
}
