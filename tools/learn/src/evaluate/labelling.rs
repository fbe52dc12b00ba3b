//! How well the stops are labelled.

use doorstep_core::Label;
use doorstep_labels::{TrueStop, same_stop};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde::Serialize;

const RESAMPLES: usize = 1000;
const MIN_SHIFTS: usize = 3;
const MISSED: usize = 3;

/// A row for each true label and a column for each given one, in the order of [`Label::ALL`], then
/// a column for visits that no stop matches. A stop that matches no visit is truly `other`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Confusion(pub [[usize; 4]; 3]);

impl Confusion {
    /// Compares one shift's labelled stops with its true ones.
    pub fn of_shift(truth: &[TrueStop], labelled: &[TrueStop]) -> Self {
        let visits = || truth.iter().filter(|stop| stop.label != Label::Other);
        let mut confusion = Self::default();
        for stop in labelled {
            let visit = visits().find(|visit| same_stop(visit.span, stop.span));
            confusion.0[visit.map_or(Label::Other, |visit| visit.label) as usize][stop.label as usize] += 1;
        }
        for visit in visits().filter(|visit| !labelled.iter().any(|stop| same_stop(visit.span, stop.span))) {
            confusion.0[visit.label as usize][MISSED] += 1;
        }
        confusion
    }

    fn sum<'a>(parts: impl Iterator<Item = &'a Self>) -> Self {
        parts.fold(Self::default(), |mut sum, part| {
            sum.0
                .as_flattened_mut()
                .iter_mut()
                .zip(part.0.as_flattened())
                .for_each(|(sum, part)| *sum += part);
            sum
        })
    }

    /// How many stops and missed visits there are.
    pub fn total(&self) -> usize {
        self.0.as_flattened().iter().sum()
    }

    /// How many of those are wrong.
    pub fn errors(&self) -> usize {
        self.total() - (0..3).map(|label| self.0[label][label]).sum::<usize>()
    }

    /// The share that is right.
    pub fn accuracy(&self) -> f64 {
        (self.total() - self.errors()) as f64 / self.total().max(1) as f64
    }

    /// The F1 of one label, unless it neither occurs nor is given.
    pub fn f1(&self, label: Label) -> Option<f64> {
        let label = label as usize;
        let both = self.0[label].iter().sum::<usize>() + self.0.iter().map(|row| row[label]).sum::<usize>();
        (both > 0).then(|| 2.0 * self.0[label][label] as f64 / both as f64)
    }

    /// The mean F1 of the labels.
    pub fn macro_f1(&self) -> f64 {
        super::mean(Label::ALL.into_iter().filter_map(|label| self.f1(label))).unwrap_or(0.0)
    }
}

/// The labels' scores over some shifts.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Labelling {
    /// How often each true label got each label.
    pub confusion: Confusion,
    /// The share of the stops that got the right label.
    pub accuracy: f64,
    /// For each of [`Label::ALL`].
    pub f1: [Option<f64>; 3],
    /// The mean of the three labels' F1.
    pub macro_f1: f64,
    /// Its 95% interval. Whole shifts are resampled, since the stops of one are alike, so a few
    /// shifts give none.
    pub macro_f1_interval: Option<[f64; 2]>,
}

impl Labelling {
    pub(super) fn new(shifts: &[Confusion]) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let resample = |_| Confusion::sum(shifts.iter().filter_map(|_| shifts.choose(&mut rng))).macro_f1();
        let mut scores: Vec<_> = (0..RESAMPLES).map(resample).collect();
        scores.sort_by(f64::total_cmp);
        let confusion = Confusion::sum(shifts.iter());
        Self {
            accuracy: confusion.accuracy(),
            f1: Label::ALL.map(|label| confusion.f1(label)),
            macro_f1: confusion.macro_f1(),
            macro_f1_interval: (shifts.len() >= MIN_SHIFTS)
                .then(|| [scores[RESAMPLES / 40], scores[RESAMPLES - 1 - RESAMPLES / 40]]),
            confusion,
        }
    }
}
