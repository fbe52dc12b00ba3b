//! The last stage: deliveries, timeline and totals.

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
