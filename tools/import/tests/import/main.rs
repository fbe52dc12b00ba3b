//! Reads files that the tests write themselves.
#![allow(clippy::unwrap_used, reason = "the fixtures are test code too")]

mod apps;
mod damage;
mod fixtures;
mod gpx;
mod limits;
mod loggers;
mod packaging;
mod plain;
mod resaved;
mod times;
mod trackers;
