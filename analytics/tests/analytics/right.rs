//! Figures are pooled before they are hidden, and say what they leave out.

use doorstep_analytics::{LeftOut, Name, Scope};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::fleet::{Fleet, on, shares, shift, shifts};

#[test]
fn restaurant_has_the_visits_of_every_platform_and_no_platform_gives_away_the_rest() {
    let mut fleet = Fleet::new();
    fleet.join(5, &shift(4.0).visiting(1, 2, 120));
    fleet.join(4, &shift(4.0).at("Ghent", &["Foodora"]).visiting(1, 5, 900));
    let restaurant = fleet.publish().restaurants[0];
    assert_eq!((restaurant.visits, restaurant.median_s, restaurant.left_out), (30, 900, LeftOut(0)));
    assert!(fleet.edition.choices().platforms.is_empty());
}

#[test]
fn restaurant_that_has_five_couriers_only_over_two_quarters_and_two_cities_is_ranked() {
    let mut fleet = Fleet::new();
    fleet.join(3, &shift(4.0).visiting(1, 2, 700));
    fleet.join(3, &shift(4.0).at("Liège", &["Uber"]).weeks_later(1).visiting(1, 2, 800));
    let view = fleet.publish();
    assert_eq!((view.restaurants[0].visits, view.restaurants[0].p90_s, view.total), (12, 800, None));
}

#[test]
fn view_that_cannot_have_all_its_shifts_says_how_much_it_lacks() {
    let mut fleet = Fleet::new();
    fleet.join(6, &shift(4.0).lasting(4.0, 0.2, 0.04));
    fleet.join(3, &shift(4.0).lasting(4.0, 0.2, 0.33).at("Liège", &["Wolt"]));
    fleet.join(3, &shift(4.0).at("Liège", &["Foodora"]));
    let all = fleet.publish();
    assert_eq!((shifts(&all), all.total.unwrap().left_out), (12, LeftOut(0)));
    let wolt = fleet.edition.view(on("wolt"));
    assert_eq!((shifts(&wolt), wolt.total.unwrap().left_out), (6, LeftOut(40)));
    assert!((shares(&wolt).idle - 0.04).abs() < 1e-9);
}

#[test]
fn shift_for_two_platforms_counts_for_both_and_spellings_are_one_platform() {
    let mut fleet = Fleet::new();
    fleet.join(4, &shift(4.0).at("Ghent", &["Deliveroo"]));
    fleet.join(6, &shift(4.0).at("Ghent", &["Uber Eats", "deliveroo"]));
    fleet.join(3, &shift(4.0).at("Ghent", &["Takeaway"]));
    fleet.join(3, &shift(4.0).at("Ghent", &["takeaway.com"]));
    assert_eq!(shifts(&fleet.publish()), 16);
    // With all six, Deliveroo less Uber Eats would be four couriers.
    assert_eq!(
        ["Deliveroo", "UberEats", "Takeaway"].map(|name| shifts(&fleet.edition.view(on(name)))),
        [10, 5, 6]
    );
    assert_eq!(fleet.edition.choices().platforms[&Name::of("takeaway").unwrap()], "Takeaway");
}

#[test]
fn lone_courier_elsewhere_is_in_the_whole_at_little_cost_to_the_parts() {
    let mut fleet = Fleet::new();
    fleet.join(100, &shift(4.0));
    fleet.join(1, &shift(4.0).at("Ghent", &["Tiffin"]));
    assert_eq!(shifts(&fleet.publish()), 101);
    let wolt = fleet.edition.view(on("Wolt"));
    assert_eq!((shifts(&wolt), wolt.total.unwrap().left_out), (96, LeftOut(10)));
    assert_eq!(fleet.edition.choices().platforms.len(), 1);
}

#[test]
fn one_couriers_long_deliveries_are_in_no_percentile() {
    let mut fleet = Fleet::new();
    fleet.join(5, &shift(4.0).delivering(4, 11));
    fleet.join(1, &shift(6.0).delivering(4, 73));
    let deliveries = fleet.publish().deliveries;
    assert_eq!((deliveries.percentiles.last(), deliveries.left_out), (Some(&(90, 11)), LeftOut(20)));
}

#[test]
fn widest_view_of_an_honest_fleet_is_its_plain_sum_in_whatever_weekly_batches_it_comes() {
    for seed in 0..20 {
        let (mut rng, mut fleet) = (ChaCha8Rng::seed_from_u64(seed), Fleet::new());
        let (couriers, mut sums, mut visits) = (rng.random_range(8..60), [0.0; 2], 0);
        for week in 0..4 {
            for courier in 0..couriers {
                let (hours, at_restaurant) = (rng.random_range(2.0..8.0), rng.random_range(0.2..0.3));
                let city = ["Ghent", "Ghent", "Ghent", "Liège", "Mons", ""].choose(&mut rng).unwrap();
                let platforms: [&[&str]; 5] = [&["A"], &["A"], &["B"], &["A", "C"], &[]];
                let own = shift(1.0)
                    .lasting(hours, at_restaurant, 0.1)
                    .at(city, platforms.choose(&mut rng).unwrap());
                fleet.upload(courier, &own.weeks_later(week).visiting(1, 2, rng.random_range(60..900)));
                (sums, visits) = ([sums[0] + hours, sums[1] + hours * at_restaurant], visits + 2);
            }
            if week < 3 && rng.random() {
                continue;
            }
            let view = fleet.publish();
            let total = view.total.unwrap();
            assert!((total.figures.hours.on_duty_s() / 3600.0 - sums[0]).abs() < 1e-3, "seed {seed}");
            assert!((shares(&view).at_restaurant - sums[1] / sums[0]).abs() < 1e-6, "seed {seed}");
            assert_eq!(
                (total.left_out, total.figures.couriers),
                (LeftOut(0), couriers / 5 * 5),
                "seed {seed}"
            );
            assert_eq!(view.restaurants[0].visits, visits, "seed {seed}");
            assert_ne!(fleet.edition.view(Scope::default()).hours.get(&12), None);
        }
    }
}

#[test]
fn web_address_of_any_country_names_its_platform_and_a_shown_name_finds_its_own_figures() {
    for address in ["deliveroo.co.uk", "www.Deliveroo.com.au", "DELIVEROO.be"] {
        assert_eq!(Name::of(address), Name::of("Deliveroo"), "{address}");
    }
    let (pieces, mut random) =
        (["www", ".", ".", "co", "uk", "com", " ", "ß", "Wolt", "-"], ChaCha8Rng::seed_from_u64(1));
    for _ in 0..5000 {
        let typed: String = (0..7).map(|_| *pieces.choose(&mut random).unwrap()).collect();
        assert_eq!(Name::of(&doorstep_analytics::tidy(&typed)), Name::of(&typed), "{typed}");
    }
}
