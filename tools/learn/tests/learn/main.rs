//! Tests training and scoring.
#![allow(clippy::unwrap_used, reason = "the helpers are test code too")]

mod disclosure;
mod metrics;
mod retraining;
mod scores;
mod traces;
mod training;
