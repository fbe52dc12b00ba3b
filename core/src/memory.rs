//! Where a courier has stopped before, and what for.
//!
//! Most pickups are at a restaurant that the courier has been to, and most hand-overs are not at a
//! known place. Each shift leaves [`Sighting`]s, which are made without any memory. So a guess is
//! never evidence for itself, and a shift's sightings do not change when another shift is deleted.

use std::array::from_fn;
use std::collections::VecDeque;

use libm::{expf, logf};
use serde::{Deserialize, Serialize};

use crate::conduct::Conduct;
use crate::map::Identity;
use crate::place::{LatLon, Metres, Projection};
use crate::recording::Label;
use crate::report::Probabilities;
use crate::time::Time;

/// The model's guesses are kept for this many shifts. In the real record, 78% of the pickups are at
/// a place from the last twenty.
pub const MAX_SHIFTS: usize = 40;
/// And for this many calls of each, which is over twice a busy day's.
const MAX_CALLS: usize = 150;
/// People's labels are kept for this many places, however old.
const MAX_WORDS: usize = 2000;
/// A newer label replaces an equal one within this distance.
const SAME_DOOR_M: f32 = 8.0;
/// Nearness is judged at these scales: one door, a few doors, and a street.
const SCALES_M: [f32; 3] = [8.0, 18.0, 45.0];
/// Beyond this, not even the widest scale counts.
const HORIZON_M: f32 = 120.0;
/// A person's label counts in full for a stop this near, and fades beyond.
const WORD_M: f32 = 15.0;
/// In the sums, it counts as this many sure guesses.
const WORD_WEIGHT: f32 = 3.0;
/// More guesses near one stop say no more, and counting them all would take quadratic time.
const MAX_NEAR: usize = 400;
/// Conduct is compared with this many of the latest calls: those of about ten shifts.
const MAX_COMPARED: usize = 300;

/// One call of a courier at a place. It holds a position, so it never leaves the phone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sighting {
    /// When the courier left.
    pub time: Time,
    /// The counter or the door, as well as the fixes show it.
    pub place: LatLon,
    /// What the stop was for, going by its own shift alone.
    pub probabilities: Probabilities,
    /// What the forest made of the stop by itself.
    pub by_the_forest: Probabilities,
    /// How the courier behaved there.
    pub conduct: Conduct,
    /// Whether that is a person's label.
    pub is_given: bool,
    /// Which restaurant a person said that it was.
    pub restaurant: Option<Identity>,
}

/// A bounded memory of one courier's shifts.
///
/// ```
/// # use doorstep_core::{Given, KnownPlaces, Model, Recording, RecordingError, analyze};
/// fn analyze_in_turn(shifts: &[Recording], model: &Model) -> Result<(), RecordingError> {
///     let mut places = KnownPlaces::default();
///     for shift in shifts {
///         let analysis = analyze(shift, model, None, Given { places: &places, ..Given::NOTHING })?;
///         places.remember(&analysis.sightings);
///     }
///     Ok(())
/// }
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct KnownPlaces {
    guesses: VecDeque<Vec<Sighting>>,
    words: VecDeque<Sighting>,
}

impl KnownPlaces {
    /// The memory of a courier's first shift.
    pub const NONE: &Self = &Self { guesses: VecDeque::new(), words: VecDeque::new() };

    /// Adds the sightings of the courier's next shift, and forgets the oldest.
    pub fn remember(&mut self, shift: &[Sighting]) {
        let guesses: Vec<_> = shift.iter().filter(|seen| !seen.is_given).take(MAX_CALLS).copied().collect();
        if !guesses.is_empty() {
            self.guesses.push_back(guesses);
        }
        for word in shift.iter().filter(|seen| seen.is_given) {
            let around = Projection::around(word.place);
            self.words.retain(|old| {
                let says_no_more = old.restaurant.is_none_or(|named| word.restaurant == Some(named));
                !(old.probabilities == word.probabilities
                    && says_no_more
                    && around.to_metres(old.place).norm() < SAME_DOOR_M)
            });
            self.words.push_back(*word);
        }
        self.guesses.drain(..self.guesses.len().saturating_sub(MAX_SHIFTS));
        self.words.drain(..self.words.len().saturating_sub(MAX_WORDS));
    }

    /// All that it holds.
    pub fn sightings(&self) -> impl Iterator<Item = &Sighting> {
        self.guesses.iter().flatten().chain(&self.words)
    }
}

/// What a courier did near a stop at other times.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Familiarity {
    /// For each of [`SCALES_M`] and each label, the calls there, weighted by nearness.
    calls: [[f32; 3]; 3],
    /// For each label, the nearness of a person's word for it, from 0 to 1.
    words: [f32; 3],
    /// How many calls are known anywhere. The more, the more it means that none was here.
    known: usize,
    /// For each label, the calls anywhere, weighted by how like this one they were.
    alike: [f32; 3],
    /// What the forest had made of those. The difference is what it gets wrong about this courier.
    alike_by_the_forest: [f32; 3],
}

impl Familiarity {
    pub(crate) const CLUES: usize = 19;

    /// The number of the clue that is a person's word for a label.
    pub(crate) fn word_for(label: Label) -> usize {
        label as usize
    }

    pub(crate) fn clues(&self) -> [f32; Self::CLUES] {
        let mut clues = [logf(1.0 + self.known as f32 / 20.0); Self::CLUES];
        clues[..3].copy_from_slice(&self.words);
        for (clue, calls) in clues[3..].iter_mut().zip(self.calls.as_flattened()) {
            *clue = logf(1.0 + 4.0 * calls);
        }
        let all: f32 = self.alike.iter().sum();
        for (label, (calls, expected)) in self.alike.into_iter().zip(self.alike_by_the_forest).enumerate() {
            clues[13 + label] = logf((calls + 1.0) / (expected + 1.0));
            clues[16 + label] = logf(3.0 * (calls + 1.0) / (all + 3.0));
        }
        clues
    }

    /// The kind of visit that a person has said was made here.
    pub(crate) fn named_by_a_person(&self) -> Option<Label> {
        [Label::Restaurant, Label::Customer].into_iter().find(|&label| self.words[label as usize] > 0.5)
    }
}

/// Sightings on the plane of one shift, ready to be looked up.
pub struct Gazetteer<'a> {
    /// The guesses and the words, each from west to east.
    lists: [Vec<(Metres, &'a Sighting)>; 2],
    /// The guesses whose conduct is compared. People mostly label the model's errors, so their words
    /// would give a false picture of the courier.
    latest: Vec<&'a Sighting>,
}

impl<'a> Gazetteer<'a> {
    /// The sightings of a shift that starts at `start`, with those of the shifts that were over by then.
    pub fn new(own: &'a [Sighting], known: &'a KnownPlaces, start: Time, plane: &Projection) -> Self {
        let mut lists = [Vec::new(), Vec::new()];
        for seen in known.sightings().filter(|seen| seen.time <= start).chain(own) {
            lists[usize::from(seen.is_given)].push((plane.to_metres(seen.place), seen));
        }
        let latest = lists[0].iter().rev().take(MAX_COMPARED).map(|&(_, seen)| seen).collect();
        for list in &mut lists {
            list.sort_unstable_by(|a, b| a.0.x.total_cmp(&b.0.x).then(a.1.time.cmp(&b.1.time)));
        }
        Self { lists, latest }
    }

    /// The sightings around the stop that ends at `end`, each with its offset from `at`.
    pub(crate) fn around(&self, at: Metres, end: Time) -> impl Iterator<Item = (Metres, &'a Sighting)> {
        let [guesses, words] = self.lists.each_ref().map(|list| {
            let west_of = |east_m: f32| list.partition_point(|seen| seen.0.x < at.x + east_m);
            &list[west_of(-HORIZON_M)..west_of(HORIZON_M)]
        });
        let strip = guesses.iter().step_by(guesses.len() / MAX_NEAR + 1).chain(words);
        let offsets = strip.map(move |&(there, seen)| (there - at, seen));
        offsets
            .filter(move |(offset, seen)| offset.norm_squared() < HORIZON_M * HORIZON_M && seen.time != end)
    }

    /// What happened at other times around the stop that ends at `end`, and at stops like it.
    pub fn familiarity(&self, at: Metres, end: Time, conduct: Conduct) -> Familiarity {
        let mut familiarity =
            Familiarity { known: self.lists[0].len() + self.lists[1].len(), ..Familiarity::default() };
        let (mut guessed, mut said) = ([[0.0; 3]; 3], [[0.0; 3]; 3]);
        for (offset, seen) in self.around(at, end) {
            let shares = Label::ALL.map(|label| seen.probabilities.of(label));
            for (calls, scale_m) in
                if seen.is_given { &mut said } else { &mut guessed }.iter_mut().zip(SCALES_M)
            {
                let weight = nearness(offset, scale_m);
                calls.iter_mut().zip(shares).for_each(|(calls, share)| *calls += weight * share);
            }
            if seen.is_given {
                let word = &mut familiarity.words[seen.probabilities.likeliest() as usize];
                *word = word.max(expf(-(offset.norm() - WORD_M).max(0.0) / (0.6 * WORD_M)));
            }
        }
        // Where a person has named a restaurant, the guesses that it was something else are wrong, and
        // so is what they suggest of stops like this one.
        let doubt = 1.0 - familiarity.words[Label::Restaurant as usize];
        familiarity.calls = from_fn(|scale| {
            let trust = [1.0, doubt, doubt];
            from_fn(|label| WORD_WEIGHT * said[scale][label] + trust[label] * guessed[scale][label])
        });
        for seen in self.latest.iter().filter(|seen| seen.time != end) {
            let weight = doubt * conduct.likeness(seen.conduct);
            for label in Label::ALL {
                familiarity.alike[label as usize] += weight * seen.probabilities.of(label);
                familiarity.alike_by_the_forest[label as usize] += weight * seen.by_the_forest.of(label);
            }
        }
        familiarity
    }
}

/// From one at no distance to a quarter at 1.4 times the scale. Its tail is long, as that of GPS errors is.
pub(crate) fn nearness(offset: Metres, scale_m: f32) -> f32 {
    let spread = 1.0 + offset.norm_squared() / (2.0 * scale_m * scale_m);
    1.0 / (spread * spread)
}
