//! The shift rules: what each stop is, given the whole shift.
//!
//! The forest judges each stop alone. But orders are picked up before they are handed over, nobody
//! idles with food on board, and the ride to a customer is longer and straighter than the one to a
//! restaurant. Every way to tell the shift's story gets a cost, the sum of [`Costs`] that were fitted
//! to data, and is as probable as `exp(-cost)`. This is a semi-Markov conditional random field
//! (Sarawagi and Cohen, NIPS 2004) over the number of orders on board, and it is solved exactly.
//!
//! The costs are fitted by maximum likelihood to the shifts that a model learns from, so their source is its training data.
//!
//! ```
//! # mod example { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/examples/ride.rs")); }
//! # use example::*;
//! # let (recording, model) = (ride_with_a_wait(), bundled_model());
//! use doorstep_core::report::Probabilities;
//! use doorstep_core::rules::{Event, Evidence, decode};
//! use doorstep_core::{Label, Span, Time};
//! let stop = |minute: f64, [restaurant, customer, other]: [f32; 3]| {
//!     let span = Span::new(Time::from_unix_s(60.0 * minute), Time::from_unix_s(60.0 * minute + 120.0));
//!     Event::Stop(Evidence::new(span, Probabilities { restaurant, customer, other }))
//! };
//! // Alone, the second stop could be either. After a pickup, and before the next, it is a hand-over.
//! let (pickup, doubt, door) = ([0.98, 0.01, 0.01], [0.5, 0.49, 0.01], [0.01, 0.98, 0.01]);
//! let stops = [stop(0.0, pickup), stop(10.0, doubt), stop(20.0, pickup), stop(30.0, door)];
//! assert_eq!(decode(&stops, model.costs()).0[1].label, Label::Customer);
//! ```

mod clues;
mod costs;
mod either;
mod lattice;
mod station;

pub use costs::Costs;
pub use lattice::Lattice;

use crate::conduct::Conduct;
use crate::memory::Familiarity;
use crate::place::Metres;
use crate::recording::Label;
use crate::report::Probabilities;
use crate::time::Span;

/// A grocery store sends out up to this many orders at once.
pub const MAX_ORDERS: usize = 4;

/// What the rules are told, in time order.
#[derive(Clone, Copy, Debug)]
pub enum Event {
    /// A stop, detected or given.
    Stop(Evidence),
    /// A gap or a pause, in which anything may have happened.
    Blind(Span),
}

/// All that speaks for a stop's label.
#[derive(Clone, Copy, Debug)]
pub struct Evidence {
    /// From getting off the vehicle, or halting, to riding away.
    pub span: Span,
    /// The forest's view of this stop alone.
    pub probabilities: Probabilities,
    /// A person's label, which binds.
    pub given: Option<Label>,
    /// A button press, which is only a hint.
    pub pressed: Option<Label>,
    /// If not, only a person can make it a visit.
    pub may_be_visit: bool,
    /// Whether the recording starts in it, and whether it ends in it.
    pub is_cut_off: [bool; 2],
    /// Its position, unless a person put it in a gap.
    pub position: Option<Position>,
    /// The probability that the courier got off the vehicle.
    pub dismounted: f32,
    /// How the courier behaved.
    pub conduct: Conduct,
    /// What the courier did at this place at other times, once that has been looked up.
    pub familiarity: Option<Familiarity>,
}

/// Where a stop lies, on the plane and along the shift's route.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    /// Its door, on the track's plane.
    pub at: Metres,
    /// The distance travelled since the shift began.
    pub travelled_m: f32,
}

/// The rules' answer for one event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    /// The label of a stop; `Other` for a blind span.
    pub label: Label,
    /// The orders on board when it is over.
    pub orders: usize,
}

/// For each event, the decision and the probability of each label given the whole shift.
///
/// The single likeliest story would often go against a stop's own likeliest label, and those labels
/// together may make no story at all. So the story that is told is the best by both measures.
pub fn decode(events: &[Event], costs: &Costs) -> (Vec<Decision>, Vec<Probabilities>) {
    let mut lattice = Lattice::new(events, costs);
    let posterior = lattice.posterior();
    lattice.favour(&posterior);
    (lattice.likeliest_story(), posterior)
}

impl Event {
    /// When it happened.
    pub fn span(&self) -> Span {
        match self {
            Self::Stop(stop) => stop.span,
            Self::Blind(span) => *span,
        }
    }

    /// The evidence, if it is a stop.
    pub fn stop(&self) -> Option<&Evidence> {
        match self {
            Self::Stop(stop) => Some(stop),
            Self::Blind(_) => None,
        }
    }

    /// The same, to be changed.
    pub fn stop_mut(&mut self) -> Option<&mut Evidence> {
        match self {
            Self::Stop(stop) => Some(stop),
            Self::Blind(_) => None,
        }
    }
}

impl Evidence {
    /// A stop of which nothing is known but the forest's view.
    pub fn new(span: Span, probabilities: Probabilities) -> Self {
        Self {
            span,
            probabilities,
            given: None,
            pressed: None,
            may_be_visit: true,
            is_cut_off: [false; 2],
            position: None,
            dismounted: 0.5,
            conduct: Conduct::UNKNOWN,
            familiarity: None,
        }
    }

    /// Whether it is so plainly a traffic halt that no story need doubt it.
    pub(crate) fn is_plain_halt(&self) -> bool {
        const SURELY_NO_VISIT: f32 = 0.99;
        let is_sure = self.pressed.is_none() && self.probabilities.other >= SURELY_NO_VISIT;
        !self.is_long() && self.given.map_or(is_sure, |label| label == Label::Other)
    }

    /// Whether it lasts longer than nearly every red light.
    fn is_long(&self) -> bool {
        self.span.seconds() >= 100.0
    }

    /// Whether the courier went there on purpose, as opposed to being held up on the way.
    pub fn is_call(&self) -> bool {
        self.is_long() || self.probabilities.other < 0.8
    }
}
