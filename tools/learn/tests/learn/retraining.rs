//! Teaching the bundled model, and judging the result.

use std::sync::LazyLock;

use doorstep_core::map::Map;
use doorstep_core::{Label, Model};
use doorstep_learn::evaluate::{Errors, Verdict, compare, score};
use doorstep_learn::{Condition, LabelledShift, LearnError, Lessons};
use doorstep_simulate::{City, World};
use rayon::prelude::*;

static MAP: LazyLock<Map> = LazyLock::new(|| Map::from_bytes(doorstep_fixtures::HELSINKI_MAP).unwrap());
static BUNDLED: LazyLock<Model> = LazyLock::new(|| doorstep_models::bundled().unwrap());

fn shifts(world: World, seeds: std::ops::Range<u64>) -> Vec<LabelledShift<'static>> {
    let city = City::new(&MAP).unwrap().inhabited_by(world);
    let one = |seed| {
        let shift = city.shift(seed, 2.0);
        LabelledShift {
            name: format!("{seed}"),
            recording: shift.recording(),
            labels: shift.labels,
            map: Some(&*MAP),
        }
    };
    seeds.into_par_iter().map(one).collect()
}

fn errors(shifts: &[LabelledShift], model: &Model) -> usize {
    score(shifts, model, Condition::AS_RECORDED).unwrap().after_rules.labels.confusion.errors()
}

#[test]
fn ten_shifts_of_another_world_remove_a_third_of_the_errors_there_and_the_verdict_says_so() {
    let (taught, unseen) = (shifts(World::Other, 0..10), shifts(World::Other, 100..120));
    let lessons = Lessons::new(&BUNDLED, &taught, 1).unwrap();
    let model = lessons.model().unwrap();
    assert!(3 * errors(&unseen, &model) <= 2 * errors(&unseen, &BUNDLED));
    assert!(model.to_bytes().len() < BUNDLED.to_bytes().len() * 21 / 20);
    assert_eq!(Lessons::new(&BUNDLED, &taught, 1).unwrap().model().unwrap().id(), model.id());
    let against = |current, is_known| compare(&lessons, current, &|_| is_known, &|| ()).unwrap().unwrap();
    assert_eq!(against(&BUNDLED, false).verdict, Verdict::Better);

    // A current model that has seen the answers would win, unless it too forgets each courier in turn.
    let lead = |is_known| {
        let both = against(&model, is_known);
        both.current.labels.accuracy - both.new.labels.accuracy
    };
    assert!(lead(false) > 0.0 && lead(true) == 0.0);
}

#[test]
fn one_shift_with_every_visit_wrong_does_little_harm() {
    let (mut taught, unseen) = (shifts(World::Usual, 0..1), shifts(World::Usual, 100..112));
    for stop in &mut taught[0].labels.stops {
        stop.label = [Label::Customer, Label::Restaurant, Label::Other][stop.label as usize];
    }
    let model = Lessons::new(&BUNDLED, &taught, 1).unwrap().model().unwrap();
    assert!(2 * errors(&unseen, &model) < 3 * errors(&unseen, &BUNDLED));
}

#[test]
fn unchecked_shifts_teach_nothing() {
    let mut taught = shifts(World::Other, 0..2);
    taught[1].labels.checked = false;
    let id = |shifts| {
        Lessons::new(&BUNDLED, shifts, 1).and_then(|lessons| lessons.model()).map(|model| model.id())
    };
    assert_eq!(id(&taught).unwrap(), id(&taught[..1]).unwrap());
    assert!(matches!(id(&taught[1..]), Err(LearnError::NothingChecked)));
}

#[test]
fn one_couriers_shifts_are_never_set_against_each_other() {
    let mut taught = shifts(World::Other, 0..2);
    (taught[0].labels.courier, taught[1].labels.courier) = (Some("Heron".into()), Some("heron".into()));
    let lessons = Lessons::new(&BUNDLED, &taught, 1).unwrap();
    assert!(compare(&lessons, &BUNDLED, &|_| false, &|| ()).unwrap().is_none());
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
