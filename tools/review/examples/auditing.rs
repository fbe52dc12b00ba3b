//! Measures, on simulated shifts and with the bundled model, how often an audit's interval holds the truth, and how
//! well a platform's record labels a shift.
#![allow(clippy::unwrap_used, reason = "a measurement may stop at the first fault")]

use doorstep_analytics::{Audit, Finding, Hours, Part, Parts, Stratum};
use doorstep_core::map::Map;
use doorstep_core::{KnownPlaces, Label};
use doorstep_labels::{Labels, same_stop};
use doorstep_review::Subject;
use doorstep_review::platform::{label_by_times, times_of};
use doorstep_simulate::{City, World};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

const SHIFTS: u64 = 200;
const REPEATS: usize = 1000;

struct Measured {
    finding: Finding,
    /// Twice the visits that were found, and the true and the found together: without the record, and with it.
    visits: [(usize, usize); 2],
    is_checked: bool,
}

fn main() {
    let (map, model) =
        (Map::from_bytes(doorstep_fixtures::HELSINKI_MAP).unwrap(), doorstep_models::bundled().unwrap());
    for (name, worlds, map_helps) in [
        ("learned worlds", &World::LEARNED[..], true),
        ("other world", &[World::Other], true),
        ("other world, no map", &[World::Other], false),
    ] {
        let city = City::new(&map).unwrap().inhabited_by(worlds);
        let measure = |seed: u64| {
            let shift = city.shift(1 << 40 | seed, 2.0 + (seed % 3) as f32);
            let (recording, map) = (shift.recording(), map_helps.then_some(&map));
            let subject = Subject {
                recording: &recording,
                places: KnownPlaces::NONE,
                model: &model,
                map,
                is_audited: false,
            };
            let platform_times = times_of(&shift.orders(&jiff::tz::TimeZone::UTC));
            let by_record =
                label_by_times(&subject, &Labels { platform_times, ..Labels::default() }, &[]).unwrap();
            let [guessed, recorded, truth] =
                [&Labels::default(), &by_record, &shift.labels].map(|it| subject.analyse(it).unwrap().report);
            let real = || shift.labels.stops.iter().filter(|stop| stop.label != Label::Other);
            let visits = [&guessed, &recorded].map(|report| {
                let found = || report.stops.iter().filter(|stop| stop.label != Label::Other);
                let hits = real()
                    .filter(|real| found().any(|it| it.label == real.label && same_stop(it.span, real.span)));
                (2 * hits.count(), real().count() + found().count())
            });
            let [frozen, checked] = [&guessed, &truth].map(|report| Hours::of(&report.totals).seconds);
            Measured { finding: Finding { frozen, checked }, visits, is_checked: by_record.checked }
        };
        let shifts: Vec<_> = (0..SHIFTS).into_par_iter().map(measure).collect();
        let f1 = [0, 1].map(|at| {
            let sum = |part: fn(&(usize, usize)) -> usize| {
                shifts.iter().map(|it| part(&it.visits[at])).sum::<usize>() as f64
            };
            sum(|it| it.0) / sum(|it| it.1)
        });
        let checked = shifts.iter().filter(|it| it.is_checked).count();
        println!(
            "{name}: visits F1 {:.3}, with the record {:.3}, which checks {checked} of {SHIFTS}",
            f1[0], f1[1]
        );
        for drawn in [10, 30] {
            audit(&shifts.iter().map(|it| it.finding).collect::<Vec<_>>(), drawn);
        }
    }
}

fn audit(shifts: &[Finding], drawn: usize) {
    let (frozen, truth): (Parts<f64>, Parts<f64>) =
        (shifts.iter().map(|it| it.frozen).sum(), shifts.iter().map(|it| it.checked).sum());
    for part in [Part::AtRestaurant, Part::Idle] {
        let (mut dice, share) = (rand_chacha::ChaCha8Rng::seed_from_u64(1), truth[part] / truth.total());
        let (mut held, mut width, mut width_alone) = (0.0, 0.0, 0.0);
        for _ in 0..REPEATS {
            let findings: Vec<_> = shifts.sample(&mut dice, drawn).copied().collect();
            // The plain interval of the drawn shifts, narrowed for their share of all.
            let alone: Vec<_> = findings.iter().map(|it| Hours { shifts: 1, seconds: it.checked }).collect();
            let narrowing = (1.0 - drawn as f64 / shifts.len() as f64).sqrt();
            width_alone += 2.0 * doorstep_analytics::Figures::of(&alone).margins.unwrap()[part] * narrowing;
            let audit = Audit {
                strata: vec![Stratum { shifts: shifts.len(), frozen, findings }],
                ..Audit::default()
            };
            let interval = audit.estimate().unwrap().intervals[part];
            held += f64::from((interval.low..=interval.high).contains(&share));
            width += interval.high - interval.low;
        }
        println!(
            "  {drawn} drawn, {part:?}: truth {:.1}%, model {:.1}%, held {:.1}% of the time, {:.2} as wide as the drawn alone",
            100.0 * share,
            100.0 * frozen[part] / frozen.total(),
            100.0 * held / REPEATS as f64,
            width / width_alone
        );
    }
}
