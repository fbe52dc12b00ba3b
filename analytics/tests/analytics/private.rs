//! What nobody can learn about a few couriers, from any view or from two, at any times.

use std::collections::{BTreeMap, BTreeSet};

use doorstep_analytics::{Edition, Facts, LeftOut, Name, Part, Period, Scope, TimeRow, Week};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::fleet::{Fleet, Shift, shift, shifts};

fn six_couriers() -> Fleet {
    let mut fleet = Fleet::new();
    fleet.join(6, &usual());
    assert_eq!(shifts(&fleet.publish()), 6);
    fleet
}

fn usual() -> Shift {
    shift(4.0).visiting(1, 2, 300).delivering(2, 11)
}

#[test]
fn nothing_at_all_changes_until_five_couriers_have_changed_it() {
    let changes: [fn(&mut Fleet, usize); 4] = [
        |fleet, _| fleet.join(1, &usual()),
        |fleet, courier| fleet.correct(courier, 0, &usual().lasting(4.0, 0.3, 0.1)),
        |fleet, courier| drop(fleet.couriers.remove(&courier)),
        |fleet, courier| fleet.couriers.get_mut(&courier).unwrap().is_excluded = true,
    ];
    for change in changes {
        let mut fleet = Fleet::new();
        fleet.join(12, &usual());
        fleet.publish();
        let before = fleet.views();
        for courier in 0..5 {
            assert!(fleet.views() == before && fleet.edition.number == 1);
            change(&mut fleet, courier);
            fleet.publish();
        }
        assert!(fleet.views() != before && fleet.edition.number == 2);
    }
}

#[test]
fn erasure_and_exclusion_reach_the_sums_with_other_couriers_new_shifts() {
    let mut fleet = six_couriers();
    fleet.couriers.remove(&0);
    fleet.couriers.get_mut(&1).unwrap().is_excluded = true;
    fleet.join(3, &usual());
    let view = fleet.publish();
    assert_eq!(
        (shifts(&view), view.restaurants[0].visits, view.total.unwrap().left_out),
        (7, 14, LeftOut(0))
    );
}

#[test]
fn block_goes_whole_when_too_few_are_left_and_then_leaves_no_trace() {
    let mut fleet = six_couriers();
    fleet.couriers.retain(|&courier, _| courier == 0);
    assert!(fleet.publish().is_empty());
    fleet.couriers.clear();
    fleet.publish();
    let mut blank = Edition::default();
    (blank.round, blank.number, blank.published) = (3, 2, fleet.edition.published);
    assert_eq!(fleet.edition, blank);
}

#[test]
fn new_week_does_not_show_its_one_visit_to_a_restaurant_or_its_one_long_evening() {
    let mut fleet = six_couriers();
    let before = fleet.edition.view(Scope::default());
    fleet.join(5, &shift(1.0).weeks_later(1));
    fleet.join(1, &usual().weeks_later(1));
    let after = fleet.publish();
    assert_eq!(
        (after.weeks.len(), after.hours[&15], &after.restaurants),
        (2, before.hours[&15], &before.restaurants)
    );
    assert_eq!(after.deliveries, before.deliveries);
}

#[test]
fn four_couriers_with_ten_minutes_each_do_not_hide_a_fifth() {
    let mut fleet = Fleet::new();
    fleet.join(4, &shift(1.0 / 6.0));
    fleet.join(1, &shift(4.0));
    assert!(fleet.publish().is_empty());
}

#[test]
fn corrections_and_shifts_that_are_sent_again_do_not_hide_one_new_shift() {
    for at_restaurant in [0.25, 0.6] {
        let mut fleet = six_couriers();
        let before = fleet.edition.view(Scope::default()).total.unwrap().figures.hours.on_duty_s();
        for courier in 0..4 {
            fleet.correct(courier, 0, &usual().lasting(4.0, at_restaurant, 0.1));
        }
        fleet.join(1, &usual());
        assert!((fleet.publish().total.unwrap().figures.hours.on_duty_s() - before).abs() < 0.1);
    }
}

/// Every form of a shift has its own bit in the counts of stops, so a week's row says exactly what is in it.
#[derive(Default)]
struct Bits(BTreeMap<Week, Vec<(Whose, Facts)>>);

/// A courier, and the number of one of their shifts.
type Whose = (usize, usize);

impl Bits {
    fn give(&mut self, whose: Whose, Shift(mut facts): Shift) -> Option<Shift> {
        let given = self.0.entry(facts.week).or_default();
        let bit = 1_u64.checked_shl(given.len() as u32)?;
        (facts.stops, facts.corrected_stops) = (bit as u32, (bit >> 32) as u32);
        given.push((whose, facts.clone()));
        Some(Shift(facts))
    }

    fn of(row: &TimeRow) -> u64 {
        row.stops | row.corrected_stops << 32
    }

    fn shifts(&self, week: Week, bits: u64) -> impl Iterator<Item = &(Whose, Facts)> {
        self.0[&week].iter().enumerate().filter(move |(bit, _)| bits >> bit & 1 == 1).map(|(_, shift)| shift)
    }

    /// Checks what is left when one view is subtracted from another. Says whether anything is.
    fn check_difference(&self, one: &[(Week, u64)], other: &[(Week, u64)]) -> Result<bool, String> {
        let mut left = BTreeMap::<Whose, [i64; 4]>::new();
        for (sign, &(week, bits)) in one.iter().map(|row| (1, row)).chain(other.iter().map(|row| (-1, row))) {
            for (whose, facts) in self.shifts(week, bits) {
                for part in Part::ALL {
                    left.entry(*whose).or_default()[part as usize] += sign * facts.parts_ms()[part] as i64;
                }
            }
        }
        let mut couriers = BTreeMap::<usize, i64>::new();
        for ((courier, _), parts) in left.into_iter().filter(|(_, parts)| *parts != [0; 4]) {
            *couriers.entry(courier).or_default() += parts.iter().map(|ms| ms.abs()).sum::<i64>();
        }
        let (most, all) = (couriers.values().max().unwrap_or(&0), couriers.values().sum::<i64>());
        let is_safe = couriers.is_empty() || (couriers.len() >= 5 && 2 * most <= all);
        if is_safe { Ok(!couriers.is_empty()) } else { Err(format!("{couriers:?}")) }
    }
}

fn lies_in(facts: &Facts, scope: Scope) -> bool {
    let quarter = facts.week.quarter();
    scope.period.is_none_or(|period| [Period::Year(quarter.year), Period::Quarter(quarter)].contains(&period))
        && scope.city.is_none_or(|city| facts.city.as_deref().and_then(Name::of) == Some(city))
        && scope
            .platform
            .is_none_or(|platform| facts.platforms.iter().any(|name| Name::of(name) == Some(platform)))
}

/// Something happens to a random courier: mostly an upload, else a correction, an erasure or an exclusion.
fn happen(fleet: &mut Fleet, bits: &mut Bits, erased: &mut BTreeSet<usize>, rng: &mut ChaCha8Rng) {
    let Some(courier) = (0..24).filter(|courier| !erased.contains(courier)).choose(rng) else { return };
    let held = fleet.couriers.get(&courier).map_or(0, |history| history.shifts.len());
    let corrected = match rng.random_range(0..20) {
        0 | 1 if held > 0 => return drop((erased.insert(courier), fleet.couriers.remove(&courier))),
        2 if held > 0 => return fleet.couriers.get_mut(&courier).unwrap().is_excluded ^= true,
        3..9 if held > 0 => Some(rng.random_range(0..held)),
        _ => None,
    };
    let (hours, at_restaurant) =
        (*[0.2, 2.0, 3.0, 4.0, 4.0, 12.0].choose(rng).unwrap(), rng.random_range(0.1..0.4));
    if let Some(number) = corrected {
        let old = Shift(fleet.couriers[&courier].shifts[number].revisions.last().unwrap().1.clone());
        let hours = if rng.random_bool(0.2) { hours } else { old.0.hours.len() as f64 };
        let corrected = if rng.random_bool(0.2) { old } else { old.lasting(hours, at_restaurant, 0.1) };
        bits.give((courier, number), corrected).inspect(|shift| fleet.correct(courier, number, shift));
    } else {
        let platforms: [&[&str]; 6] = [&["A"], &["A"], &["A"], &["A"], &["B"], &["A", "B"]];
        let city = if rng.random_bool(0.8) { "Ghent" } else { "Liège" };
        let own = shift(1.0).lasting(hours, at_restaurant, 0.1).at(city, platforms.choose(rng).unwrap());
        bits.give((courier, held), own.weeks_later(rng.random_range(0..2)))
            .inspect(|shift| fleet.upload(courier, shift));
    }
}

#[test]
fn no_difference_of_two_views_at_any_two_times_is_of_under_five_couriers_or_mostly_of_one() {
    let (mut differences, mut with_removals) = (0, 0);
    for seed in 0..120 {
        let (mut rng, mut fleet) = (ChaCha8Rng::seed_from_u64(seed), Fleet::new());
        let (mut bits, mut erased, mut seen) =
            (Bits::default(), BTreeSet::new(), BTreeSet::from([Vec::new()]));
        let mut shown_before = BTreeMap::<Week, u64>::new();
        for _ in 0..16 {
            for _ in 0..*[1, 1, 3, 8, 25].choose(&mut rng).unwrap() {
                happen(&mut fleet, &mut bits, &mut erased, &mut rng);
            }
            for (week, row) in fleet.publish().weeks {
                let before = shown_before.insert(week, Bits::of(&row)).unwrap_or(0);
                with_removals += usize::from(before & !Bits::of(&row) != 0);
            }
            for (scope, view) in fleet.views() {
                for (&week, row) in &view.weeks {
                    let covered: Vec<_> = bits.shifts(week, Bits::of(row)).map(|(_, facts)| facts).collect();
                    let plain_ms: u64 = covered.iter().map(|facts| facts.parts_ms().at_restaurant).sum();
                    assert!(
                        (row.figures.hours.seconds.at_restaurant * 1000.0 - plain_ms as f64).abs() < 0.01
                    );
                    assert_eq!(row.figures.hours.shifts, covered.len());
                    assert!(covered.iter().all(|facts| lies_in(facts, scope)), "seed {seed}");
                    seen.insert(vec![(week, Bits::of(row))]);
                }
                seen.insert(view.weeks.iter().map(|(&week, row)| (week, Bits::of(row))).collect());
            }
        }
        for (at, one) in seen.iter().enumerate() {
            for other in seen.iter().take(at) {
                let differs = bits.check_difference(one, other);
                differences +=
                    usize::from(differs.unwrap_or_else(|left| panic!("seed {seed} leaves {left}")));
            }
        }
    }
    assert!(
        differences > 10_000 && with_removals > 100,
        "{differences} differences, {with_removals} removals"
    );
}

#[test]
fn counts_of_visits_and_deliveries_never_differ_by_under_five() {
    let mut differences = 0;
    for seed in 0..40 {
        let (mut rng, mut fleet) = (ChaCha8Rng::seed_from_u64(seed), Fleet::new());
        let mut seen = BTreeMap::<String, BTreeSet<u64>>::new();
        for _ in 0..25 {
            for _ in 0..rng.random_range(1..8) {
                let own = shift(2.0)
                    .visiting(rng.random_range(0..3), 1, 300)
                    .delivering(1, rng.random_range(3..15));
                let own = own.at("Ghent", &[if rng.random_bool(0.8) { "A" } else { "B" }]);
                fleet.join(1, &own.weeks_later(rng.random_range(0..3)));
            }
            let view = fleet.publish();
            let visits = view.restaurants.iter().map(|row| (row.id.to_string(), row.visits));
            let bands = view.deliveries.bands.iter();
            let bands = bands.filter_map(|band| Some((band.from_minutes.to_string(), band.deliveries?)));
            for (row, count) in visits.chain(bands) {
                seen.entry(row).or_default().insert(count);
            }
        }
        for counts in seen.values() {
            assert!(
                counts.iter().zip(counts.iter().skip(1)).all(|(a, b)| b - a >= 5),
                "seed {seed}: {counts:?}"
            );
            differences += counts.len() - 1;
        }
    }
    assert!(differences > 500, "{differences}");
}
