//! Everything that a folder knows of its couriers' work, by the phone and by the platforms' records, and the
//! questions that staff ask of it. It names couriers, so none of it is for the server.

mod change;
mod fleet;
mod pay;
mod question;
mod stages;
mod sums;
mod tally;

use std::collections::BTreeMap;

pub use change::{Change, FEWEST_DAYS, Measure};
use doorstep_core::report::Activity;
use doorstep_core::{LatLon, Span};
use jiff::tz::TimeZone;
pub use pay::{Basis, Earnings, PaidDay, PayTerms, at_wage};
pub use question::{Dimension, Filter, Group};
pub use stages::{Stage, Stages};
pub use sums::{Money, Sums, median};

use crate::Record;

/// A recorded shift, as its labels have it.
#[derive(Clone, Debug)]
pub struct Worked {
    /// The platform that the courier worked for.
    pub platform: Option<String>,
    /// What the courier rode.
    pub vehicle: Option<String>,
    /// The zone of the courier's clock.
    pub zone: TimeZone,
    /// Whether its labels are vouched for.
    pub is_checked: bool,
    /// In time order, without holes.
    pub timeline: Vec<Stretch>,
    /// All that was ridden.
    pub distance_km: f64,
    /// If a platform's record has been lined up with it, how far that record's clock was ahead of the phone's.
    pub record_ahead_s: Option<f64>,
}

/// A part of a shift with one activity.
#[derive(Clone, Debug)]
pub struct Stretch {
    /// From its start to its end.
    pub span: Span,
    /// What the courier was doing.
    pub activity: Activity,
    /// At a restaurant, its name if that is known.
    pub restaurant: Option<String>,
    /// At a restaurant, its place.
    pub place: Option<LatLon>,
}

/// One courier's work.
#[derive(Clone, Debug, Default)]
pub struct Career {
    /// By the phone.
    pub shifts: Vec<Worked>,
    /// By the platforms, with one for each.
    pub records: Vec<Record>,
}

/// Each courier's work, by pseudonym in lower case. That which is nobody's is under the empty one.
#[derive(Clone, Debug, Default)]
pub struct Dossier {
    /// In the order of the pseudonyms.
    pub careers: BTreeMap<String, Career>,
}
