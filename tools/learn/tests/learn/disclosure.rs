//! Which restaurants a phone would tell the server of.

use doorstep_core::map::Map;
use doorstep_core::{Correction, Given, KnownPlaces, Label, Naming, analyze};
use doorstep_learn::evaluate::true_stop;
use doorstep_simulate::City;
use rayon::prelude::*;

/// The couriers choose the restaurant of each pickup, so the phone's memory is as sure as it ever gets.
#[test]
fn hand_over_that_is_named_after_the_restaurant_next_door_is_not_disclosed() {
    let map = Map::from_bytes(doorstep_fixtures::HELSINKI_MAP).unwrap();
    let (city, model) = (City::new(&map).unwrap(), doorstep_models::bundled().unwrap());
    let career = |seed: u64| {
        let (courier, mut places, mut named) = (city.courier(seed), KnownPlaces::default(), Vec::new());
        for day in 0..10 {
            let shift = courier.shift(day, 3.0);
            let (recording, truth) = (shift.recording(), &shift.labels.stops);
            let run = |given: Given| analyze(&recording, &model, Some(&map), given).unwrap();
            for stop in run(Given { places: &places, ..Given::NOTHING }).report.stops {
                let label = true_stop(stop.span, truth).map(|real| real.label);
                named.extend(stop.osm_id.map(|_| (label == Some(Label::Customer), stop.may_disclose)));
            }
            let names = truth
                .iter()
                .filter_map(|real| Some(Naming { span: real.span, restaurant: real.restaurant? }));
            let names: Vec<_> = names.collect();
            let corrections: Vec<_> =
                names.iter().map(|name| Correction::Stop(name.span, Label::Restaurant)).collect();
            places.remember(
                &run(Given { corrections: &corrections, names: &names, ..Given::NOTHING }).sightings,
            );
        }
        named
    };
    let named: Vec<_> = (0..16).into_par_iter().flat_map_iter(career).collect();
    let count = |kind: (bool, bool)| named.iter().filter(|&&own| own == kind).count();
    let (kept_back, given_away, pickups_disclosed) =
        (count((true, false)), count((true, true)), count((false, true)));
    assert!(
        kept_back >= 3 && given_away == 0 && pickups_disclosed > 50,
        "{kept_back} {given_away} {pickups_disclosed}"
    );
}
