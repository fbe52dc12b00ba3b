//! Doorstep for Kotlin and Swift. This layer converts types and holds a lock, and decides nothing.
//!
//! Times are Unix milliseconds unless their name says otherwise.

// Desktop builds have it too, for the Kotlin tests.
#[cfg(not(target_os = "ios"))]
mod android;
mod calls;
mod enums;
mod error;
mod inputs;
mod limits;
mod outputs;
mod store;
mod uploads;

pub use calls::{ServerAnswer, ServerCall};
pub use error::DoorstepError;
pub use inputs::*;
pub use outputs::*;
pub use store::ShiftStore;
pub use uploads::*;

uniffi::setup_scaffolding!();
