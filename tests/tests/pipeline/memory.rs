//! What a courier's earlier shifts do for a later one.

use doorstep_core::map::{FoodKind, FoodPlace, Map, OsmId, Places};
use doorstep_core::memory::{MAX_SHIFTS, Sighting};
use doorstep_core::report::{LabelledStop, Probabilities};
use doorstep_core::{
    Correction, Given, Identity, KnownPlaces, Label, Metres, Naming, Projection, Time, analyze,
};
use doorstep_tests::{Phone, START_S, Story, ride};

use crate::check::{BUNDLED, TINY_MAP_FILE, assert_sound};

/// The first call is a long wait on the bike, which looks like no pickup.
fn shift(day: u32) -> Story {
    let story =
        ride(700.0).stand(700).turn(70.0).ride(700.0).call_at_door(15.0, 200).turn(90.0 + 40.0 * day as f32);
    let story = story.ride(1500.0).call_at_door(15.0, 70).ride(400.0);
    story.starting_at(Time::from_unix_s(START_S + 86_400.0 * f64::from(day)))
}

fn analysed(day: u32, map: Option<&Map>, given: Given) -> (Vec<LabelledStop>, Vec<Sighting>) {
    let recording = Phone { seed: day.into(), ..Phone::GOOD }.record(&shift(day));
    let analysis = analyze(&recording, &BUNDLED, map, given).unwrap();
    assert_sound(&analysis.report);
    (analysis.report.stops, analysis.sightings)
}

fn after(sightings: &[Sighting]) -> KnownPlaces {
    let mut places = KnownPlaces::default();
    places.remember(sightings);
    places
}

fn first_stop(day: u32, places: &KnownPlaces) -> LabelledStop {
    analysed(day, None, Given { places, ..Given::NOTHING }).0.remove(0)
}

fn corrected_on(day: u32) -> Vec<Sighting> {
    analysed(day, None, (&[Correction::Stop(shift(day).stops()[0], Label::Restaurant)]).into()).1
}

#[test]
fn one_correction_fixes_that_restaurant_for_good() {
    assert_eq!(first_stop(1, KnownPlaces::NONE).label, Label::Other);
    let mut places = after(&corrected_on(0));
    // The model goes on guessing wrongly, for longer than its guesses are kept.
    for day in 1..MAX_SHIFTS as u32 + 5 {
        let (stops, sightings) = analysed(day, None, Given { places: &places, ..Given::NOTHING });
        assert_eq!(stops[0].label, Label::Restaurant, "on day {day}: {:?}", stops[0]);
        places.remember(&sightings);
    }
}

#[test]
fn what_a_shift_adds_to_the_memory_does_not_depend_on_the_memory() {
    let places = after(&corrected_on(0));
    assert_eq!(
        analysed(1, None, Given { places: &places, ..Given::NOTHING }).1,
        analysed(1, None, Given::NOTHING).1
    );
}

#[test]
fn later_shift_or_the_shift_itself_changes_nothing() {
    for day in [1, 2] {
        assert_eq!(first_stop(1, &after(&corrected_on(day))), first_stop(1, KnownPlaces::NONE));
    }
}

#[test]
fn memory_is_bounded() {
    let (seen, mut places) = (corrected_on(0)[0], KnownPlaces::default());
    let plane = Projection::around(seen.place);
    for shift in 0..100_u16 {
        let at = |number: u16| Sighting {
            place: plane.to_lat_lon(Metres::new(shift.into(), number.into()) * 30.0),
            is_given: number < 30,
            probabilities: Probabilities::certain(Label::Customer),
            ..seen
        };
        places.remember(&(0..400).map(at).collect::<Vec<_>>());
    }
    assert_eq!(places.sightings().count(), 8000);
}

#[test]
fn restaurant_among_several_is_named_once_a_person_has_chosen_it() {
    let door = Projection::around(corrected_on(0)[1].place);
    let food = |number: i64, north_m: f32| FoodPlace {
        id: OsmId::Node(number),
        name: format!("Number {number}"),
        kind: FoodKind::Meals,
        shape: [door.to_lat_lon(Metres::new(0.0, north_m))].into_iter().collect(),
    };
    let town = Map::from_bytes(TINY_MAP_FILE).unwrap().places().clone();
    let junctions = [door.to_lat_lon(Metres::repeat(100.0))].into_iter().collect();
    let map = Map::new(Places { food: vec![food(1, 7.0), food(2, -7.0)], junctions, ..town }, &[]).unwrap();

    let name_after = |restaurant: Option<Identity>| {
        let span = shift(0).stops()[1];
        let names: Vec<_> = restaurant.map(|restaurant| Naming { span, restaurant }).into_iter().collect();
        let given = Given {
            corrections: &[Correction::Stop(span, Label::Restaurant)],
            names: &names,
            ..Given::NOTHING
        };
        let (mut then, sightings) = analysed(0, Some(&map), given);
        let (mut later, _) = analysed(1, Some(&map), Given { places: &after(&sightings), ..Given::NOTHING });
        [then.remove(1).name, later.remove(1).name]
    };
    assert_eq!(name_after(None), [None, None]);
    assert_eq!(name_after(Some(Identity::Mapped(OsmId::Node(2)))), [(); 2].map(|()| Some("Number 2".into())));
    assert_eq!(name_after(Some(Identity::Unmapped)), [None, None]);
}
