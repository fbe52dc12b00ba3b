//! What one courier cannot do to the figures, and what guarding against that costs the honest.

use doorstep_analytics::{LeftOut, Part, Parts};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::fleet::{Fleet, on, shares, shift, shifts};

/// Each works 5 to 50 hours in a week, in shifts of five, and waits at restaurants for 20 to 30% of it. Those who work
/// most wait most, which is the worst case for any cap. Returns the fleet, and its true share.
fn honest(couriers: usize, weeks: i64, presence: f64, rng: &mut ChaCha8Rng) -> (Fleet, f64) {
    let (mut fleet, mut hours, mut waiting) = (Fleet::new(), 0.0, 0.0);
    for courier in 0..couriers {
        let shifts = rng.random_range(1..=10);
        let share = 0.2 + 0.1 * f64::from(shifts - 1) / 9.0;
        for week in (0..weeks).filter(|&week| week == courier as i64 % weeks || rng.random_bool(presence)) {
            for _ in 0..shifts {
                fleet.upload(courier, &shift(5.0).lasting(5.0, share, 0.1).weeks_later(week));
                (hours, waiting) = (hours + 5.0, waiting + 5.0 * share);
            }
        }
    }
    (fleet, waiting / hours)
}

#[test]
fn honest_couriers_who_work_very_different_hours_all_count_in_full() {
    for (seed, couriers) in (0..10).zip([100, 30].into_iter().cycle()) {
        let (mut fleet, truth) = honest(couriers, 2, 1.0, &mut ChaCha8Rng::seed_from_u64(seed));
        let view = fleet.publish();
        assert!((shares(&view).at_restaurant - truth).abs() < 1e-6, "seed {seed}");
        assert_eq!(view.total.unwrap().left_out, LeftOut(0));
    }
}

#[test]
fn no_one_of_thirty_moves_a_share_by_five_points_whatever_they_upload_and_whenever() {
    let mut most: f64 = 0.0;
    for seed in 0..150 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let (weeks, presence) =
            (*[1, 1, 4].choose(&mut rng).unwrap(), *[0.0, 0.5, 1.0].choose(&mut rng).unwrap());
        let (mut fleet, _) = honest(29, weeks, presence, &mut rng);
        let without = fleet.clone().publish();
        if rng.random_bool(0.3) {
            fleet.publish();
        }
        let favourite = *Part::ALL.choose(&mut rng).unwrap();
        for _ in 0..*[3, 10, 40, 300].choose(&mut rng).unwrap() {
            let part = if rng.random_bool(0.8) { favourite } else { *Part::ALL.choose(&mut rng).unwrap() };
            let own =
                shift(1.0).divided(rng.random_range(0.1..30.0), Parts::from_fn(|it| f64::from(it == part)));
            let own = own.at(["Ghent", "Ghent", "Oz"].choose(&mut rng).unwrap(), &["Wolt"]);
            fleet.upload(29, &own.weeks_later(rng.random_range(0..=weeks)));
        }
        let with = fleet.publish();
        let mut pairs = vec![(shares(&without), shares(&with))];
        pairs.push((shares(&without), shares(&fleet.edition.view(on("Wolt")))));
        for (before, after) in pairs {
            most = Part::ALL.iter().map(|&part| (after[part] - before[part]).abs()).fold(most, f64::max);
        }
        assert!(most < 0.05, "seed {seed}: {most}");
    }
    assert!(most > 0.03, "the limit was never near: {most}");
}

#[test]
fn shift_that_nobody_could_have_worked_is_in_no_figure() {
    let mut fleet = Fleet::new();
    fleet.join(10, &shift(4.0).visiting(1, 2, 310));
    let honest = fleet.clone().publish();
    fleet.join(1, &shift(72.0).lasting(72.0, 0.0, 1.0));
    fleet.join(1, &shift(13.0 / 3600.0).visiting(1, 650, 0));
    fleet.join(1, &shift(4.0).visiting(1, 650, 10));
    assert_eq!(fleet.publish(), honest);
}

#[test]
fn one_courier_neither_moves_a_restaurants_median_out_of_the_honest_range_nor_hides_it() {
    for couriers in [5, 12, 29] {
        let mut fleet = Fleet::new();
        for courier in 0..couriers {
            fleet.upload(courier, &shift(4.0).visiting(1, 1, 280).visiting(1, 1, 340).delivering(2, 12));
        }
        for _ in 0..60 {
            fleet.upload(couriers, &shift(0.1).visiting(1, 1, 10).delivering(1, 14));
        }
        let view = fleet.publish();
        assert!((280..=340).contains(&view.restaurants[0].median_s), "{couriers}: {:?}", view.restaurants);
        assert_eq!(view.deliveries.percentiles[2], (50, 12));
    }
}

#[test]
fn heavy_courier_does_not_hide_a_week_of_five_others() {
    let mut fleet = Fleet::new();
    fleet.join(5, &shift(2.0));
    for _ in 0..7 {
        fleet.upload(5, &shift(8.0));
    }
    let view = fleet.publish();
    assert_eq!((shifts(&view), view.total.unwrap().left_out), (6, LeftOut(80)));
}
