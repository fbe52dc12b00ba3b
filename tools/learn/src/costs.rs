//! Fits the costs of the shift rules, so that the true stories become as probable as they can be.
//!
//! The forest's views that it is shown come from forests that never saw the shift's world. The costs
//! then trust a forest as far as it deserves in a new world, and the probabilities are calibrated there.

use std::ops::Range;

use doorstep_core::labelling::{decide, sightings};
use doorstep_core::memory::Gazetteer;
use doorstep_core::rules::{Costs, Decision, Event, Lattice, MAX_ORDERS};
use doorstep_core::{KnownPlaces, Label, Projection, Span};
use doorstep_labels::TrueStop;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use crate::fit::generator;
use crate::rows::true_label;

/// Adam (Kingma and Ba, ICLR 2015), with a step that falls to nothing.
const STEPS: usize = 600;
const BATCH: usize = 32;
const FIRST_STEP: f32 = 0.06;
const MOMENTUM: [f32; 2] = [0.9, 0.99];
/// The variance of a cost around its assumed value, before any data.
const PRIOR_VARIANCE: f32 = 1.0;
/// Each courier in training corrects one of these shares of the model's errors.
const DILIGENCE: [f64; 4] = [0.0, 0.0, 0.3, 1.0];
/// Whoever corrects a restaurant expects never to have to do so again, so a person's word counts this
/// much more than fitting makes it.
const PEOPLES_DUE: f32 = 3.0;

/// One shift as the rules see it, with the truth.
#[derive(Clone)]
pub struct TrainingCase {
    pub events: Vec<Event>,
    pub truth: Vec<Decision>,
    pub plane: Projection,
}

impl TrainingCase {
    pub fn new(events: Vec<Event>, stops: &[TrueStop], plane: Projection) -> Self {
        let loads = loads(stops);
        let decision = |event: &Event| {
            let span = event.span();
            let done = loads.partition_point(|(visit, _)| {
                visit.start.plus_s(visit.seconds() / 2.0) <= span.end
                    || visit.overlap_s(span) > span.seconds() / 2.0
            });
            Decision {
                label: event.stop().map_or(Label::Other, |_| true_label(span, stops)),
                orders: done.checked_sub(1).map_or(0, |last| loads[last].1),
            }
        };
        Self { truth: events.iter().map(decision).collect(), events, plane }
    }
}

/// Each visit, with the orders on board after it. A run of pickups loads one order for each of the
/// hand-overs that follow it.
fn loads(stops: &[TrueStop]) -> Vec<(Span, usize)> {
    let visits: Vec<_> = stops.iter().filter(|stop| stop.label != Label::Other).collect();
    let mut loads = Vec::new();
    for round in visits.chunk_by(|a, b| a.label == Label::Restaurant || b.label == Label::Customer) {
        let pickups = round.iter().filter(|visit| visit.label == Label::Restaurant).count();
        let orders = (round.len() - pickups).max(1);
        let load = |done: usize| match done.cmp(&pickups) {
            std::cmp::Ordering::Less => done.min(orders),
            std::cmp::Ordering::Equal => orders,
            std::cmp::Ordering::Greater => round.len() - done,
        };
        loads.extend((1..).zip(round).map(|(done, visit)| (visit.span, load(done).min(MAX_ORDERS))));
    }
    loads
}

/// Fits first the costs that need no places, then those of places. Each list holds one courier's
/// shifts in time order.
pub fn fit(couriers: &[Vec<TrainingCase>], assumed: &Costs, seed: u64) -> Costs {
    let alone: Vec<_> = couriers.iter().flatten().collect();
    let costs = descend(&alone, assumed, 0..assumed.weights.len(), seed);
    let remember = |(number, shifts): (usize, &Vec<TrainingCase>)| {
        remembering(shifts, &costs, &mut generator(seed, number))
    };
    let familiar: Vec<_> = couriers.par_iter().enumerate().flat_map_iter(remember).collect();
    let mut costs = descend(&familiar.iter().collect::<Vec<_>>(), &costs, Costs::OF_PLACES, seed);
    costs.heed_people(PEOPLES_DUE);
    costs
}

/// A courier's shifts with their places looked up, each in those before it.
fn remembering(shifts: &[TrainingCase], costs: &Costs, rng: &mut ChaCha8Rng) -> Vec<TrainingCase> {
    let (mut known, diligence) = (KnownPlaces::default(), DILIGENCE.choose(rng).copied().unwrap_or_default());
    let next = |shift: &TrainingCase| {
        let mut familiar = shift.clone();
        let own = sightings(&shift.events, costs, &[], &shift.plane);
        let start = shift.events.first()?.span().start;
        let (decisions, _) =
            decide(&mut familiar.events, costs, &Gazetteer::new(&own, &known, start, &shift.plane));

        let mut corrected = shift.events.clone();
        for ((event, decision), truth) in corrected.iter_mut().zip(decisions).zip(&shift.truth) {
            if let Some(stop) =
                event.stop_mut().filter(|_| decision.label != truth.label && rng.random_bool(diligence))
            {
                stop.given = Some(truth.label);
            }
        }
        known.remember(&sightings(&corrected, costs, &[], &shift.plane));
        Some(familiar)
    };
    shifts.iter().filter_map(next).collect()
}

fn descend(stories: &[&TrainingCase], start: &Costs, free: Range<usize>, seed: u64) -> Costs {
    let (mut costs, mut rng) = (start.clone(), generator(seed, usize::MAX));
    let mut moments = vec![[0.0_f32; 2]; costs.weights.len()];
    for step in 1..=STEPS {
        let batch: Vec<_> = stories.sample(&mut rng, BATCH).collect();
        let slopes: Vec<_> = batch.par_iter().map(|story| slope(story, &costs)).collect();
        let size = FIRST_STEP * (1.0 - step as f32 / STEPS as f32);
        for at in free.clone() {
            let prior =
                (costs.weights[at] - start.weights[at]) / PRIOR_VARIANCE / stories.len().max(1) as f32;
            let slope =
                prior + slopes.iter().map(|slope| slope[at]).sum::<f32>() / slopes.len().max(1) as f32;
            let [mean, square] = [(0, slope), (1, slope * slope)].map(|(which, now)| {
                moments[at][which] += (1.0 - MOMENTUM[which]) * (now - moments[at][which]);
                moments[at][which] / (1.0 - libm::powf(MOMENTUM[which], step as f32))
            });
            costs.weights[at] -= size * mean / (square.sqrt() + 1e-3);
        }
    }
    costs
}

/// How the improbability of the true story rises with each cost.
fn slope(story: &TrainingCase, costs: &Costs) -> Vec<f32> {
    let mut lattice = Lattice::new(&story.events, costs);
    let any = lattice.expected_clues();
    lattice.bind(&story.truth);
    let real = lattice.expected_clues();
    real.into_iter().zip(any).map(|(real, any)| real - any).collect()
}
