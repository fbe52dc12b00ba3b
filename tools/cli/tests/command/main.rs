//! Runs the command as a user would.
#![allow(clippy::unwrap_used, reason = "the helpers are test code too")]

mod analyze;
mod desk;
mod dossier;
mod exports;
mod folders;
mod journals;
mod label;
mod learning;
mod patterns;
mod refusals;
mod server;
