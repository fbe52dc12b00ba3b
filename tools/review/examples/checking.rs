//! Measures the loop from checking to retraining, on simulated couriers in Helsinki. A simulated
//! person answers the queue without a mistake, and does nothing else. `docs/accuracy.md` has the result.

use std::error::Error;

use doorstep_core::Model;
use doorstep_core::map::Map;
use doorstep_labels::Labels;
use doorstep_learn::evaluate::{Confusion, compare, score, true_label};
use doorstep_learn::{Condition, LabelledShift, Retraining};
use doorstep_review::{Edit, EditError, Subject};
use doorstep_simulate::{City, World};
use rayon::prelude::*;

/// No shift from here on was used to train or to tune.
const FIRST_SEED: u64 = 777 << 32;
const TEST_SHIFTS: u64 = 100;
const HOURS: f32 = 4.0;
/// The shifts to check are drawn anew this many times.
const DRAWS: u64 = 5;
const COUNTS: [usize; 3] = [3, 10, 30];

fn main() -> Result<(), Box<dyn Error>> {
    let (map, bundled) = (Map::from_bytes(doorstep_fixtures::HELSINKI_MAP)?, doorstep_models::bundled()?);
    for (name, worlds) in [("The other world", &[World::Other][..]), ("The learned worlds", &World::LEARNED)]
    {
        let city = City::new(&map)?.inhabited_by(worlds);
        let simulate = |first: u64, count: u64| -> Vec<_> {
            let one = |seed: u64| {
                let shift = city.shift(FIRST_SEED + seed, HOURS);
                LabelledShift::new(seed.to_string(), shift.recording(), shift.labels, Some(&map))
            };
            (first..first + count).into_par_iter().map(one).collect()
        };
        let test = simulate(0, TEST_SHIFTS);
        let wrong = |model: &Model| {
            score(&test, model, Condition::AS_RECORDED).map(|scores| 1.0 - scores.after_rules.labels.accuracy)
        };
        let before = wrong(&bundled)?;
        println!("{name}, simulated: the bundled model gets {:.1}% of the stops wrong", 100.0 * before);

        let checked: Vec<_> =
            test.par_iter().map(|shift| check(shift, &bundled)).collect::<Result<_, _>>()?;
        let left = test
            .iter()
            .zip(&checked)
            .map(|(truth, (labels, _))| Confusion::of_shift(&truth.labels.stops, &labels.stops));
        let (errors, stops) = left.fold((0, 0), |sum, shift| (sum.0 + shift.errors(), sum.1 + shift.total()));
        let mut answers: Vec<_> = checked.iter().map(|&(_, answers)| answers).collect();
        answers.sort_unstable();
        println!(
            "  a shift has {} stops; checking takes {} answers (median) or {} (90th percentile), and leaves {:.1}% wrong",
            stops / test.len(),
            answers[answers.len() / 2],
            answers[answers.len() * 9 / 10],
            100.0 * errors as f64 / stops as f64
        );

        let draw = |number: u64| {
            let shifts = simulate(1000 * number, COUNTS[COUNTS.len() - 1] as u64).into_par_iter();
            shifts.map(|shift| Ok(LabelledShift { labels: check(&shift, &bundled)?.0, ..shift })).collect()
        };
        let draws: Vec<Vec<_>> = (1..=DRAWS).map(draw).collect::<Result<_, EditError>>()?;
        for count in COUNTS {
            let (mut removed, mut verdicts) = (Vec::new(), Vec::new());
            for shifts in &draws {
                let retraining = Retraining::new(&bundled, &shifts[..count], 1)?;
                removed.push((100.0 * (1.0 - wrong(&retraining.model()?)? / before)).round());
                verdicts.extend(compare(&retraining, &bundled, &|_| false, &|| ())?.map(|both| both.verdict));
            }
            println!(
                "  {count:2} checked shifts remove {removed:?} per cent of the errors; verdicts {verdicts:?}"
            );
        }
    }
    Ok(())
}

/// The labels of the shift once it is checked, and how many answers that took.
fn check(truth: &LabelledShift, model: &Model) -> Result<(Labels, usize), EditError> {
    let subject = Subject {
        recording: &truth.recording,
        places: doorstep_core::KnownPlaces::NONE,
        model,
        map: truth.map,
        is_audited: false,
    };
    let (mut labels, mut answers) = (Labels { simulated: true, ..Labels::default() }, 0);
    loop {
        let review = subject.review(&labels)?;
        let Some(&next) = review.queue.first() else {
            return Ok((Edit::Check.apply(&subject, &labels)?, answers));
        };
        let span = review.stops[next].span;
        labels = Edit::Label(span, true_label(span, &truth.labels.stops)).apply(&subject, &labels)?;
        answers += 1;
    }
}
