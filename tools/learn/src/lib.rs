//! Trains Doorstep's forests and scores them on labelled shifts.

mod condition;
pub mod evaluate;
pub mod fit;
mod retrain;
mod rows;
mod shift;
mod train;

pub use condition::Condition;
pub use retrain::Lessons;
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
    #[error("there is no checked shift with a stop to learn from: mark one as checked first")]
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
    /// smartcore failed, or gave trees that cannot be read.
    #[error("fitting a tree failed: {0}")]
    Fit(String),
}
