//! The commands that work on a folder of shifts.

mod changes;
mod check;
pub mod fixtures;
pub mod label;
pub mod report;
