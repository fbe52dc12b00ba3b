//! Scores a model on labelled shifts, end to end: a missed or invented visit is an error.

mod comparison;
mod detection;
mod folds;
mod labelling;
mod probabilities;
mod text;
mod times;

pub use comparison::{COMPARISON_STEPS, Comparison, Errors, Verdict, compare};
pub use detection::Detection;
use doorstep_core::detect::{self, Settings, Step};
use doorstep_core::gait::{self, Gait};
use doorstep_core::report::{LabelledStop, Probabilities, Report, Totals, Warning};
use doorstep_core::track::Track;
use doorstep_core::{Analysis, Identity, Label, Model, Span};
use doorstep_labels::{Source, TrueStop, same_stop};
pub use folds::{CROSS_VALIDATION_STEPS, CrossValidation, Table, WithoutGroup};
pub use labelling::{Confusion, Labelling};
pub use probabilities::{Bin, Soundness};
use rayon::prelude::*;
use serde::Serialize;
pub use times::TimeError;

use self::times::Times;
pub use crate::rows::{true_label, true_stop};
use crate::shift::each_in_turn;
use crate::{Condition, LabelledShift, LearnError, rows};

/// The lengths of the hand-overs that are hardest to find.
const QUICK_S: std::ops::RangeInclusive<f64> = 20.0..=30.0;

/// All that is measured of a model.
#[derive(Clone, Debug, Serialize)]
pub struct Evaluation {
    /// The model's identity.
    pub model: String,
    /// How many shifts were real.
    pub real_shifts: usize,
    /// How many were simulated.
    pub simulated_shifts: usize,
    /// The shifts with all that they have.
    pub as_recorded: Scores,
    /// The same shifts with something taken away.
    pub poorer: Vec<(&'static str, Scores)>,
    /// The detector, stopped after each step.
    pub steps: Vec<(&'static str, Detection)>,
    /// Forests fitted anew on folds of the shifts, if there are enough.
    pub cross_validation: Option<CrossValidation>,
}

/// The scores under one condition.
#[derive(Clone, Debug, Serialize)]
pub struct Scores {
    /// By the forest's likeliest labels.
    pub before_rules: LabelScores,
    /// By the report.
    pub after_rules: LabelScores,
    /// The quality of the forest's probabilities.
    pub probabilities: Soundness,
    /// The quality of those given the whole shift.
    pub posterior: Soundness,
    /// Finding the visits, whatever their labels.
    pub detection: Detection,
    /// Of the hand-overs of 20 to 30 s, the share that was found.
    pub quick_hand_overs_found: Option<f64>,
    /// The share of the time with the right one of riding, on foot and still, where that is known.
    pub gait_accuracy: Option<f64>,
    /// The share of the time reported as unknown.
    pub unknown_share: f64,
    /// The share of the shifts that are warned of as not delivery work.
    pub doubted_share: f64,
    /// Of the stops labelled restaurant, the share that has a place on the map.
    pub named_share: Option<f64>,
    /// Of those, the share with the right one, where the labels say which that is.
    pub names_right: Option<f64>,
}

/// Labels, and the times that follow from them.
#[derive(Clone, Debug, Serialize)]
pub struct LabelScores {
    /// How well the stops were labelled.
    pub labels: Labelling,
    /// How far the delivery time was off.
    pub delivery: TimeError,
    /// How far the waiting time was off.
    pub waiting: TimeError,
    /// The part of it at restaurants.
    pub at_restaurant: TimeError,
    /// The part between orders.
    pub idle: TimeError,
}

/// Scores a model, on all cores. Also returns the features and folds of the cross-validation.
/// `done` is called [`CROSS_VALIDATION_STEPS`] times, if there is one.
///
/// # Errors
/// If there is no shift, the model has learned from one, or one cannot be analysed.
pub fn evaluate(
    shifts: &[LabelledShift],
    model: &Model,
    done: &(dyn Fn() + Sync),
) -> Result<(Evaluation, Table), LearnError> {
    if let Some(seen) = shifts.iter().find(|shift| shift.checksum.is_some_and(|sum| model.has_learned(sum))) {
        return Err(LearnError::AlreadyLearned(seen.name.clone()));
    }
    let full = Condition::AS_RECORDED;
    let poorer = [
        ("no accelerometer", Condition { accelerometer: false, ..full }),
        ("no map", Condition { map: false, ..full }),
        ("a fix every 5 s", Condition { interval_s: 5.0, ..full }),
        ("no memory", Condition { memory: false, ..full }),
        ("positions only", Condition::BARE),
        ("a fix a minute", Condition { accelerometer: false, interval_s: 60.0, ..full }),
    ];
    let poorer = poorer.into_iter().map(|(name, condition)| Ok((name, score(shifts, model, condition)?)));
    let simulated_shifts = shifts.iter().filter(|shift| shift.labels.simulated).count();
    let table = Table::new(shifts, model)?;
    let evaluation = Evaluation {
        model: model.id(),
        real_shifts: shifts.len() - simulated_shifts,
        simulated_shifts,
        as_recorded: score(shifts, model, full)?,
        poorer: poorer.collect::<Result<_, LearnError>>()?,
        steps: steps(shifts, model)?,
        cross_validation: table.cross_validate(done)?,
    };
    Ok((evaluation, table))
}

/// Scores a model under one condition.
///
/// # Errors
/// If there is no shift, or one cannot be analysed.
pub fn score(shifts: &[LabelledShift], model: &Model, condition: Condition) -> Result<Scores, LearnError> {
    if shifts.is_empty() {
        return Err(LearnError::NoShifts);
    }
    let run = |shift: &LabelledShift, analysis: Analysis| {
        let coarse = |gait: Gait| if gait.is_still() { Gait::Standing } else { gait };
        let mut gait_s = [0.0; 2];
        let track = analysis.samples.track();
        for leg in gait::classify(&track, model.gait()) {
            let span = track.span_between(leg.first(), leg.last());
            if let Some(gait) = rows::main_gait(&shift.labels.gaits, span) {
                gait_s[usize::from(coarse(gait) == coarse(leg.gait))] += span.seconds();
            }
        }
        (analysis.report, gait_s)
    };
    let (reports, gait_s): (Vec<Report>, Vec<[f64; 2]>) =
        each_in_turn(&shifts.iter().collect::<Vec<_>>(), model, condition, run)?.into_iter().unzip();
    let both = || shifts.iter().zip(&reports);
    let spans = |report: &Report| -> Vec<Span> { report.stops.iter().map(|stop| stop.span).collect() };

    let quick = both().flat_map(|(shift, report)| {
        let quick = shift
            .visits()
            .filter(|visit| visit.label == Label::Customer && QUICK_S.contains(&visit.span.seconds()));
        quick.map(|visit| report.stops.iter().any(|stop| same_stop(stop.span, visit.span)))
    });
    let stops = || both().flat_map(|(shift, report)| report.stops.iter().map(move |stop| (shift, stop)));
    let soundness = |view: fn(&LabelledStop) -> Probabilities| {
        let judged =
            stops().map(|(shift, stop)| (rows::true_label(stop.span, &shift.labels.stops), view(stop)));
        Soundness::new(&judged.collect::<Vec<_>>())
    };
    let pickups = || stops().filter(|(_, stop)| stop.label == Label::Restaurant);
    let names = pickups().filter_map(|(shift, stop)| {
        let real = rows::true_stop(stop.span, &shift.labels.stops).and_then(|real| real.restaurant);
        let is_told = shift.labels.names().next().is_some() && (real.is_some() || shift.labels.simulated);
        stop.osm_id.filter(|_| is_told).map(|id| real == Some(Identity::Mapped(id)))
    });
    let [wrong_s, right_s] = [0, 1].map(|right| gait_s.iter().map(|seconds| seconds[right]).sum::<f64>());
    Ok(Scores {
        before_rules: outcome(both(), false),
        after_rules: outcome(both(), true),
        probabilities: soundness(|stop| stop.probabilities),
        posterior: soundness(|stop| stop.posterior),
        doubted_share: mean(
            reports.iter().map(|report| report.warnings.contains(&Warning::NotDeliveryWork).into()),
        )
        .unwrap_or(0.0),
        named_share: mean(pickups().map(|(_, stop)| stop.osm_id.is_some().into())),
        names_right: mean(names.map(f64::from)),
        detection: Detection::of_shifts(both().map(|(shift, report)| (shift, spans(report)))),
        quick_hand_overs_found: mean(quick.map(f64::from)),
        gait_accuracy: (right_s + wrong_s > 0.0).then(|| right_s / (right_s + wrong_s)),
        unknown_share: reports.iter().map(|report| report.totals.unknown_s).sum::<f64>()
            / reports.iter().map(|report| report.span.seconds()).sum::<f64>().max(1.0),
    })
}

/// A report's stops, with their final labels or with the forest's.
pub fn labelled_stops(report: &Report, with_rules: bool) -> Vec<TrueStop> {
    let label = |stop: &LabelledStop| if with_rules { stop.label } else { stop.probabilities.likeliest() };
    report.stops.iter().map(|stop| TrueStop::new(stop.span, label(stop), Source::Model)).collect()
}

fn outcome<'a>(
    scored: impl Iterator<Item = (&'a LabelledShift<'a>, &'a Report)>,
    with_rules: bool,
) -> LabelScores {
    let (mut confusions, mut both) = (Vec::new(), Vec::new());
    for (shift, report) in scored {
        let labelled = labelled_stops(report, with_rules);
        confusions.push(Confusion::of_shift(&shift.labels.stops, &labelled));
        let truth = times::from_labels(&shift.labels.stops, report.span);
        let found = if with_rules {
            let Totals { delivery_s, at_restaurant_s, idle_s, .. } = report.totals;
            Times { delivery_s, at_restaurant_s, idle_s }
        } else {
            times::from_labels(&labelled, report.span)
        };
        both.push((truth, found));
    }
    let error = |of: fn(Times) -> f64| {
        TimeError::new(&both.iter().map(|&(truth, found)| (of(truth), of(found))).collect::<Vec<_>>())
    };
    LabelScores {
        labels: Labelling::new(&confusions),
        delivery: error(|times| times.delivery_s),
        waiting: error(|times| times.at_restaurant_s + times.idle_s),
        at_restaurant: error(|times| times.at_restaurant_s),
        idle: error(|times| times.idle_s),
    }
}

/// Scores the detector as if it ended after each of its steps.
///
/// # Errors
/// If a shift cannot be analysed.
pub fn steps(shifts: &[LabelledShift], model: &Model) -> Result<Vec<(&'static str, Detection)>, LearnError> {
    let steps = [
        ("radius", Step::Radius),
        ("appendages", Step::Appendages),
        ("trim", Step::Trim),
        ("cluster", Step::Cluster),
    ];
    let run = |shift: &LabelledShift| {
        let track = Track::new(&shift.recording).map_err(|error| shift.failure(error))?;
        let legs = gait::classify(&track, model.gait());
        Ok(steps.map(|(_, last_step)| {
            detect::find_stops(&track, &legs, &Settings { last_step, ..Settings::default() })
        }))
    };
    let found: Vec<_> = shifts.par_iter().map(run).collect::<Result<_, LearnError>>()?;
    let after =
        |step: usize| Detection::of_shifts(shifts.iter().zip(found.iter().map(|stops| stops[step].clone())));
    Ok(steps.iter().enumerate().map(|(step, &(name, _))| (name, after(step))).collect())
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}
