//! Shares and their intervals.

use doorstep_pages::figures::{Figures, Hours, headline};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn courier(hours: f64, at_restaurants: f64) -> Hours {
    let parts = [0.9 - at_restaurants, at_restaurants, 0.05, 0.05];
    Hours { shifts: 1, parts_s: parts.map(|share| 3600.0 * hours * share) }
}

#[test]
fn share_is_of_all_the_time_on_duty_with_the_unknown_in_it() {
    let figures = Figures::of(&[courier(1.0, 0.4), courier(3.0, 0.0)]);
    let page = headline(&figures, &[]).into_string();
    assert!(page.contains("In 4.0 hours on duty, 2 couriers spent <b>10.0%</b>"), "{page}");
    assert!(figures.intervals.is_none() && page.contains("no interval"));
}

#[test]
fn interval_holds_the_truth_about_nineteen_times_in_twenty_even_with_few_couriers() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for couriers in [5, 12, 40] {
        let holds = |_: &usize| {
            let draw = |_| courier(rng.random_range(5.0..40.0), rng.random_range(0.1..0.3));
            let [low, high] = Figures::of(&(0..couriers).map(draw).collect::<Vec<_>>()).intervals.unwrap()[1];
            (low..high).contains(&0.2)
        };
        let held = (0..500).filter(holds).count();
        assert!((450..490).contains(&held), "{held} of 500 with {couriers} couriers");
    }
}
