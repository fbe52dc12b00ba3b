//! From checked shifts to a new model, with its card and the page that judges it.

mod card;
mod checked;
mod kept;
mod page;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

pub use checked::{Checked, Purpose};
use doorstep_core::Model;
use doorstep_folder::{FolderError, disk, packs};
use doorstep_labels::to_lines;
pub use doorstep_learn::evaluate::Verdict;
use doorstep_learn::evaluate::{COMPARISON_STEPS, Comparison, compare};
use doorstep_learn::{LearnError, Retraining};
use doorstep_words::{Language, Text};
pub use kept::KeptModels;
use serde::{Deserialize, Serialize};

/// How often [`retrain`] reports progress.
pub const STEPS: usize = COMPARISON_STEPS + 1;
/// The ending of the page that judges a model, which lies beside it.
pub const PAGE: &str = ".html";
/// The ending of a model's card, which lies beside it.
pub const CARD: &str = ".md";
const RECORD: &str = ".json";

/// Why there is no new model.
#[derive(Debug, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum RetrainError {
    /// The bundled model cannot be read.
    Folder(#[from] FolderError),
    /// Nothing could be learned.
    Learn(#[from] LearnError),
}

impl From<&RetrainError> for Text {
    fn from(error: &RetrainError) -> Self {
        match error {
            RetrainError::Folder(error) => error.into(),
            RetrainError::Learn(error) => error.into(),
        }
    }
}

/// What is kept about a retrained model, so that a later one can be set against it fairly.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    version: u32,
    /// The model's id.
    pub model: String,
    /// When it was trained.
    pub made: jiff::Timestamp,
    /// The id of the model that it was set against.
    pub against: String,
    /// How that came out.
    pub verdict: Verdict,
    /// The fingerprints of the recordings that it learned from.
    pub shifts: Vec<String>,
}

impl Record {
    /// The record beside a model file, if there is one.
    ///
    /// # Errors
    /// If that is damaged, or of a later version.
    pub fn beside(model: &Path) -> Result<Option<Self>, FolderError> {
        disk::load(&disk::beside(model, RECORD))
    }
}

/// A new model, and what there is to say of it.
#[derive(Debug)]
pub struct Retrained {
    /// It has learned from every checked shift.
    pub model: Model,
    /// What is kept beside its file.
    pub record: Record,
    /// How it did on couriers left out. With one courier, nobody could be.
    pub comparison: Option<Comparison>,
    couriers: usize,
    /// Whether some shifts have no pseudonym, so that there may be more couriers.
    has_unnamed: bool,
    left_out: usize,
    simulated_shifts: usize,
    /// Whether it is not known which shifts the current model learned from.
    is_against_a_stranger: bool,
}

/// Teaches the bundled model the checked shifts, and sets the result against `current`, whose
/// record is `known`. `done` is called up to [`STEPS`] times.
///
/// Every retraining starts from the bundled model, so a shift that was removed or corrected leaves
/// no trace in the next.
///
/// # Errors
/// If there is no checked shift, or one cannot be analysed.
pub fn retrain(
    checked: &Checked,
    current: &Model,
    known: Option<&Record>,
    seed: u64,
    done: &(dyn Fn() + Sync),
) -> Result<Retrained, RetrainError> {
    let (bundled, shifts) = (packs::model(None)?, &checked.shifts);
    let retraining = Retraining::new(&bundled, shifts, seed)?;
    let model = retraining.model()?;
    done();
    let known = known.filter(|record| record.model == current.id());
    let is_known = |fingerprint: &String| known.is_some_and(|record| record.shifts.contains(fingerprint));
    let pairs = shifts.iter().zip(&checked.fingerprints);
    let known_names: HashSet<_> =
        pairs.filter(|(_, print)| is_known(print)).map(|(shift, _)| &shift.name).collect();
    let comparison = compare(&retraining, current, &|shift| known_names.contains(&shift.name), done)?;
    Ok(Retrained {
        record: Record {
            version: 1,
            model: model.id(),
            made: jiff::Timestamp::now(),
            against: current.id(),
            verdict: comparison.as_ref().map_or(Verdict::TooFew, |comparison| comparison.verdict),
            shifts: checked.fingerprints.clone(),
        },
        couriers: comparison.as_ref().map_or(1, |comparison| comparison.couriers.len()),
        has_unnamed: shifts.iter().any(|shift| shift.labels.courier_key("").is_empty()),
        left_out: checked.left_out.len(),
        simulated_shifts: shifts.iter().filter(|shift| shift.labels.simulated).count(),
        is_against_a_stranger: known.is_none() && current.id() != bundled.id(),
        comparison,
        model,
    })
}

impl Retrained {
    /// The model at `path`, then its page in a language, its card and its record beside it.
    pub fn files(&self, path: &Path, language: Language) -> [(PathBuf, Vec<u8>); 4] {
        [
            (path.into(), self.model.to_bytes()),
            (disk::beside(path, PAGE), self.page(language).into()),
            (disk::beside(path, CARD), self.card().into()),
            (disk::beside(path, RECORD), to_lines(&self.record).into()),
        ]
    }
}
