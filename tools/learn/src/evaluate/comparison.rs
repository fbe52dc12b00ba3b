//! Sets a retrained model against the current one, on couriers that neither has learned from.

use doorstep_core::Model;
use doorstep_core::report::Report;
use serde::{Deserialize, Serialize};

use super::{Confusion, LabelScores, labelled_stops, outcome};
use crate::shift::each_in_turn;
use crate::{Condition, LabelledShift, LearnError, Retraining};

/// The couriers are left out in this many groups at most.
pub const COMPARISON_STEPS: usize = 10;
/// A difference counts if luck would give one as large no more often than this, in that direction.
const LUCK: f64 = 0.05;

/// Whether to use a new model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// It makes fewer errors, by more than luck.
    Better,
    /// It makes more, by more than luck.
    Worse,
    /// Luck could explain the difference. With under five couriers it always could.
    TooFew,
}

/// One courier's stops, and how many of them each model gets wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Errors {
    /// The courier's shifts.
    pub shifts: usize,
    /// The stops, with the visits that no stop matches.
    pub stops: usize,
    /// By the current model.
    pub current: usize,
    /// By the new one.
    pub new: usize,
}

/// Two models, scored on the same shifts.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// Whether the difference is more than luck, and in whose favour.
    pub verdict: Verdict,
    /// For each courier.
    pub couriers: Vec<Errors>,
    /// The current model's scores.
    pub current: LabelScores,
    /// The new model's.
    pub new: LabelScores,
}

/// Leaves out each group of couriers in turn, retrains on the rest, and scores on that group.
///
/// `current` has learned from the shifts for which `is_known` holds. Where a group has one of them,
/// it too is retrained without the group. `done` is called [`COMPARISON_STEPS`] times.
/// With one courier there is nobody to leave out, and the result is `None`.
///
/// # Errors
/// If a shift cannot be analysed.
pub fn compare(
    retraining: &Retraining,
    current: &Model,
    is_known: &(dyn Fn(&LabelledShift) -> bool + Sync),
    done: &(dyn Fn() + Sync),
) -> Result<Option<Comparison>, LearnError> {
    let (shifts, couriers) = (&retraining.shifts, retraining.couriers());
    let count = couriers.iter().max().map_or(0, |last| last + 1);
    if count < 2 {
        return Ok(None);
    }

    let mut scored: Vec<(usize, [Report; 2])> = Vec::new();
    for group in 0..COMPARISON_STEPS {
        let is_left_out = |number: usize| couriers[number] % COMPARISON_STEPS == group;
        let left_out: Vec<_> = (0..shifts.len()).filter(|&number| is_left_out(number)).collect();
        if !left_out.is_empty() {
            let new = retraining.model_from(|number| !is_left_out(number))?;
            let unspoilt = (left_out.iter().any(|&number| is_known(shifts[number])))
                .then(|| retraining.model_from(|number| !is_left_out(number) && is_known(shifts[number])))
                .transpose()?;
            let tested: Vec<_> = left_out.iter().map(|&number| shifts[number]).collect();
            let [current, new] = [unspoilt.as_ref().unwrap_or(current), &new].map(|model| {
                each_in_turn(&tested, model, Condition::AS_RECORDED, |_, analysis| analysis.report)
            });
            scored.extend(left_out.into_iter().zip(current?.into_iter().zip(new?).map(Into::into)));
        }
        done();
    }

    let mut errors = vec![Errors::default(); count];
    for (number, reports) in &scored {
        let truth = &shifts[*number].labels.stops;
        let [current, new] =
            reports.each_ref().map(|report| Confusion::of_shift(truth, &labelled_stops(report, true)));
        let courier = &mut errors[couriers[*number]];
        courier.shifts += 1;
        courier.stops += new.total();
        courier.current += current.errors();
        courier.new += new.errors();
    }
    let [current, new] =
        [0, 1].map(|side| outcome(scored.iter().map(|(number, both)| (shifts[*number], &both[side])), true));
    Ok(Some(Comparison { verdict: Verdict::of(&errors), couriers: errors, current, new }))
}

impl Verdict {
    /// An exact sign-flip test. If the models were equally good, each courier's difference could as
    /// well have gone the other way. One courier's stops are alike, so they count as one witness.
    pub fn of(couriers: &[Errors]) -> Self {
        // The chance of each sum of the differences that favour the new model.
        let mut chances = vec![1.0_f64];
        for size in couriers.iter().map(|errors| errors.current.abs_diff(errors.new)) {
            let against = chances.iter().copied().chain(std::iter::repeat_n(0.0, size));
            let in_favour = std::iter::repeat_n(0.0, size).chain(chances.iter().copied());
            chances = against.zip(in_favour).map(|(a, b)| a.midpoint(b)).collect();
        }
        let seen: usize = couriers.iter().map(|errors| errors.current.saturating_sub(errors.new)).sum();
        if chances[seen..].iter().sum::<f64>() <= LUCK {
            Self::Better
        } else if chances[..=seen].iter().sum::<f64>() <= LUCK {
            Self::Worse
        } else {
            Self::TooFew
        }
    }
}
