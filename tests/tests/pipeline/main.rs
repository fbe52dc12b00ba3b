//! Tests the analysis through its public interface.
#![allow(clippy::unwrap_used, reason = "the helpers are test code too")]
#![allow(clippy::float_cmp, reason = "totals are whole milliseconds, and some must be exactly zero")]

mod check;
mod corrections;
mod forest;
mod formats;
mod gaps;
mod memory;
mod motion;
mod projection;
mod properties;
mod radius;
mod rules;
mod sections;
mod stays;
mod stops;
mod time;
mod timeline;
mod work;
