//! Builds tracks for tests, so that each reads as a story: `ride(200.0).stand(30).walk(15.0)`.
//!
//! It shares no code with the simulator that the bundled model learned from.

mod phone;
mod story;
mod uploads;

pub use phone::{Phone, recording};
pub use story::{ORIGIN, START_S, Sky, Story, ride, stand, walk};
pub use uploads::{Order, fresh_database, summary};
