//! The corrected shares hold the truth, whatever the model is worth.

use doorstep_analytics::{Audit, Figures, Finding, Hours, Part, Parts, Stratum};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const REPEATS: usize = 1000;

type Model = fn(Parts<f64>, &mut ChaCha8Rng) -> Parts<f64>;

/// Shifts of one to six hours, whose waits are skewed as real ones are.
fn shift(dice: &mut ChaCha8Rng) -> Parts<f64> {
    let whole_s = dice.random_range(3600.0..21_600.0);
    let mut skewed = |usual: f64| usual * whole_s * (0.3 - 0.7 * dice.random_range(0.02..1.0_f64).ln());
    let (at_restaurant, idle) = (skewed(0.12), skewed(0.15));
    Parts { working: whole_s - at_restaurant - idle, at_restaurant, idle, unknown: 0.0 }
}

fn moved(truth: Parts<f64>, seconds: f64) -> Parts<f64> {
    let seconds = seconds.clamp(-truth.at_restaurant, truth.idle);
    Parts { at_restaurant: truth.at_restaurant + seconds, idle: truth.idle - seconds, ..truth }
}

const BADLY_WRONG: Model = |truth, dice| moved(truth, truth.idle * dice.random_range(0.3..1.0));
const USELESS: Model = |truth, dice| {
    let other = shift(dice);
    Parts::from_fn(|part| other[part] * truth.total() / other.total())
};
const GOOD: Model = |truth, dice| moved(truth, truth.at_restaurant * dice.random_range(-0.15..0.15));
const SELDOM_WRONG: Model =
    |truth, dice| if dice.random_bool(0.1) { moved(truth, truth.idle) } else { truth };

fn audit(shifts: &[Finding], drawn: usize, dice: &mut ChaCha8Rng) -> Audit {
    let (frozen, findings) =
        (shifts.iter().map(|it| it.frozen).sum(), shifts.sample(dice, drawn).copied().collect());
    Audit { strata: vec![Stratum { shifts: shifts.len(), frozen, findings }], ..Audit::default() }
}

fn folder(model: Model, count: usize, dice: &mut ChaCha8Rng) -> Vec<Finding> {
    let one = |_| {
        let checked = shift(dice);
        Finding { frozen: model(checked, dice), checked }
    };
    (0..count).map(one).collect()
}

/// How often the interval holds the truth, and its width against the plain one of the drawn shifts alone.
fn trial(model: Model, count: usize, drawn: usize) -> (f64, f64) {
    let (mut dice, mut held, mut width, mut alone) = (ChaCha8Rng::seed_from_u64(1), 0, 0.0, 0.0);
    for _ in 0..REPEATS {
        let shifts = folder(model, count, &mut dice);
        let truth: Parts<f64> = shifts.iter().map(|it| it.checked).sum();
        let audit = audit(&shifts, drawn, &mut dice);
        let hours: Vec<_> =
            audit.strata[0].findings.iter().map(|it| Hours { shifts: 1, seconds: it.checked }).collect();
        alone += 2.0
            * Figures::of(&hours).margins.unwrap().at_restaurant
            * (1.0 - drawn as f64 / count as f64).sqrt();
        let interval = audit.estimate().unwrap().intervals.at_restaurant;
        held += usize::from((interval.low..=interval.high).contains(&(truth.at_restaurant / truth.total())));
        width += interval.high - interval.low;
    }
    (held as f64 / REPEATS as f64, width / alone)
}

#[test]
fn interval_holds_the_truth_with_any_model_and_a_good_one_narrows_it() {
    for (count, drawn) in [(12, 6), (60, 10), (200, 30)] {
        let trials = [BADLY_WRONG, USELESS, SELDOM_WRONG, GOOD].map(|model| trial(model, count, drawn));
        assert!(trials.iter().all(|&(held, _)| held >= 0.92), "{drawn} of {count}: {trials:?}");
        assert!(trials[3].1 <= 0.7, "{drawn} of {count}: {trials:?}");
    }
}

#[test]
fn drawing_as_many_more_as_is_said_gives_about_the_wanted_width() {
    let mut dice = ChaCha8Rng::seed_from_u64(2);
    let widths = (0..40).map(|_| {
        let shifts = folder(BADLY_WRONG, 400, &mut dice);
        let more = audit(&shifts, 20, &mut dice).more_for(0.025);
        let estimate = audit(&shifts, 20 + more, &mut dice).estimate().unwrap();
        [Part::AtRestaurant, Part::Idle]
            .map(|it| estimate.intervals[it].high - estimate.intervals[it].low)
            .into_iter()
            .fold(0.0, f64::max)
    });
    let mean = widths.sum::<f64>() / 40.0;
    assert!((0.02..0.029).contains(&mean), "{mean}");
}

#[test]
fn all_drawn_is_exact_and_too_few_or_too_many_newer_is_a_guess() {
    let mut dice = ChaCha8Rng::seed_from_u64(3);
    let shifts = folder(BADLY_WRONG, 20, &mut dice);
    let truth: Parts<f64> = shifts.iter().map(|it| it.checked).sum();
    let whole = audit(&shifts, 20, &mut dice);
    let exact = whole.estimate().unwrap();
    assert!(
        (exact.seconds.idle - truth.idle).abs() < 1e-6
            && exact.intervals.idle.low >= exact.intervals.idle.high
    );
    assert_eq!(audit(&shifts, 2, &mut dice).estimate(), None);

    let newer = |share: f64| Audit {
        unaudited: Parts { idle: share * truth.total(), ..Parts::default() },
        ..whole.clone()
    };
    let widened = newer(0.05).estimate().unwrap().intervals.idle;
    assert!((widened.high - widened.low - 0.05 / 1.05).abs() < 1e-9);
    assert_eq!(newer(0.2).estimate(), None);
}
