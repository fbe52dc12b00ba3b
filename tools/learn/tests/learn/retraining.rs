//! Teaching the bundled model, and judging the result.

use std::sync::LazyLock;

use doorstep_core::map::Map;
use doorstep_core::{Label, Model};
use doorstep_labels::Source;
use doorstep_learn::evaluate::{Errors, Verdict, compare, evaluate, score};
use doorstep_learn::{Condition, LabelledShift, LearnError, Retraining};
use doorstep_simulate::{City, World};
use rayon::prelude::*;

static MAP: LazyLock<Map> = LazyLock::new(|| Map::from_bytes(doorstep_fixtures::HELSINKI_MAP).unwrap());
static BUNDLED: LazyLock<Model> = LazyLock::new(|| doorstep_models::bundled().unwrap());

fn shifts(worlds: &[World], seeds: std::ops::Range<u64>) -> Vec<LabelledShift<'static>> {
    let city = City::new(&MAP).unwrap().inhabited_by(worlds);
    let one = |seed| {
        let shift = city.shift(seed, 2.0);
        LabelledShift::new(format!("{seed}"), shift.recording(), shift.labels, Some(&*MAP))
    };
    seeds.into_par_iter().map(one).collect()
}

fn errors(shifts: &[LabelledShift], model: &Model) -> usize {
    score(shifts, model, Condition::AS_RECORDED).unwrap().after_rules.labels.confusion.errors()
}

#[test]
fn ten_shifts_of_another_world_remove_a_third_of_the_errors_there_and_the_verdict_says_so() {
    let (taught, unseen) = (shifts(&[World::Other], 0..10), shifts(&[World::Other], 100..180));
    let retraining = Retraining::new(&BUNDLED, &taught, 1).unwrap();
    let model = retraining.model().unwrap();
    let [new, old] = [&model, &*BUNDLED].map(|model| errors(&unseen, model));
    assert!(3 * new <= 2 * old, "{new} errors, from {old}");
    assert!(model.to_bytes().len() < BUNDLED.to_bytes().len() * 21 / 20);
    assert_eq!(Retraining::new(&BUNDLED, &taught, 1).unwrap().model().unwrap().id(), model.id());
    let against = |current, is_known| compare(&retraining, current, &|_| is_known, &|| ()).unwrap().unwrap();
    assert_eq!(against(&BUNDLED, false).verdict, Verdict::Better);

    // A current model that has seen the answers would win, unless it too forgets each courier in turn.
    let lead = |is_known| {
        let both = against(&model, is_known);
        both.current.labels.accuracy - both.new.labels.accuracy
    };
    assert!(lead(false) > 0.0 && lead(true) == 0.0);
}

#[test]
fn one_shift_with_every_visit_wrong_changes_nothing() {
    let (mut taught, unseen) = (shifts(&World::LEARNED, 0..1), shifts(&World::LEARNED, 100..112));
    for stop in &mut taught[0].labels.stops {
        stop.label = [Label::Customer, Label::Restaurant, Label::Other][stop.label as usize];
    }
    let model = Retraining::new(&BUNDLED, &taught, 1).unwrap().model().unwrap();
    assert_eq!(errors(&unseen, &model), errors(&unseen, &BUNDLED));
}

#[test]
fn where_the_model_fits_retraining_adds_no_error_and_is_not_called_better() {
    let (taught, unseen) = (shifts(&World::LEARNED, 0..12), shifts(&World::LEARNED, 100..130));
    let retraining = Retraining::new(&BUNDLED, &taught, 1).unwrap();
    assert!(errors(&unseen, &retraining.model().unwrap()) <= errors(&unseen, &BUNDLED));
    assert_eq!(compare(&retraining, &BUNDLED, &|_| false, &|| ()).unwrap().unwrap().verdict, Verdict::TooFew);
}

#[test]
fn labels_that_only_a_model_gave_teach_nothing() {
    let mut taught = shifts(&[World::Other], 0..8);
    let is_the_models = |number: usize| number.is_multiple_of(3);
    let mut model_with = |change: fn(Label) -> Label| {
        for (_, stop) in taught
            .iter_mut()
            .flat_map(|shift| shift.labels.stops.iter_mut().enumerate())
            .filter(|(at, _)| is_the_models(*at))
        {
            (stop.by, stop.label) = (Source::Model, change(stop.label));
        }
        Retraining::new(&BUNDLED, &taught, 1).unwrap().model().unwrap().to_bytes()
    };
    let with_right_ones = model_with(|label| label);
    assert!(with_right_ones.len() > BUNDLED.to_bytes().len() + 1000, "the other labels do teach");
    assert!(with_right_ones == model_with(|_| Label::Customer));

    taught.iter_mut().flat_map(|shift| &mut shift.labels.stops).for_each(|stop| stop.by = Source::Rules);
    assert!(matches!(Retraining::new(&BUNDLED, &taught, 1).err(), Some(LearnError::NothingChecked)));
}

#[test]
fn model_is_not_scored_on_a_shift_that_it_learned_from() {
    let mut all = shifts(&[World::Other], 0..2);
    for shift in &mut all {
        shift.checksum = Some(shift.recording.checksum());
    }
    let model = Retraining::new(&BUNDLED, &all[1..], 1).unwrap().model().unwrap();
    assert!(matches!(evaluate(&all, &model, &|| ()), Err(LearnError::AlreadyLearned(name)) if name == "1"));
    assert!(evaluate(&all[..1], &model, &|| ()).is_ok());
}

#[test]
fn unchecked_shifts_teach_nothing() {
    let mut taught = shifts(&[World::Other], 0..2);
    taught[1].labels.checked = false;
    let id = |shifts| {
        Retraining::new(&BUNDLED, shifts, 1).and_then(|retraining| retraining.model()).map(|model| model.id())
    };
    assert_eq!(id(&taught).unwrap(), id(&taught[..1]).unwrap());
    assert!(matches!(id(&taught[1..]), Err(LearnError::NothingChecked)));
}

#[test]
fn one_couriers_shifts_are_never_set_against_each_other() {
    let mut taught = shifts(&[World::Other], 0..2);
    (taught[0].labels.courier, taught[1].labels.courier) = (Some("Heron".into()), Some("heron".into()));
    let retraining = Retraining::new(&BUNDLED, &taught, 1).unwrap();
    assert!(compare(&retraining, &BUNDLED, &|_| false, &|| ()).unwrap().is_none());
}

#[test]
fn verdict_takes_five_couriers_who_agree() {
    let verdict = |gains: &[isize]| {
        let errors = |&gain| Errors { current: 50, new: (50 - gain) as usize, ..Errors::default() };
        Verdict::of(&gains.iter().map(errors).collect::<Vec<_>>())
    };
    assert_eq!(verdict(&[40, 40, 40, 40]), Verdict::TooFew);
    assert_eq!(
        (verdict(&[1, 2, 1, 3, 1]), verdict(&[-1, -2, -1, -3, -1])),
        (Verdict::Better, Verdict::Worse)
    );
    assert_eq!(verdict(&[40, 1, -1, 1, -1, 0, 0]), Verdict::TooFew);
    assert_eq!(verdict(&[0; 20]), Verdict::TooFew);
}
