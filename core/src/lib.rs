//! Finds and labels the stops of a courier's shift.
//!
//! Samples go into a [`Recording`], and [`analyze`] turns it into a [`Report`](report::Report).
//! There is no I/O, clock, randomness or thread here, so the same samples give the same report on
//! every phone and desk. The stages, in order, are [`track`], [`gait`], [`detect`], [`episodes`],
//! [`features`], [`stays`], [`forest`], [`labelling`] with its [`rules`] and [`memory`], and [`report`].

mod analysis;
pub mod columns;
mod conduct;
pub mod detect;
pub mod episodes;
pub mod features;
mod file;
pub mod forest;
pub mod gait;
mod gap;
pub mod labelling;
mod lanes;
pub mod map;
pub mod memory;
mod model;
mod motion;
mod naming;
mod nearby;
mod place;
mod recording;
pub mod report;
mod route;
pub mod rules;
pub mod stays;
mod survey;
mod time;
pub mod track;

pub use analysis::{Analysis, Given, analyze};
pub use conduct::Conduct;
pub use file::{FileError, Format};
pub use map::Identity;
pub use memory::KnownPlaces;
pub use model::{Learned, Model, StopForest};
pub use motion::{MotionMeter, MotionSample, MotionSecond};
pub use place::{LatLon, Metres, Projection};
pub use recording::{Correction, Fix, Label, Naming, Press, Recording, Said};
pub use route::{RouteLine, route};
pub use survey::{Progress, Survey};
pub use time::{Span, Time};
pub use track::RecordingError;

/// Changes with any change to the analysis. A cache of its results must be keyed by it, and by the model and the map.
pub const SOURCE_HASH: &str = env!("SOURCE_HASH");
