//! Training on a few short simulated shifts.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use doorstep_core::map::Map;
use doorstep_core::{Label, Model};
use doorstep_learn::evaluate::{Table, score};
use doorstep_learn::{Condition, LabelledShift, LearnError, TRAINING_STEPS, train};
use doorstep_simulate::{City, World};

static MAP: LazyLock<Map> = LazyLock::new(|| Map::from_bytes(doorstep_fixtures::HELSINKI_MAP).unwrap());
static CITY: LazyLock<City> = LazyLock::new(|| City::new(&MAP).unwrap().inhabited_by(&[World::Counters]));
static MODEL: LazyLock<Model> = LazyLock::new(|| trained(&shifts(0..12, 0.7), 1).unwrap());

fn shifts(seeds: std::ops::Range<u64>, hours: f32) -> Vec<LabelledShift<'static>> {
    let one = |seed| {
        let shift = CITY.shift(seed, hours);
        LabelledShift::new(format!("{seed}"), shift.recording(), shift.labels, Some(&MAP))
    };
    seeds.map(one).collect()
}

fn trained(shifts: &[LabelledShift], seed: u64) -> Result<Model, LearnError> {
    train(shifts, &[], seed, &|| ())
}

#[test]
fn seed_decides_the_model_on_any_number_of_cores() {
    let shifts = shifts(0..2, 0.4);
    let on_cores = |cores, seed| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(cores).build().unwrap();
        pool.install(|| trained(&shifts, seed)).unwrap().to_bytes()
    };
    let first = on_cores(1, 1);
    assert!(first == on_cores(3, 1) && first != on_cores(3, 2));
}

#[test]
fn model_beats_chance_on_other_shifts_with_or_without_map_and_accelerometer() {
    let (others, model) = (shifts(100..110, 0.7), Model::from_bytes(&MODEL.to_bytes()).unwrap());
    let bare = Condition { accelerometer: false, map: false, ..Condition::AS_RECORDED };
    for condition in [Condition::AS_RECORDED, bare] {
        let scores = score(&others, &model, condition).unwrap();
        // Guessing gives a macro F1 of a third, and an area of a half.
        assert!(scores.before_rules.labels.macro_f1 > 0.5, "{scores:?}");
        assert!(scores.probabilities.roc_auc.iter().all(|&area| area > Some(0.7)), "{scores:?}");
    }
}

#[test]
fn shifts_with_a_mock_fix_are_left_out() {
    let mut shifts = shifts(0..3, 0.4);
    let mock = shifts[0].recording.fixes()[9].with_mock(true);
    shifts[0].recording.push_fix(mock);
    assert!(trained(&shifts, 1).unwrap().to_bytes() == trained(&shifts[1..], 1).unwrap().to_bytes());
    assert!(matches!(trained(&shifts[..1], 1), Err(LearnError::TooFewExamples)));
}

#[test]
fn shifts_without_a_customer_are_refused() {
    let mut shifts = shifts(0..1, 0.4);
    shifts[0].labels.stops.retain(|stop| stop.label != Label::Customer);
    assert!(matches!(trained(&shifts, 1), Err(LearnError::TooFewExamples)));
}

#[test]
fn shifts_without_gaits_are_enough_and_every_step_is_reported() {
    let (mut shifts, steps) = (shifts(0..2, 0.4), AtomicUsize::new(0));
    for shift in &mut shifts {
        shift.labels.gaits.clear();
    }
    shifts[0].labels.simulated = false;
    let model = train(&shifts, &[], 1, &|| _ = steps.fetch_add(1, Ordering::Relaxed)).unwrap();
    assert!(model.learned_from().contains("1 real"), "{}", model.learned_from());
    assert_eq!(steps.into_inner(), TRAINING_STEPS);
}

#[test]
fn folds_never_split_a_courier() {
    let mut shifts = shifts(0..16, 0.05);
    for (number, shift) in shifts.iter_mut().enumerate().take(14) {
        shift.labels.courier = Some(format!("courier {}", number % 7));
    }
    let table = Table::new(&shifts, &MODEL).unwrap();
    let folds = table.folds();
    assert_eq!(folds[..7], folds[7..14]);
    assert!((0..5).all(|fold| folds.contains(&fold)) && folds[14] != folds[15], "{folds:?}");
}
