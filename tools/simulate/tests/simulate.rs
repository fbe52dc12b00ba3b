//! Simulated shifts on the streets of Helsinki.
#![allow(clippy::unwrap_used, reason = "the helpers are test code too")]

use std::fs;
use std::sync::LazyLock;

use doorstep_core::Label::{self, Customer, Other, Restaurant};
use doorstep_core::gait::Gait;
use doorstep_core::map::{Map, Places};
use doorstep_core::{Fix, Identity, Projection, Recording, Span};
use doorstep_labels::{Labels, TrueStop};
use doorstep_simulate::{City, CityError, World};

static MAP: LazyLock<Map> = LazyLock::new(|| Map::from_bytes(doorstep_fixtures::HELSINKI_MAP).unwrap());
static CITY: LazyLock<City> = LazyLock::new(|| City::new(&MAP).unwrap());
static SHIFTS: LazyLock<Vec<(Labels, Recording)>> = LazyLock::new(|| {
    let shifts = (0..60).map(|seed| CITY.shift(seed, 2.0));
    shifts.map(|shift| (shift.labels.clone(), shift.recording())).collect()
});

fn visits(labels: &Labels) -> Vec<TrueStop> {
    labels.stops.iter().copied().filter(|stop| stop.label != Other).collect()
}

fn fixes_in(recording: &Recording, span: Span) -> impl Iterator<Item = &Fix> {
    recording.fixes().iter().filter(move |fix| (span.start..=span.end).contains(&fix.time()))
}

fn apart_m(a: &Fix, b: &Fix) -> f32 {
    Projection::around(a.place().unwrap()).to_metres(b.place().unwrap()).norm()
}

/// The food places within some metres of a stop's first fix.
fn food_near(recording: &Recording, stop: &TrueStop, metres: f32) -> Option<usize> {
    Some(MAP.around(fixes_in(recording, stop.span).next()?.place()?)?.food_within(metres).count())
}

#[track_caller]
fn occurs(case: &str, holds: impl Fn(&Labels, &Recording) -> bool) {
    assert!(SHIFTS.iter().any(|(labels, recording)| holds(labels, recording)), "no shift has {case}");
}

#[track_caller]
fn stop_occurs(case: &str, label: Label, holds: impl Fn(&TrueStop, &Recording) -> bool) {
    occurs(case, |labels, recording| {
        labels.stops.iter().any(|stop| stop.label == label && holds(stop, recording))
    });
}

#[test]
fn seed_decides_the_shift() {
    let again = City::new(&MAP).unwrap().shift(7, 2.0);
    assert!((&again.labels, &again.recording()) == (&SHIFTS[7].0, &SHIFTS[7].1));
    let lengths =
        |seed: usize| SHIFTS[seed].0.stops.iter().map(|stop| stop.span.seconds()).collect::<Vec<_>>();
    assert_ne!(lengths(7), lengths(37));
}

#[test]
fn labels_are_valid_and_say_that_they_are_simulated() {
    for (labels, _) in SHIFTS.iter() {
        assert_eq!(&Labels::from_json(&labels.to_json()).unwrap(), labels);
        assert!(labels.simulated);
    }
}

#[test]
fn gaits_cover_the_hours_asked_for_and_nobody_rides_during_a_stop() {
    for (labels, recording) in SHIFTS.iter() {
        let whole = Span::new(labels.gaits[0].span.start, labels.gaits.last().unwrap().span.end);
        assert!(whole.seconds() >= 7200.0);
        assert!(labels.gaits.windows(2).all(|pair| pair[0].span.end == pair[1].span.start));
        assert_eq!(fixes_in(recording, whole).count(), recording.fixes().len());
        for ride in labels.gaits.iter().filter(|run| run.gait == Gait::Riding) {
            assert!(labels.stops.iter().all(|stop| stop.span.overlap(ride.span).is_none()), "{ride:?}");
        }
    }
}

#[test]
fn every_shift_starts_with_a_pickup_and_ends_with_a_hand_over() {
    for (labels, _) in SHIFTS.iter() {
        let visits = visits(labels);
        assert_eq!((visits[0].label, visits.last().unwrap().label), (Restaurant, Customer));
    }
}

#[test]
fn written_files_read_back_the_same() {
    let folder = tempfile::tempdir().unwrap();
    for seed in 0..3 {
        let (shift, path) = (CITY.shift(seed, 0.2), folder.path().join(seed.to_string()));
        shift.write(&path).unwrap();
        assert_eq!(
            Labels::from_json(&fs::read_to_string(Labels::path_for(&path)).unwrap()).unwrap(),
            shift.labels
        );
        let (read, held) = (doorstep_import::read(&path, None).unwrap().recording, shift.recording());
        assert!(read.fixes() == held.fixes());
        assert_eq!(read.motion().len(), held.motion().len());
        for (read, held) in read.motion().iter().zip(held.motion()) {
            // The file has two decimals, which can tip a summary by one step.
            let steps_apart = 50.0 * (read.energy_mps2().sqrt() - held.energy_mps2().sqrt()).abs();
            assert!(read.start() == held.start() && steps_apart < 1.5, "{read:?} and {held:?}");
        }
    }
}

#[test]
fn writing_replaces_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (shift, taken) = (CITY.shift(1, 0.1), folder.path().join("monday.labels.json"));
    fs::write(&taken, "mine").unwrap();
    assert!(shift.write(folder.path()).is_err() && shift.write(&folder.path().join("monday")).is_err());
    assert_eq!(fs::read_to_string(taken).unwrap(), "mine");
}

#[test]
fn map_without_streets_or_without_food_is_refused() {
    let foodless = Places { food: Vec::new(), ..MAP.places().clone() };
    for map in [Map::new(MAP.places().clone(), &[]), Map::new(foodless, &MAP.streets().unwrap())] {
        assert!(matches!(City::new(&map.unwrap()), Err(CityError::TooSmall)));
    }
}

#[test]
fn double_stacked_and_grocery_orders_occur() {
    for (case, pattern) in [
        ("a double order", &[Customer, Restaurant, Customer, Customer, Restaurant][..]),
        ("stacked orders", &[Restaurant, Restaurant, Customer, Customer]),
        ("a grocery round", &[Restaurant, Customer, Customer, Customer]),
    ] {
        occurs(case, |labels, _| {
            visits(labels).windows(pattern.len()).any(|run| run.iter().map(|stop| &stop.label).eq(pattern))
        });
    }
}

#[test]
fn stops_that_are_hard_to_label_occur() {
    stop_occurs("a quick hand-over", Customer, |stop, _| stop.span.seconds() <= 23.0);
    stop_occurs("a customer beside a restaurant", Customer, |stop, fixes| {
        food_near(fixes, stop, 12.0) > Some(0)
    });
    stop_occurs("a halt in front of a restaurant", Other, |stop, fixes| {
        stop.span.seconds() < 45.0 && food_near(fixes, stop, 15.0) > Some(0)
    });
    stop_occurs("an unmapped restaurant", Restaurant, |stop, fixes| {
        let far_from_food = |fix: &Fix| {
            MAP.around(fix.place().unwrap()).is_some_and(|here| here.food_within(30.0).count() == 0)
        };
        fixes_in(fixes, stop.span).count() > 30 && fixes_in(fixes, stop.span).all(far_from_food)
    });
    stop_occurs("idling among restaurants", Other, |stop, fixes| {
        stop.span.seconds() > 300.0 && food_near(fixes, stop, 50.0) >= Some(4)
    });
    occurs("a return to one restaurant", |labels, recording| {
        let pickups = labels.stops.iter().filter(|stop| stop.label == Restaurant);
        let kerbs: Vec<_> = pickups.filter_map(|stop| fixes_in(recording, stop.span).next()).collect();
        kerbs.windows(2).any(|pair| apart_m(pair[0], pair[1]) < 10.0)
    });
}

#[test]
fn faults_of_real_phones_occur() {
    let step_occurs = |case: &str, holds: &dyn Fn(&Fix, &Fix, f64) -> bool| {
        occurs(case, |_, recording| {
            recording
                .fixes()
                .windows(2)
                .any(|two| holds(&two[0], &two[1], two[1].time().seconds_since(two[0].time())))
        });
    };
    step_occurs("a jump", &|a, b, seconds| seconds < 2.0 && apart_m(a, b) > 100.0);
    step_occurs("a silence indoors", &|a, b, seconds| seconds > 120.0 && apart_m(a, b) < 40.0);
    step_occurs("a gap on the road", &|a, b, seconds| seconds > 120.0 && apart_m(a, b) > 400.0);
    step_occurs("a frozen position", &|a, b, _| a.place() == b.place() && b.accuracy_m() > Some(60.0));
    occurs("no speed", |_, recording| recording.fixes().iter().all(|fix| fix.speed_mps().is_none()));
    occurs("no accuracy", |_, recording| recording.fixes().iter().all(|fix| fix.accuracy_m().is_none()));
    occurs("a fix each second", |_, recording| recording.fixes().len() > 7000);
    occurs("a fix every few seconds", |_, recording| recording.fixes().len() < 2000);
}

/// The quartiles of the two real records are 75 to 87, 157 to 162 and 336 to 347 s at restaurants, and 62
/// to 130, 100 to 154 and 154 to 201 s at customers.
#[test]
fn visits_last_about_as_long_as_in_the_real_records() {
    for (label, ranges) in [
        (Restaurant, [60.0..100.0, 130.0..190.0, 250.0..400.0]),
        (Customer, [50.0..130.0, 90.0..160.0, 150.0..230.0]),
    ] {
        let stops = SHIFTS.iter().flat_map(|(labels, _)| &labels.stops).filter(|stop| stop.label == label);
        let mut seconds: Vec<_> = stops.map(|stop| stop.span.seconds()).collect();
        seconds.sort_by(f64::total_cmp);
        let quartiles = [1, 2, 3].map(|quarter| seconds[quarter * seconds.len() / 4]);
        assert!(
            ranges.iter().zip(quartiles).all(|(range, found)| range.contains(&found)),
            "{label:?}: {quartiles:?}"
        );
    }
}

/// In the real record, 78% are at a restaurant of the last twenty days.
#[test]
fn most_pickups_of_a_courier_are_at_a_restaurant_of_an_earlier_shift() {
    let mut known = Vec::new();
    for seed in 0..6 {
        let (courier, mut seen) = (CITY.courier(seed), Vec::new());
        for day in 0..20 {
            for naming in courier
                .shift(day, 3.0)
                .labels
                .names()
                .filter(|naming| naming.restaurant != Identity::Unmapped)
            {
                known.extend((day >= 15).then(|| seen.contains(&naming.restaurant)));
                seen.push(naming.restaurant);
            }
        }
    }
    let share = known.iter().filter(|&&is_known| is_known).count() as f64 / known.len() as f64;
    assert!((0.6..0.9).contains(&share), "{share}");
}

#[test]
fn worlds_differ_in_kind() {
    let on_the_vehicle = |world| {
        let city = City::new(&MAP).unwrap().inhabited_by(&[world]);
        let shifts: Vec<_> = (0..12).map(|seed| city.shift(seed, 2.0).labels).collect();
        assert!(shifts.iter().all(|labels| labels.world == Some(world.to_string())));
        let long_s = |gait| -> f64 {
            let runs = shifts.iter().flat_map(|labels| &labels.gaits).filter(|run| run.gait == gait);
            runs.map(|run| run.span.seconds()).filter(|&seconds| seconds > 300.0).sum()
        };
        long_s(Gait::Halted) / (long_s(Gait::Halted) + long_s(Gait::Standing))
    };
    assert!(on_the_vehicle(World::Suburbs) > 2.0 * on_the_vehicle(World::Pavements));
    occurs("a courier on foot", |labels, _| labels.gaits.iter().all(|run| run.gait.is_dismounted()));
}
