//! The last stage: deliveries, timeline and totals.
//!
//! `docs/method.md` defines each activity, and the total that it counts in.
//!
//! ```
//! # mod example { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/examples/ride.rs")); }
//! # use example::*;
//! # let (recording, model) = (ride_with_a_wait(), bundled_model());
//! let report = doorstep_core::analyze(&recording, &model, None, &[]).unwrap().report;
//! let totals = report.totals;
//! // Every second is in exactly one total.
//! assert_eq!(totals.working_s + totals.waiting_s + totals.unknown_s + totals.off_duty_s, report.span.seconds());
//! ```

mod content;
mod forgotten;
mod orders;
mod timeline;
mod warnings;
mod work;

pub use content::*;
pub(crate) use forgotten::after_the_last_hand_over;
pub(crate) use orders::deliveries;
pub use timeline::TRAFFIC_HALT_S;
pub(crate) use timeline::timeline;
pub(crate) use warnings::warnings;

pub use crate::gap::GapReason;
