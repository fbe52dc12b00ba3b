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
pub use retrain::Retraining;
pub use shift::{LabelledShift, VisitTrace};
pub use train::{TRAINING_STEPS, train};

/// Why nothing can be learned or scored.
#[derive(Debug, thiserror::Error)]
pub enum LearnError {
    /// The examples are all of one kind, or there are none.
    #[error(
        "the shifts have too few labelled stops to learn from: restaurants, customers and other stops are needed"
    )]
    TooFewExamples,
    /// No person has vouched for any stop.
    #[error(
        "there is no checked shift with a stop to learn from: label some stops, and mark their shift as checked"
    )]
    NothingChecked,
    /// No shift could be analysed.
    #[error("there is no labelled shift to score")]
    NoShifts,
    /// A shift could not be analysed.
    #[error("{name}: {error}")]
    Recording {
        /// Which shift.
        name: String,
        /// Why.
        error: doorstep_core::RecordingError,
    },
    /// A model is to be scored on a shift whose answers it has seen.
    #[error(
        "{0}: the model learned from this shift, so a score on it would flatter the model: give shifts that it has not seen"
    )]
    AlreadyLearned(String),
    /// The trees do not fit the model that they are for.
    #[error("fitting the trees failed: {0}")]
    Fit(String),
    /// The model that was made cannot be read.
    #[error(transparent)]
    File(#[from] doorstep_core::FileError),
}
