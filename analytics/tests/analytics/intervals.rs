//! Shares and their intervals.

use doorstep_analytics::{Figures, Hours, Part, Parts};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn courier(hours: f64, at_restaurant: f64) -> Hours {
    let shares = Parts { working: 0.9 - at_restaurant, at_restaurant, idle: 0.05, unknown: 0.05 };
    Hours { shifts: 1, seconds: Parts::from_fn(|part| 3600.0 * hours * shares[part]) }
}

#[test]
fn share_is_of_all_the_time_on_duty_with_the_unknown_in_it() {
    let figures = Figures::of(&[courier(1.0, 0.4), courier(3.0, 0.0)]);
    assert!((figures.hours.shares().at_restaurant - 0.1).abs() < 1e-12);
    assert_eq!(figures.interval(Part::AtRestaurant), None);
}

#[test]
fn interval_holds_the_truth_about_nineteen_times_in_twenty_even_with_few_couriers() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for couriers in [5, 12, 40] {
        let holds = |_: &usize| {
            let draw = |_| courier(rng.random_range(5.0..40.0), rng.random_range(0.1..0.3));
            let figures = Figures::of(&(0..couriers).map(draw).collect::<Vec<_>>());
            let interval = figures.interval(Part::AtRestaurant).unwrap();
            (interval.low..interval.high).contains(&0.2)
        };
        let held = (0..500).filter(holds).count();
        assert!((450..490).contains(&held), "{held} of 500 with {couriers} couriers");
    }
}
