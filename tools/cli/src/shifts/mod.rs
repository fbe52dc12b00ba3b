//! The commands that work on single recordings and maps.

pub mod analyze;
pub mod demo;
pub mod map;
pub mod simulate;
