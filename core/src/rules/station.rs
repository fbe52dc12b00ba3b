//! One place where a story of the shift can call: which labels it may have there, and at what cost.

use super::costs::{self, Costs, LOADS, Occasion, RIDE_KINDS};
use super::{Event, Evidence, clues};
use crate::recording::Label;

/// A longer stop is no halt in traffic.
const LONGEST_HOLD_UP_S: f64 = 300.0;
/// Going against a tester's button press.
const IGNORING_A_PRESS: f32 = 3.0;
pub(super) const IMPOSSIBLE: f32 = f32::INFINITY;

pub(super) struct Station<'a> {
    pub event: Option<usize>,
    pub stop: Option<&'a Evidence>,
    /// For a station that is no stop.
    pub occasion: Occasion,
    pub is_passable: bool,
    /// For each label, without and with an order on board afterwards.
    pub label_costs: [[f32; 2]; 3],
    /// For each load afterwards.
    pub load_costs: [f32; LOADS],
    /// From the station before, then from the one before that, as far as they can be passed.
    pub rides: Vec<Ride>,
}

pub(super) struct Ride {
    pub clues: [f32; clues::RIDE],
    pub costs: [f32; RIDE_KINDS],
}

impl<'a> Station<'a> {
    pub fn without_a_stop(event: Option<usize>, occasion: Occasion) -> Self {
        let label_costs = [[IMPOSSIBLE; 2], [IMPOSSIBLE; 2], [0.0; 2]];
        Self {
            event,
            stop: None,
            occasion,
            is_passable: false,
            label_costs,
            load_costs: [0.0; LOADS],
            rides: Vec::new(),
        }
    }

    /// Where nothing in the shift suggests a visit, the rules may not invent one.
    pub fn at(
        event: usize,
        stop: &'a Evidence,
        any_visit: bool,
        may_be_held_up: bool,
        costs: &Costs,
    ) -> Self {
        let (own, of_place) = (clues::of_stop(stop), stop.familiarity.map(|_| clues::of_place(stop)));
        let cost = |label: Label, loaded: bool| {
            let ignores_a_press = stop.pressed.is_some_and(|pressed| pressed != label);
            if label == Label::Other && loaded && !may_be_held_up {
                return IMPOSSIBLE;
            }
            costs.of(costs::stop(label, loaded), &own)
                + of_place.as_ref().map_or(0.0, |clues| costs.of(costs::place(label, loaded), clues))
                + f32::from(ignores_a_press) * IGNORING_A_PRESS
        };
        let mut station = Self {
            stop: Some(stop),
            is_passable: !stop.is_long(),
            label_costs: Label::ALL.map(|label| [cost(label, false), cost(label, true)]),
            ..Self::without_a_stop(Some(event), Occasion::OtherStop)
        };
        match stop.given {
            Some(label) => station.bind(label),
            None if !(any_visit && stop.may_be_visit) => station.bind(Label::Other),
            None => {}
        }
        station
    }

    pub fn bind(&mut self, label: Label) {
        if self.label_costs[label as usize][0] < IMPOSSIBLE {
            for other in Label::ALL.into_iter().filter(|&other| other != label) {
                self.label_costs[other as usize] = [IMPOSSIBLE; 2];
            }
        }
    }

    /// The labels with which a story can call here. One that passes by makes it `Other`.
    pub fn labels(&self) -> impl Iterator<Item = Label> {
        let is_open = |&label: &Label| self.label_costs[label as usize][0] < IMPOSSIBLE;
        Label::ALL.into_iter().filter(is_open).filter(|&label| label != Label::Other || !self.is_passable)
    }

    pub fn occasion_of(&self, label: Label) -> Occasion {
        match label {
            Label::Restaurant => Occasion::Pickup,
            Label::Customer => Occasion::HandOver,
            Label::Other => self.occasion,
        }
    }
}

pub(super) fn suggests_a_visit(stop: &Evidence) -> bool {
    let known = stop.familiarity.and_then(|familiarity| familiarity.named_by_a_person());
    let guess = || stop.pressed.or(known).unwrap_or(stop.probabilities.likeliest());
    stop.given.map_or(stop.may_be_visit && guess() != Label::Other, |label| label != Label::Other)
}

/// Whether an order can stay on board through this stop. A long wait is far likelier to follow a
/// hand-over that went unseen, unless a person has said that it was no visit and a customer comes next.
pub(super) fn may_be_held_up(stop: &Evidence, later: &[Event]) -> bool {
    let mut labels =
        later.iter().filter_map(Event::stop).map(|next| next.given.unwrap_or(next.probabilities.likeliest()));
    stop.span.seconds() <= LONGEST_HOLD_UP_S
        || (stop.given.is_some() && labels.find(|&label| label != Label::Other) == Some(Label::Customer))
}
