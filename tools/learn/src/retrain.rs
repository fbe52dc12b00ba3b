//! Teaches a model the ways of some couriers, without losing what it knew.
//!
//! The new stop forest has two kinds of tree. The old ones keep their splits, and the checked stops
//! pull their leaves. New ones are grown on the checked stops alone, and their say grows with the
//! number of those. Gait is kept: a person's labels say little about single steps.

use doorstep_core::features::StopFeatures;
use doorstep_core::forest::{Forest, Trees};
use doorstep_core::{Label, Model, StopForest};

use crate::fit::{self, Recipe, Row};
use crate::train::{self, describe, longest_ride_s};
use crate::{LabelledShift, LearnError};

/// With this many checked visits, some twenty shifts, the new trees have half of the say. Fewer
/// adapt sooner to unusual couriers, but make a model worse for usual ones.
const EVEN_VISITS: f32 = 300.0;
const FEWEST_LEAVES: usize = 8;

/// Checked shifts, with their stops measured once for every model that is to learn from them.
pub struct Lessons<'a> {
    base: &'a Model,
    pub(crate) shifts: Vec<&'a LabelledShift<'a>>,
    rows: Vec<Vec<Row>>,
    seed: u64,
}

impl<'a> Lessons<'a> {
    /// Leaves out the shifts that are not checked, or have mock fixes.
    ///
    /// # Errors
    /// If no shift is left, or one cannot be analysed.
    pub fn new(base: &'a Model, shifts: &'a [LabelledShift<'a>], seed: u64) -> Result<Self, LearnError> {
        let shifts: Vec<_> = shifts.iter().filter(|shift| shift.is_fit_to_learn_from()).collect();
        let rows = train::from_each(&shifts, seed, |shift, rng| train::stop_rows(shift, base.gait(), rng))?;
        if rows.iter().all(Vec::is_empty) {
            return Err(LearnError::NothingChecked);
        }
        Ok(Self { base, shifts, rows, seed })
    }

    /// The model that has learned from them all. The same shifts and seed give the same file.
    ///
    /// # Errors
    /// If fitting a tree fails.
    pub fn model(&self) -> Result<Model, LearnError> {
        self.model_from(|_| true)
    }

    /// The model that has learned from the shifts with some numbers.
    pub(crate) fn model_from(&self, is_taught: impl Fn(usize) -> bool) -> Result<Model, LearnError> {
        let taught = || (0..self.shifts.len()).filter(|&number| is_taught(number));
        let shifts: Vec<_> = taught().map(|number| self.shifts[number]).collect();
        let rows: Vec<_> = taught().flat_map(|number| self.rows[number].iter().cloned()).collect();
        let visits = shifts.iter().flat_map(|shift| shift.visits()).count() as f32;
        // Trees that have never seen a label could only vote against it.
        let knows_all = Label::ALL.iter().all(|&label| rows.iter().any(|row| row.class == label as usize));
        let say = if knows_all { visits / (visits + EVEN_VISITS) } else { 0.0 };

        // Fewer old trees and small new ones keep the file as large as it was.
        let mut trees = fit::refit(self.base.stops().trees(), StopFeatures::COLUMNS, &rows, 1.0 - say);
        if say > 0.0 {
            let leaves = ((Recipe::STOPS.leaves as f32 * say) as usize).max(FEWEST_LEAVES);
            let recipe = Recipe { leaves, ..Recipe::STOPS };
            let new: StopForest = fit::forest(&rows, StopFeatures::COLUMNS, recipe, self.seed, &|| ())?;
            let Trees { nodes, weights, .. } = new.trees();
            trees.nodes.extend(nodes);
            trees.weights.extend(weights.iter().map(|&weight| (f32::from(weight) * say).ceil() as u8));
        }
        let stops =
            Forest::new(trees, StopFeatures::COLUMNS).map_err(|error| LearnError::Fit(error.to_string()))?;
        let ride_s = Some(longest_ride_s(&shifts)).filter(|seconds| seconds.is_finite());
        Ok(Model::new(
            self.base.gait().clone(),
            stops,
            self.base.longest_ride_s().max(ride_s.unwrap_or_default()),
            format!("{}, on top of model {}", describe(&shifts), self.base.id()),
        ))
    }
}
