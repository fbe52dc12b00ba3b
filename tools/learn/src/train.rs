//! Trains a whole model: first gait, then the labels of the stops that this gait leads to.

use doorstep_core::columns::Group;
use doorstep_core::features::StopFeatures;
use doorstep_core::gait::{GaitForest, LegFeatures};
use doorstep_core::track::Track;
use doorstep_core::{Label, Model, Span};
use doorstep_labels::{Source, TrueStop};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use crate::fit::{self, Recipe, Row};
use crate::rows::{self, GaitTruth};
use crate::{Condition, LabelledShift, LearnError, VisitTrace};

/// How often [`train`] reports progress.
pub const TRAINING_STEPS: usize = Recipe::GAIT.trees + Recipe::STOPS.trees;
/// Most legs lie in the midst of a ride or a wait and teach little. This share of them is kept.
const PLAIN_LEGS: f64 = 0.3;
/// Some shifts are cut into stretches this short, some of which have no ride to compare with.
const SHORT_RECORDING_LEGS: usize = 30;
/// The visit traces' share of the weight, for gait and for stops. They are real, but from vans.
const TRACE_SHARE: [f32; 2] = [0.5, 0.2];
/// A ride with an order is overlong at this many times the longest in training.
const OVERLONG: f64 = 1.25;
/// Loggers' intervals, as often as each should be seen.
const INTERVALS_S: [f64; 16] =
    [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 5.0, 5.0, 5.0, 5.0, 10.0, 15.0, 30.0, 60.0];
/// What a visit trace has.
const BARE: Condition = Condition { accelerometer: false, map: false, readings: false, interval_s: 5.0 };

/// Fits a model. The same data and seed give the same file. Shifts that are not checked, or have
/// mock fixes, are left out. `done` is called [`TRAINING_STEPS`] times.
///
/// # Errors
/// If a shift cannot be analysed, or some label has no example.
pub fn train(
    shifts: &[LabelledShift],
    traces: &[VisitTrace],
    seed: u64,
    done: &(dyn Fn() + Sync),
) -> Result<Model, LearnError> {
    let shifts: Vec<_> = shifts.iter().filter(|shift| shift.is_fit_to_learn_from()).collect();
    let tracks: Vec<_> =
        traces.iter().filter_map(|trace| Some((Track::new(&trace.recording).ok()?, trace))).collect();

    let mut legs: Vec<_> = from_each(&shifts, seed, leg_rows)?.into_iter().flatten().collect();
    let trace_legs = tracks.iter().flat_map(|(track, trace)| {
        rows::legs(track, &GaitTruth::Visits { visits: &trace.visits, doubtful: &[] }, usize::MAX)
    });
    add_with_share(&mut legs, trace_legs.collect(), TRACE_SHARE[0]);
    let gait = fit::forest(&legs, LegFeatures::COLUMNS, Recipe::GAIT, seed, done)?;
    drop(legs);

    let mut stops = from_each(&shifts, seed, |shift, rng| stop_rows(shift, &gait, rng))?.concat();
    if !Label::ALL.iter().all(|&label| stops.iter().any(|row| row.class == label as usize)) {
        return Err(LearnError::TooFewExamples);
    }
    add_with_share(&mut stops, trace_stop_rows(&tracks, &shifts, &gait), TRACE_SHARE[1]);
    let stops = fit::forest(&stops, StopFeatures::COLUMNS, Recipe::STOPS, seed, done)?;
    let learned_from = format!("{} and {} visit traces", describe(&shifts), tracks.len());
    Ok(Model::new(gait, stops, longest_ride_s(&shifts), learned_from))
}

pub(crate) fn from_each(
    shifts: &[&LabelledShift],
    seed: u64,
    rows: impl Fn(&LabelledShift, &mut ChaCha8Rng) -> Result<Vec<Row>, LearnError> + Sync,
) -> Result<Vec<Vec<Row>>, LearnError> {
    let of_one = |(number, shift): (usize, &&LabelledShift)| {
        let mut rng = ChaCha8Rng::seed_from_u64(!seed);
        rng.set_stream(number as u64);
        rows(shift, &mut rng)
    };
    shifts.par_iter().enumerate().map(of_one).collect()
}

/// Each shift is also seen as a poorer phone would have recorded it, so that the forests learn to
/// live without each thing that can be absent.
fn conditions(rng: &mut ChaCha8Rng) -> [Condition; 2] {
    let poorer = Condition {
        accelerometer: rng.random_bool(0.3),
        map: rng.random_bool(0.5),
        readings: rng.random_bool(0.8),
        interval_s: INTERVALS_S.choose(rng).copied().unwrap_or_default(),
    };
    [Condition::AS_RECORDED, poorer]
}

fn leg_rows(shift: &LabelledShift, rng: &mut ChaCha8Rng) -> Result<Vec<Row>, LearnError> {
    let spans = |of_visits: bool| -> Vec<Span> {
        let stops = shift.labels.stops.iter().filter(|stop| (stop.label != Label::Other) == of_visits);
        stops.map(|stop| stop.span).collect()
    };
    let (visits, doubtful) = (spans(true), spans(false));
    let truth = match shift.labels.gaits.as_slice() {
        [] => GaitTruth::Visits { visits: &visits, doubtful: &doubtful },
        runs => GaitTruth::Exact(runs),
    };
    let mut kept = Vec::new();
    for condition in conditions(rng) {
        let (recording, _) = condition.apply(&shift.recording, None);
        let horizon = if rng.random_bool(0.25) { SHORT_RECORDING_LEGS } else { usize::MAX };
        let rows =
            rows::legs(&Track::new(&recording).map_err(|error| shift.failure(error))?, &truth, horizon);
        let near_a_change = |at: usize| {
            rows[at.saturating_sub(2)..rows.len().min(at + 3)].iter().any(|row| row.class != rows[at].class)
        };
        // Sparse fixes give few legs, and all are needed.
        let plain = (PLAIN_LEGS * (condition.interval_s / 5.0).max(1.0)).min(1.0);
        kept.extend(
            (0..rows.len())
                .filter(|&at| near_a_change(at) || rng.random_bool(plain))
                .map(|at| rows[at].clone()),
        );
    }
    Ok(kept)
}

pub(crate) fn stop_rows(
    shift: &LabelledShift,
    gait: &GaitForest,
    rng: &mut ChaCha8Rng,
) -> Result<Vec<Row>, LearnError> {
    let mut all = Vec::new();
    // Some shifts are stripped to what a visit trace has, so that bareness gives nothing away.
    for condition in conditions(rng).into_iter().chain(rng.random_bool(0.15).then_some(BARE)) {
        let (recording, map) = condition.apply(&shift.recording, shift.map);
        let track = Track::new(&recording).map_err(|error| shift.failure(error))?;
        let mut rows = rows::stops(&track, gait, map, &shift.labels.stops);
        if condition == BARE || rng.random_bool(0.1) {
            rows::mask(&mut rows, StopFeatures::COLUMNS, Group::Context);
        }
        all.extend(rows);
    }
    Ok(all)
}

/// A trace tells a visit from a halt, but not a restaurant from a customer. Each of its visits
/// borrows the label of the shifts' visit that is nearest in length, which leaves that choice as
/// the shifts have it.
fn trace_stop_rows(
    tracks: &[(Track, &VisitTrace)],
    shifts: &[&LabelledShift],
    gait: &GaitForest,
) -> Vec<Row> {
    let known: Vec<_> = shifts.iter().flat_map(|shift| shift.visits()).collect();
    let borrow = |(number, &span): (usize, &Span)| {
        let misfit = |visit: &&&TrueStop| (visit.span.seconds() - span.seconds()).abs() as u64;
        // Starting anew each time spreads the choice over visits of one length.
        let rotated = known.iter().cycle().skip(number * 7919 % known.len().max(1)).take(known.len());
        let label = rotated.min_by_key(misfit).map_or(Label::Customer, |visit| visit.label);
        TrueStop::new(span, label, Source::Person)
    };
    let mut rows = Vec::new();
    for (track, trace) in tracks {
        let truth: Vec<_> = (rows.len()..).zip(&trace.visits).map(borrow).collect();
        rows.extend(rows::stops(track, gait, None, &truth));
    }
    rows
}

fn add_with_share(rows: &mut Vec<Row>, more: Vec<Row>, share: f32) {
    let weight = (share / (1.0 - share) * rows.len() as f32 / more.len() as f32).max(1.0);
    rows.extend(more.into_iter().map(|row| Row { weight, ..row }));
}

pub(crate) fn longest_ride_s(shifts: &[&LabelledShift]) -> f32 {
    let rides_s = shifts.iter().flat_map(|shift| {
        let to_customers =
            shift.visits().zip(shift.visits().skip(1)).filter(|(_, to)| to.label == Label::Customer);
        to_customers.map(|(from, to)| to.span.start.seconds_since(from.span.end))
    });
    rides_s.reduce(f64::max).map_or(f32::INFINITY, |seconds| (OVERLONG * seconds) as f32)
}

pub(crate) fn describe(shifts: &[&LabelledShift]) -> String {
    let simulated = shifts.iter().filter(|shift| shift.labels.simulated).count();
    let counted = |count: usize, kind| format!("{count} {kind} shift{}", if count == 1 { "" } else { "s" });
    format!("{}, {}", counted(simulated, "simulated"), counted(shifts.len() - simulated, "real"))
}
