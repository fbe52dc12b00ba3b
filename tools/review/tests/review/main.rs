//! Checking shifts that are told as stories.
#![allow(clippy::unwrap_used, reason = "the helpers are test code too")]

mod edits;
mod evening;
mod queue;
mod times;
mod undo;
