//! The catalogues, and the resources that are generated from them.
#![allow(clippy::unwrap_used, reason = "the helpers are test code too")]

mod catalogues;
mod resources;
mod sources;
mod writing;
