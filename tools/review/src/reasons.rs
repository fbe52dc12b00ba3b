//! The model's main reasons, in plain words.
//!
//! The features fall into a few topics. A topic's weight is how far the model's favoured label
//! moves when that topic alone is swapped between this stop and stops of the shift that the model
//! takes for something else. So a reason is something that the model did act on.

use doorstep_core::columns::{Column, Group};
use doorstep_core::features::StopFeatures;
use doorstep_core::{Analysis, Model};
use doorstep_words::amounts::{kilometres, length, metres};
use doorstep_words::{Text, text};

/// A stop is set against this many others at most.
const RIVALS: usize = 12;
/// A topic that moves the probability by less is not worth a sentence.
const SLIGHT: f32 = 0.02;
const MOST_IN_FAVOUR: usize = 3;

/// One thing that the model went by.
#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    /// What was measured.
    pub text: Text,
    /// How far it moves the probability of the model's favoured label: up, or down if negative.
    pub weight: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Topic {
    Length,
    Walking,
    Reception,
    Food,
    Traffic,
    Route,
    Returns,
    Rides,
}

/// For one stop, the strongest reasons for the model's favoured label, then the strongest against.
pub fn reasons(analysis: &Analysis, model: &Model, number: usize) -> Vec<Reason> {
    use Topic::{Food, Length, Reception, Returns, Rides, Route, Traffic, Walking};
    let favoured = |number: usize| analysis.report.stops[number].probabilities.likeliest();
    let (label, features) = (favoured(number), &analysis.stops[number].features);
    let others: Vec<_> = (0..analysis.stops.len()).filter(|&other| favoured(other) != label).collect();
    let spread = others.iter().step_by(others.len() / RIVALS + 1);
    let mut rivals: Vec<_> = spread.map(|&other| analysis.stops[other].features.values()).collect();
    rivals.extend(rivals.is_empty().then(|| StopFeatures::ABSENT.values()));

    let own = features.values();
    let chance = |row: &[f32]| model.stops().probabilities(row)[label as usize];
    let weigh = |topic: Topic| {
        let swap = |rival: &[f32; StopFeatures::COLUMNS.len()]| {
            let (mut without, mut with) = (own, *rival);
            for at in (0..own.len()).filter(|&at| Topic::of(StopFeatures::COLUMNS[at]) == topic) {
                std::mem::swap(&mut without[at], &mut with[at]);
            }
            (chance(&own) - chance(&without)).midpoint(chance(&with) - chance(rival))
        };
        let weight = rivals.iter().map(swap).sum::<f32>() / rivals.len() as f32;
        Some(Reason { text: topic.describe(features)?, weight }).filter(|_| weight.abs() >= SLIGHT)
    };
    let topics = [Length, Walking, Reception, Food, Traffic, Route, Returns, Rides];
    let mut reasons: Vec<_> = topics.into_iter().filter_map(weigh).collect();
    reasons.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    let against = reasons.pop_if(|reason| reason.weight < 0.0);
    reasons.into_iter().filter(|reason| reason.weight > 0.0).take(MOST_IN_FAVOUR).chain(against).collect()
}

impl Topic {
    fn of(column: Column) -> Self {
        match (column.name, column.group) {
            (
                "duration_s"
                | "relative_duration"
                | "duration_to_neighbours"
                | "longest_still_s"
                | "longest_rest_s",
                _,
            ) => Self::Length,
            ("signal_m" | "junction_m", _) => Self::Traffic,
            ("returns_hourly", _) => Self::Returns,
            ("from_previous_m" | "to_next_m" | "way_in_to_way_out", _) => Self::Rides,
            (_, Group::Shape | Group::Motion) => Self::Walking,
            (_, Group::Receiver) => Self::Reception,
            ("relative_food", _) | (_, Group::Map) => Self::Food,
            (_, Group::Route | Group::Context) => Self::Route,
        }
    }

    /// `None` where nothing was measured: an absent value is no reason that a person could check.
    fn describe(self, stop: &StopFeatures) -> Option<Text> {
        let known = |value: f32| (!value.is_nan()).then_some(value);
        Some(match self {
            Self::Length => text!(reason_lasted, length = length(stop.duration_s)),
            Self::Walking => match known(stop.on_foot_s)? {
                seconds if seconds >= 3.0 => {
                    text!(reason_walked, length = length(seconds), distance = metres(stop.reach_m))
                }
                _ if stop.dismounted > 0.5 => text!(reason_got_off),
                _ => text!(reason_stayed_on),
            },
            Self::Reception => match known(stop.indoors_s).or(known(stop.silence_s))? {
                seconds if seconds >= 10.0 => {
                    text!(reason_indoors, length = length(seconds))
                }
                _ => text!(reason_outdoors),
            },
            Self::Food => match known(stop.food_m.min(stop.food_from_door_m).min(stop.food_from_stand_m))? {
                nearest_m if nearest_m > 150.0 => text!(reason_no_food),
                nearest_m if stop.food_m - nearest_m > 10.0 => text!(
                    reason_food_at_edge,
                    from_middle = metres(stop.food_m),
                    from_edge = metres(nearest_m.max(1.0))
                ),
                nearest_m => text!(reason_food_near, distance = metres(nearest_m.max(1.0))),
            },
            Self::Traffic => match (known(stop.junction_m)?, stop.signal_m) {
                (_, signal_m) if signal_m <= 40.0 => text!(reason_signal, distance = metres(signal_m)),
                (junction_m, _) if junction_m <= 15.0 => text!(reason_junction),
                _ => text!(reason_no_junction),
            },
            Self::Route => match known(stop.turn.min(stop.far_turn))? {
                _ if stop.turn < -0.5 => text!(reason_turned_back),
                turn if turn < 0.3 => text!(reason_turned),
                _ => text!(reason_straight_on),
            },
            Self::Returns if known(stop.returns_hourly)? > 0.0 => {
                text!(reason_returned)
            }
            Self::Returns => text!(reason_not_returned),
            Self::Rides => match (known(stop.from_previous_m), known(stop.to_next_m)) {
                (Some(before), Some(after)) => {
                    text!(reason_rides, before = kilometres(before), after = kilometres(after))
                }
                (None, Some(_)) => text!(reason_first),
                (Some(_), None) => text!(reason_last),
                (None, None) => return None,
            },
        })
    }
}
