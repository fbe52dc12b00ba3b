//! Each method finds what was planted, and nothing in noise.
#![allow(clippy::unwrap_used, reason = "the helpers are test code too")]

mod classifiers;
mod embedding;
mod groups;
mod hotspots;
mod isolation;
mod kinds;
mod rhythms;
mod tucker;
