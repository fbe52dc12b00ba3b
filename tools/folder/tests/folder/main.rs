//! A folder of shifts on disk.
#![allow(clippy::unwrap_used, reason = "the helpers are test code too")]

mod adding;
mod anonymous;
mod counting;
mod keeping;
mod office;
mod remembering;
mod removing;
