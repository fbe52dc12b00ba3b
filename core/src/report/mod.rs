//! The last stage: deliveries, timeline and totals.

mod content;
mod orders;
mod timeline;
mod warnings;
mod work;

pub use content::*;
pub(crate) use orders::deliveries;
pub use timeline::TRAFFIC_HALT_S;
pub(crate) use timeline::{distance_m, timeline};
pub(crate) use warnings::warnings;
