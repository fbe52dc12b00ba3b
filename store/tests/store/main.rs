//! Uses the store as an app would.
#![allow(clippy::unwrap_used, reason = "the helpers are test code too")]
#![allow(clippy::float_cmp, reason = "durations are whole milliseconds")]

mod app;
mod assets;
mod clock;
mod crash;
mod files;
mod forgotten;
mod formats;
#[cfg(unix)]
mod full_disk;
mod history;
mod journal;
mod new_model;
mod places;
mod privacy;
mod recording;
mod server;
mod upload;
