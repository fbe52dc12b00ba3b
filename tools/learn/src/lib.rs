//! Trains Doorstep's forests and scores them on labelled shifts.

mod condition;
mod costs;
pub mod evaluate;
pub mod fit;
mod retrain;
mod rows;
mod shift;
mod train;

pub use condition::Condition;
use doorstep_words::{Text, text};
pub use retrain::Retraining;
pub use shift::{LabelledShift, VisitTrace};
pub use train::{TRAINING_STEPS, train};

/// Why nothing can be learned or scored.
#[derive(Debug, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum LearnError {
    /// The examples are all of one kind, or there are none.
    TooFewExamples,
    /// No person has vouched for any stop.
    NothingChecked,
    /// No shift could be analysed.
    NoShifts,
    /// A shift could not be analysed.
    Recording {
        /// The name of the shift.
        name: String,
        /// Why the analysis refused it.
        error: doorstep_core::RecordingError,
    },
    /// A model is to be scored on a shift whose answers it has seen.
    AlreadyLearned(String),
    /// The trees do not fit the model that they are for.
    Fit(String),
    /// The model that was made cannot be read.
    File(#[from] doorstep_core::FileError),
}

impl From<&LearnError> for Text {
    fn from(error: &LearnError) -> Self {
        match error {
            LearnError::TooFewExamples => text!(learn_too_few),
            LearnError::NothingChecked => text!(learn_nothing_checked),
            LearnError::NoShifts => text!(learn_no_shifts),
            LearnError::Recording { name, error } => text!(file_problem, file = name, problem = error),
            LearnError::AlreadyLearned(file) => text!(learn_already_learned, file),
            LearnError::Fit(cause) => text!(learn_failed, cause),
            LearnError::File(error) => error.into(),
        }
    }
}
