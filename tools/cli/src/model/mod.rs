//! The commands that train and score a model.

pub mod evaluate;
pub mod train;
