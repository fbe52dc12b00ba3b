//! Teaches a model the ways of some couriers, without losing what it knew.
//!
//! The model is kept whole, and small trees are added to its stop forest. They learn where people's
//! labels depart from what the model expected given the whole shift. So it does not matter that people
//! are asked about the doubtful stops: where the model's doubts were right, there is nothing to learn.
//! Trees are added only as long as they plainly help on shifts that they were not grown on.

use doorstep_core::features::StopFeatures;
use doorstep_core::forest::{Node, Tally, Trees};
use doorstep_core::{Label, Learned, Model};
use rayon::prelude::*;

use crate::fit::{self, Recipe, Row, Scores, generator};
use crate::rows::true_label;
use crate::shift::{by_courier, in_turn};
use crate::train::describe;
use crate::{Condition, LabelledShift, LearnError};

/// The most that is added: about 5 kB.
const ADDED: Recipe = Recipe {
    trees: 80,
    leaves: 6,
    sample: 20_000,
    leaf_rows: 6,
    features_tried: 12,
    rate: 0.15,
    stiffness: 10.0,
};
/// The shifts are left out in this many groups to see how many trees help.
const FOLDS: usize = 5;
/// A gain counts if it is this many times its standard error.
const PLAINLY: f32 = 3.0;
/// The model is never taken to have been surer than this.
const LEAST_PROBABILITY: f32 = 0.003;
/// The rules trust the forest only so far, since it may be in a world that it does not know. What it
/// has learned from people here is therefore said this much louder.
const EMPHASIS: f32 = 1.4;

/// A stop that a person labelled, and what the model had made of it.
#[derive(Clone)]
struct Lesson {
    row: Row,
    expected: Scores<3>,
}

/// Checked shifts, with their stops measured once for every model that is to learn from them.
pub struct Retraining<'a> {
    base: &'a Model,
    pub(crate) shifts: Vec<&'a LabelledShift<'a>>,
    /// For each shift, the number of its courier and its rows to learn from.
    of_shifts: Vec<(usize, Vec<Lesson>)>,
    seed: u64,
}

impl<'a> Retraining<'a> {
    /// Leaves out the shifts that are not checked, or have mock fixes, and the labels that only a model gave.
    ///
    /// # Errors
    /// If no label is left, or a shift cannot be analysed.
    pub fn new(base: &'a Model, shifts: &'a [LabelledShift<'a>], seed: u64) -> Result<Self, LearnError> {
        let shifts: Vec<_> = shifts.iter().filter(|shift| shift.is_fit_to_learn_from()).collect();
        let mut retraining = vec![(0, Vec::new()); shifts.len()];
        let of_courier = |(courier, own): (usize, &Vec<usize>)| {
            let career: Vec<_> = own.iter().map(|&number| shifts[number]).collect();
            // What is learned must also hold for a poorer phone.
            let conditions = [Condition::AS_RECORDED, Condition::drawn(&mut generator(!seed, courier))];
            let [whole, poorer] = conditions.map(|condition| lessons_of(&career, base, condition));
            Ok(whole?.into_iter().zip(poorer?).map(|(whole, poorer)| [whole, poorer].concat()).collect())
        };
        let couriers = by_courier(&shifts);
        let found: Vec<Vec<_>> =
            couriers.par_iter().enumerate().map(of_courier).collect::<Result<_, LearnError>>()?;
        for (courier, (own, found)) in couriers.iter().zip(found).enumerate() {
            own.iter().zip(found).for_each(|(&number, found)| retraining[number] = (courier, found));
        }
        if retraining.iter().all(|(_, found)| found.is_empty()) {
            return Err(LearnError::NothingChecked);
        }
        Ok(Self { base, shifts, of_shifts: retraining, seed })
    }

    /// The model that has learned from them all. The same shifts and seed give the same file.
    ///
    /// # Errors
    /// If the model to build on is of version 1.
    pub fn model(&self) -> Result<Model, LearnError> {
        self.model_from(|_| true)
    }

    /// For each shift, the number of its courier.
    pub(crate) fn couriers(&self) -> Vec<usize> {
        self.of_shifts.iter().map(|&(courier, _)| courier).collect()
    }

    /// The model that has learned from the shifts with some numbers.
    pub(crate) fn model_from(&self, is_taught: impl Fn(usize) -> bool) -> Result<Model, LearnError> {
        let taught: Vec<_> = (0..self.shifts.len()).filter(|&number| is_taught(number)).collect();
        let shifts: Vec<_> = taught.iter().map(|&number| self.shifts[number]).collect();
        let mut learned = Learned::from_bytes(&self.base.to_bytes())?;
        if learned.tally != Tally::Scores {
            return Err(LearnError::Fit("a model of version 1 cannot be built on".into()));
        }
        let trees = self.trees_that_help(&taught);
        if trees > 0 {
            append(&mut learned.stops, self.boost(&taught, trees, |_| true, &mut |_| ()));
        }
        learned.recordings.extend(shifts.iter().filter_map(|shift| shift.checksum));
        learned.learned_from = format!("{}, on top of model {}", describe(&shifts), self.base.id());
        Ok(Model::from_bytes(&learned.to_bytes())?)
    }

    /// Grows trees on those of the `taught` shifts that `counts`. `watch` sees the rows of them all.
    fn boost(
        &self,
        taught: &[usize],
        trees: usize,
        counts: impl Fn(usize) -> bool,
        watch: &mut dyn FnMut(&[Scores<3>]),
    ) -> Trees {
        let (mut rows, mut start) = (Vec::new(), Vec::new());
        for &shift in taught {
            for Lesson { row, expected } in &self.of_shifts[shift].1 {
                rows.push(Row { weight: row.weight * f32::from(counts(shift)), ..row.clone() });
                start.push(*expected);
            }
        }
        fit::boosted(&rows, start, StopFeatures::COLUMNS, Recipe { trees, ..ADDED }, self.seed, watch)
    }

    /// How many trees do best on shifts that were left out, or none if their gain could be luck.
    fn trees_that_help(&self, taught: &[usize]) -> usize {
        let mut couriers: Vec<_> = taught.iter().map(|&shift| self.of_shifts[shift].0).collect();
        couriers.sort_unstable();
        couriers.dedup();
        // With few couriers, the trees can only be tried on other shifts of the same ones.
        let fold_of = |shift: usize| match couriers.binary_search(&self.of_shifts[shift].0) {
            Ok(courier) if couriers.len() >= FOLDS => courier % FOLDS,
            _ => taught.partition_point(|&other| other < shift) % FOLDS,
        };
        let all: Vec<_> = taught
            .iter()
            .flat_map(|&shift| self.of_shifts[shift].1.iter().map(move |lesson| (shift, lesson)))
            .collect();
        let try_without = |fold: usize| {
            let mut gains = Vec::new();
            self.boost(taught, ADDED.trees, |shift| fold_of(shift) != fold, &mut |scores| {
                let left_out = all.iter().zip(scores).filter(|((shift, _), _)| fold_of(*shift) == fold);
                gains.push(left_out.map(|((_, lesson), &scores)| lesson.gain(scores)).collect::<Vec<_>>());
            });
            gains
        };
        let folds: Vec<_> = (0..FOLDS).into_par_iter().map(try_without).collect();
        let gains = |trees: usize| folds.iter().flat_map(move |fold| &fold[trees - 1]);
        let plain = (1..=ADDED.trees).filter_map(|trees| {
            let (sum, squares) =
                gains(trees).fold((0.0, 0.0), |(sum, squares), gain| (sum + gain, squares + gain * gain));
            (sum > PLAINLY * f32::sqrt(squares)).then_some((trees, sum))
        });
        plain.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(trees, _)| trees)
    }
}

impl Lesson {
    /// How much less surprising the person's label is by these scores than the model found it.
    fn gain(&self, scores: Scores<3>) -> f32 {
        let [new, old] = [scores, self.expected].map(|scores| fit::probabilities(scores)[self.row.class]);
        self.row.weight * libm::logf(new.max(1e-6) / old)
    }
}

/// For each of one courier's shifts, its rows to learn from under one condition.
fn lessons_of(
    career: &[&LabelledShift],
    base: &Model,
    condition: Condition,
) -> Result<Vec<Vec<Lesson>>, LearnError> {
    let weight = if condition == Condition::AS_RECORDED { 1.0 } else { 0.5 };
    in_turn(career, base, condition, |shift, analysis| {
        let stops = analysis.stops.iter().zip(&analysis.report.stops);
        let labelled = stops.filter(|(stop, _)| !shift.is_only_the_models_word(stop.span));
        let retraining = labelled.map(|(stop, judged)| Lesson {
            row: Row {
                values: stop.features.values().into(),
                class: true_label(stop.span, &shift.labels.stops) as usize,
                weight,
            },
            expected: Label::ALL.map(|label| libm::logf(judged.posterior.of(label).max(LEAST_PROBABILITY))),
        });
        retraining.collect()
    })
}

fn append(trees: &mut Trees, more: Trees) {
    let known = trees.features.len() as u8;
    trees.features.extend(more.features);
    trees.weights.extend(
        more.weights.iter().map(|&weight| (128.0 + EMPHASIS * (f32::from(weight) - 128.0)).round() as u8),
    );
    trees.nodes.extend(more.nodes.into_iter().map(|node| match node {
        Node::Leaf => Node::Leaf,
        Node::AbsentLow(feature, threshold) => Node::AbsentLow(known + feature, threshold),
        Node::AbsentHigh(feature, threshold) => Node::AbsentHigh(known + feature, threshold),
    }));
}
