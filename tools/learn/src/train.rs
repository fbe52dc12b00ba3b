//! Trains a whole model: first gait, then the labels of the stops that this gait leads to, and last
//! the costs of the shift rules.

use std::collections::BTreeMap;

use doorstep_core::columns::Group;
use doorstep_core::features::StopFeatures;
use doorstep_core::forest::{Tally, Trees};
use doorstep_core::gait::{GaitForest, LegFeatures};
use doorstep_core::rules::Costs;
use doorstep_core::track::{Samples, Track};
use doorstep_core::{Label, Learned, Model, Projection, Span, StopForest, Survey, labelling};
use doorstep_labels::{Source, TrueStop};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use crate::costs::{self, TrainingCase};
use crate::fit::{self, Recipe, Row, generator};
use crate::rows::{self, GaitTruth};
use crate::shift::by_courier;
use crate::{Condition, LabelledShift, LearnError, VisitTrace};

/// The worlds, or else the couriers, are left out in this many groups to fit the costs.
const FOLDS: usize = 3;
/// How often [`train`] reports progress.
pub const TRAINING_STEPS: usize = Recipe::GAIT.trees + FOLDS + 2;
/// Most legs lie in the midst of a ride or a wait and teach little. This share of them is kept.
const PLAIN_LEGS: f64 = 0.2;
/// Some shifts are cut into stretches this short, some of which have no ride to compare with.
const SHORT_RECORDING_LEGS: usize = 30;
/// Gait is learned from this many shifts, of as many couriers as there are. More teach it nothing new.
const GAIT_SHIFTS: usize = 700;
/// One courier's shifts are alike, so for the labels they weigh no more than this many together.
const SHIFTS_EACH: usize = 3;
/// The visit traces' share of the weight, for gait and for stops. They are real, but from vans.
const TRACE_SHARE: [f32; 2] = [0.4, 0.06];
/// A ride with an order is overlong at this many times the longest in training.
const OVERLONG: f64 = 1.25;
/// What a visit trace has.
const LIKE_A_TRACE: Condition = Condition { map: false, interval_s: 5.0, ..Condition::BARE };

/// One shift under one condition.
struct Example<'a> {
    survey: Survey,
    plane: Projection,
    rows: Vec<Row>,
    truth: &'a [TrueStop],
}

/// One courier's shifts in time order: as recorded, and as a poorer phone would have recorded them.
struct Career<'a> {
    versions: Vec<Vec<Example<'a>>>,
    fold: usize,
}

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
    let couriers = by_courier(&shifts);
    let tracks: Vec<_> =
        traces.iter().filter_map(|trace| Some((Samples::new(&trace.recording).ok()?, trace))).collect();
    let gait_trees = gait_trees(&shifts, &couriers, &tracks, seed, done)?;
    let gait = fit::prepared(&gait_trees, LegFeatures::COLUMNS)?;

    let folds = folds(&shifts, &couriers);
    let career = |(number, own): (usize, &Vec<usize>)| {
        let own: Vec<_> = own.iter().map(|&shift| shifts[shift]).collect();
        Ok(Career { versions: versions(&own, &gait, &mut generator(!seed, number))?, fold: folds[number] })
    };
    let careers: Vec<_> = couriers.par_iter().enumerate().map(career).collect::<Result<_, LearnError>>()?;
    let trace_rows = trace_stop_rows(&tracks, &shifts, &gait);
    let stop_trees = |left_out: Option<usize>| {
        let kept = careers.iter().filter(|career| Some(career.fold) != left_out);
        let examples = kept.flat_map(|career| career.versions.iter().flatten());
        let mut rows: Vec<_> = examples.flat_map(|example| example.rows.iter().cloned()).collect();
        done();
        if !Label::ALL.iter().all(|&label| rows.iter().any(|row| row.class == label as usize)) {
            return Err(LearnError::TooFewExamples);
        }
        add_with_share(&mut rows, trace_rows.clone(), TRACE_SHARE[1]);
        fit::forest::<3>(&rows, StopFeatures::COLUMNS, Recipe::STOPS, seed)
    };
    let stops = stop_trees(None)?;

    let mut stories = Vec::new();
    for fold in 0..FOLDS {
        // With too few couriers to leave any out, the costs stay as they are assumed to be.
        let Ok(trees) = stop_trees(Some(fold)) else { continue };
        let forest: StopForest = fit::prepared(&trees, StopFeatures::COLUMNS)?;
        let left_out = careers.par_iter().filter(|career| career.fold == fold);
        let told = |version: &Vec<Example>| {
            version.iter().filter_map(|example| example.story(&forest)).collect::<Vec<_>>()
        };
        stories.par_extend(left_out.flat_map_iter(|career| career.versions.iter().map(told)));
    }
    let costs = costs::fit(&stories, &Costs::assumed(longest_ride_s(&shifts)), seed);
    done();
    let learned = Learned {
        learned_from: format!("{} and {} visit traces", describe(&shifts), tracks.len()),
        recordings: shifts.iter().filter_map(|shift| shift.checksum).collect(),
        tally: Tally::Scores,
        gait: gait_trees,
        stops,
        costs,
    };
    Ok(Model::from_bytes(&learned.to_bytes())?)
}

/// For each courier, a fold. Couriers of one simulated world share theirs, unless all are of one.
fn folds(shifts: &[&LabelledShift], couriers: &[Vec<usize>]) -> Vec<usize> {
    let world_of = |own: &Vec<usize>| shifts[own[0]].labels.world.as_deref();
    let mut worlds: BTreeMap<_, _> = couriers.iter().filter_map(world_of).map(|world| (world, 0)).collect();
    worlds.values_mut().zip(0..).for_each(|(fold, number)| *fold = number);
    let fold = |(number, own)| {
        world_of(own).filter(|_| worlds.len() > 1).map_or(number, |world| worlds[world]) % FOLDS
    };
    couriers.iter().enumerate().map(fold).collect()
}

fn gait_trees(
    shifts: &[&LabelledShift],
    couriers: &[Vec<usize>],
    tracks: &[(Samples, &VisitTrace)],
    seed: u64,
    done: &(dyn Fn() + Sync),
) -> Result<Trees, LearnError> {
    let chosen: Vec<_> = (0..GAIT_SHIFTS)
        .flat_map(|turn| couriers.iter().filter_map(move |own| own.get(turn)))
        .take(GAIT_SHIFTS)
        .collect();
    let of_one = |(number, &&shift): (usize, &&usize)| leg_rows(shifts[shift], &mut generator(!seed, number));
    let rows: Vec<_> = chosen.par_iter().enumerate().map(of_one).collect::<Result<_, _>>()?;
    let mut rows: Vec<_> = rows.into_iter().flatten().collect();
    let trace_legs = tracks.iter().flat_map(|(samples, trace)| {
        rows::legs(&samples.track(), &GaitTruth::Visits { visits: &trace.visits, doubtful: &[] }, usize::MAX)
    });
    add_with_share(&mut rows, trace_legs.collect(), TRACE_SHARE[0]);
    if rows.iter().all(|row| row.class == rows[0].class) {
        return Err(LearnError::TooFewExamples);
    }
    Ok(fit::boosted(&rows, vec![[0.0; 4]; rows.len()], LegFeatures::COLUMNS, Recipe::GAIT, seed, &mut |_| {
        done();
    }))
}

fn leg_rows(shift: &LabelledShift, rng: &mut ChaCha8Rng) -> Result<Vec<Row>, LearnError> {
    let spans = |of_visits: bool| -> Vec<Span> {
        let is_visit = |stop: &TrueStop| stop.label != Label::Other && !stop.by.is_inferred();
        shift.labels.stops.iter().filter(|stop| is_visit(stop) == of_visits).map(|stop| stop.span).collect()
    };
    let (visits, doubtful) = (spans(true), spans(false));
    let truth = match shift.labels.gaits.as_slice() {
        [] => GaitTruth::Visits { visits: &visits, doubtful: &doubtful },
        runs => GaitTruth::Exact(runs),
    };
    let mut kept = Vec::new();
    for condition in [Condition::AS_RECORDED, Condition::drawn(rng)] {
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
                .filter(|&at| rng.random_bool(if near_a_change(at) { (2.0 * plain).min(1.0) } else { plain }))
                .map(|at| rows[at].clone()),
        );
    }
    Ok(kept)
}

fn versions<'a>(
    shifts: &[&'a LabelledShift],
    gait: &GaitForest,
    rng: &mut ChaCha8Rng,
) -> Result<Vec<Vec<Example<'a>>>, LearnError> {
    let weight = (SHIFTS_EACH as f32 / shifts.len() as f32).min(1.0);
    // Some shifts are stripped to what a visit trace has, so that bareness gives nothing away.
    let conditions = [Condition::AS_RECORDED, Condition::drawn(rng), LIKE_A_TRACE];
    let count = 2 + usize::from(rng.random_bool(0.15));
    let mut example = |shift: &'a LabelledShift, condition: Condition| {
        let (recording, map) = condition.apply(&shift.recording, shift.map);
        let samples = Samples::new(&recording).map_err(|error| shift.failure(error))?;
        let survey = Survey::to_learn_from(&samples, gait, map);
        let mut rows = rows::stops(&survey, &shift.labels.stops);
        if condition == LIKE_A_TRACE || rng.random_bool(0.05) {
            rows::mask(&mut rows, StopFeatures::COLUMNS, Group::Context);
        }
        for (row, stop) in rows.iter_mut().zip(&survey.stops) {
            row.weight = if shift.is_only_the_models_word(stop.span) { 0.0 } else { weight };
        }
        Ok(Example { survey, plane: samples.projection, rows, truth: &shift.labels.stops })
    };
    conditions[..count]
        .iter()
        .map(|&condition| shifts.iter().map(|shift| example(shift, condition)).collect())
        .collect()
}

impl Example<'_> {
    /// `None` if a part of the truth is only a model's word.
    fn story(&self, forest: &StopForest) -> Option<TrainingCase> {
        if self.truth.iter().any(|stop| stop.by.is_inferred()) {
            return None;
        }
        let views: Vec<_> = forest
            .vote(self.rows.iter().map(|row| &row.values), f32::INFINITY)
            .into_iter()
            .map(Into::into)
            .collect();
        Some(TrainingCase::new(labelling::events(&self.survey, &views), self.truth, self.plane))
    }
}

/// A trace tells a visit from a halt, but not a restaurant from a customer. Each of its visits
/// borrows the label of the shifts' visit that is nearest in length, which leaves that choice as
/// the shifts have it.
fn trace_stop_rows(
    tracks: &[(Samples, &VisitTrace)],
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
    for (samples, trace) in tracks {
        let truth: Vec<_> = (rows.len()..).zip(&trace.visits).map(borrow).collect();
        rows.extend(rows::stops(&Survey::to_learn_from(samples, gait, None), &truth));
    }
    rows
}

/// Repeats the added rows, since a tree's sample is drawn without regard to weight.
fn add_with_share(rows: &mut Vec<Row>, more: Vec<Row>, share: f32) {
    let weight: f32 = rows.iter().map(|row| f64::from(row.weight)).sum::<f64>() as f32;
    let count = if more.is_empty() { 0 } else { more.len().max((share / (1.0 - share) * weight) as usize) };
    rows.extend(more.into_iter().cycle().take(count));
}

fn longest_ride_s(shifts: &[&LabelledShift]) -> f32 {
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
