//! Cross-validation of the stop forest: what each group of features adds.

use std::collections::BTreeMap;
use std::io::Write;

use doorstep_core::columns::Group;
use doorstep_core::features::StopFeatures;
use doorstep_core::report::Probabilities;
use doorstep_core::track::Samples;
use doorstep_core::{Label, Model, StopForest, Survey};
use rayon::prelude::*;
use serde::Serialize;

use super::Confusion;
use crate::fit::{self, Recipe, Row};
use crate::{LabelledShift, LearnError, rows};

const FOLDS: usize = 5;
const GROUPS: [(&str, Group); 6] = [
    ("shape", Group::Shape),
    ("receiver", Group::Receiver),
    ("motion", Group::Motion),
    ("map", Group::Map),
    ("route", Group::Route),
    ("context", Group::Context),
];
/// How often a cross-validation reports progress.
pub const CROSS_VALIDATION_STEPS: usize = (GROUPS.len() + 1) * FOLDS;

/// The forest alone on the detected stops, each judged by a forest that never saw its courier.
#[derive(Clone, Debug, Serialize)]
pub struct CrossValidation {
    /// With every feature.
    pub macro_f1: f64,
    /// With one group left out.
    pub without: Vec<WithoutGroup>,
}

/// The score without one group of features.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct WithoutGroup {
    /// The name of the features that were left out.
    pub group: &'static str,
    /// The mean F1 over the labels without them.
    pub macro_f1: f64,
}

/// The detected stops of some shifts, with their features, true labels and folds.
#[derive(Clone, Debug)]
pub struct Table {
    rows: Vec<Row>,
    /// For each row, the number of its shift.
    shifts: Vec<usize>,
    /// For each shift, its fold.
    folds: Vec<usize>,
}

impl Table {
    /// Detects and measures the stops. One courier's shifts share a fold; a shift with no courier
    /// stands alone.
    ///
    /// # Errors
    /// If a shift cannot be analysed.
    pub fn new(shifts: &[LabelledShift], model: &Model) -> Result<Self, LearnError> {
        let measure = |shift: &LabelledShift| {
            let samples = Samples::new(&shift.recording).map_err(|error| shift.failure(error))?;
            Ok(rows::stops(&Survey::new(&samples, model.gait(), shift.map, &[]), &shift.labels.stops))
        };
        let parts: Vec<_> = shifts.par_iter().map(measure).collect::<Result<_, LearnError>>()?;
        let mut groups = BTreeMap::new();
        let fold = |(number, shift): (usize, &LabelledShift)| {
            let next = groups.len() % FOLDS;
            *groups.entry(shift.labels.courier.clone().ok_or(number)).or_insert(next)
        };
        Ok(Self {
            folds: shifts.iter().enumerate().map(fold).collect(),
            shifts: parts.iter().enumerate().flat_map(|(number, rows)| vec![number; rows.len()]).collect(),
            rows: parts.into_iter().flatten().collect(),
        })
    }

    /// The fold of each shift.
    pub fn folds(&self) -> &[usize] {
        &self.folds
    }

    /// `None` if some fold leaves nothing to learn from.
    pub(super) fn cross_validate(
        &self,
        done: &(dyn Fn() + Sync),
    ) -> Result<Option<CrossValidation>, LearnError> {
        let macro_f1 = match self.macro_f1(&self.rows, done) {
            Err(LearnError::TooFewExamples) => return Ok(None),
            other => other?,
        };
        let without = GROUPS.into_iter().map(|(name, group)| {
            let mut rows = self.rows.clone();
            rows::mask(&mut rows, StopFeatures::COLUMNS, group);
            Ok(WithoutGroup { group: name, macro_f1: self.macro_f1(&rows, done)? })
        });
        Ok(Some(CrossValidation { macro_f1, without: without.collect::<Result<_, LearnError>>()? }))
    }

    fn macro_f1(&self, rows: &[Row], done: &(dyn Fn() + Sync)) -> Result<f64, LearnError> {
        let mut confusion = Confusion::default();
        for fold in 0..FOLDS {
            let part = |test: bool| {
                rows.iter().zip(&self.shifts).filter(move |&(_, &shift)| (self.folds[shift] == fold) == test)
            };
            let training: Vec<_> = part(false).map(|(row, _)| row.clone()).collect();
            let trees = fit::forest::<3>(&training, StopFeatures::COLUMNS, Recipe::STOPS, 0)?;
            let forest: StopForest = fit::prepared(&trees, StopFeatures::COLUMNS)?;
            for (row, _) in part(true) {
                let view = Probabilities::from(forest.probabilities(&row.values));
                confusion.0[row.class][view.likeliest() as usize] += 1;
            }
            done();
        }
        Ok(confusion.macro_f1())
    }

    /// Writes a line for each stop: the number of its shift, its fold, its true label and its
    /// features. An absent value is an empty cell.
    ///
    /// # Errors
    /// If the writer fails.
    pub fn write_csv(&self, writer: impl Write) -> Result<(), csv::Error> {
        let mut table = csv::Writer::from_writer(writer);
        let features = StopFeatures::COLUMNS.iter().map(|column| column.name);
        table.write_record(["shift", "fold", "label"].into_iter().chain(features))?;
        for (row, &shift) in self.rows.iter().zip(&self.shifts) {
            let values: Vec<_> =
                row.values.iter().map(|value| Some(value).filter(|value| !value.is_nan())).collect();
            table.serialize((shift + 1, self.folds[shift], Label::ALL[row.class], values))?;
        }
        Ok(table.flush()?)
    }
}
