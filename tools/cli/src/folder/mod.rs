//! The commands that work on a folder of shifts.

pub mod audit;
mod changes;
mod check;
mod demo;
pub mod evidence;
pub mod fixtures;
pub mod label;
pub mod patterns;
pub mod records;
pub mod report;
