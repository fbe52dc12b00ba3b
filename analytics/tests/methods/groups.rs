//! Kinds of courier come back from their shifts, and fleets with no kinds have no groups.

use doorstep_analytics::methods::groups::{adjusted_rand, find, standardised};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rand_distr::StandardNormal;

type Rows = Vec<Vec<f64>>;

/// How a courier works: the first and last day of the week, the usual start and the usual hours.
#[derive(Clone, Copy)]
struct Habit(usize, usize, f64, f64);

const EVENINGS: Habit = Habit(0, 6, 18.0, 4.0);
const LUNCH: Habit = Habit(0, 4, 11.0, 3.0);
const FULL_TIME: Habit = Habit(0, 5, 11.5, 9.0);
const WEEKENDS: Habit = Habit(5, 6, 14.0, 6.0);
const NIGHTS: Habit = Habit(0, 6, 22.0, 5.0);
const MORNINGS: Habit = Habit(0, 4, 7.0, 4.0);
const AFTERNOONS: Habit = Habit(0, 4, 14.5, 3.5);
const KINDS: [Habit; 7] = [EVENINGS, LUNCH, FULL_TIME, WEEKENDS, NIGHTS, MORNINGS, AFTERNOONS];

fn normal(random: &mut ChaCha8Rng) -> f64 {
    random.sample(StandardNormal)
}

/// The square roots of the shares of 5 to 60 shifts, more often few, in each hour of the week.
fn courier(Habit(first_day, last_day, start, hours): Habit, random: &mut ChaCha8Rng) -> Vec<f64> {
    let mut week = [0.0; 168];
    for _ in 0..(5.0 * 12_f64.powf(random.random())) as usize {
        let day = if random.random_bool(0.1) {
            random.random_range(0..7)
        } else {
            random.random_range(first_day..=last_day)
        };
        let from = 24.0 * (day + 7) as f64 + start + 0.7 * normal(random);
        let to = from + hours * (0.2 * normal(random)).exp();
        for hour in from as usize..=to as usize {
            week[hour % 168] += to.min(hour as f64 + 1.0) - from.max(hour as f64);
        }
    }
    let total: f64 = week.iter().sum();
    week.iter().map(|hours| (hours / total).sqrt()).collect()
}

/// The kind of each of `rows` rows. The first kind is about three times the size of the last.
fn unequal(kinds: usize, rows: usize) -> Vec<usize> {
    let weight = |kind: usize| 3_f64.powf(-(kind as f64) / (kinds - 1) as f64);
    let total: f64 = (0..kinds).map(weight).sum();
    (0..kinds).flat_map(|kind| vec![kind; (rows as f64 * weight(kind) / total).round() as usize]).collect()
}

fn fleet(kinds: &[Habit], couriers: usize, random: &mut ChaCha8Rng) -> (Rows, Vec<usize>) {
    let planted = unequal(kinds.len(), couriers);
    let mut one = |kind: &usize| {
        let Habit(first_day, last_day, start, hours) = kinds[*kind];
        courier(Habit(first_day, last_day, start + 0.4 * normal(random), hours), random)
    };
    (planted.iter().map(&mut one).collect(), planted)
}

/// Six standardised figures. Each kind stands out by five times the noise in one of them.
fn zones(kinds: usize, zones: usize, random: &mut ChaCha8Rng) -> (Rows, Vec<usize>) {
    let planted = unequal(kinds, zones);
    let rows: Rows = planted
        .iter()
        .map(|kind| (0..6).map(|figure| normal(random) + if figure == *kind { 5.0 } else { 0.0 }).collect())
        .collect();
    (standardised(&rows), planted)
}

type Draw = fn(&mut ChaCha8Rng) -> Vec<f64>;

const WITHOUT_GROUPS: [(&str, Draw); 10] = [
    ("one profile", |random| courier(EVENINGS, random)),
    ("bell of starts", |random| courier(Habit(0, 6, 14.0 + 3.0 * normal(random), 4.0), random)),
    ("even starts", |random| courier(Habit(0, 6, random.random_range(10.0..19.0), 4.0), random)),
    ("wide starts", |random| courier(Habit(0, 6, random.random_range(6.0..22.0), 3.0), random)),
    ("any start", |random| courier(Habit(0, 6, random.random_range(0.0..24.0), 4.0), random)),
    ("gaussian", |random| (0..6).map(|_| normal(random)).collect()),
    ("uniform", |random| (0..6).map(|_| random.random()).collect()),
    ("flat uniform", |random| (0..2).map(|_| random.random()).collect()),
    ("log-normal", |random| (0..6).map(|_| normal(random).exp()).collect()),
    ("line", |random| {
        let size: f64 = random.random();
        (0..6).map(|_| size + 0.05 * normal(random)).collect()
    }),
];

fn comes_back((rows, planted): &(Rows, Vec<usize>), seed: u64) -> bool {
    find(rows, 5, seed).is_some_and(|groups| {
        groups.count == planted[planted.len() - 1] + 1 && adjusted_rand(&groups.of_row, planted) >= 0.9
    })
}

fn finds_groups(draw: Draw, rows: usize, seed: u64) -> bool {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    find(&(0..rows).map(|_| draw(random)).collect::<Rows>(), 5, seed).is_some()
}

#[test]
fn planted_kinds_come_back_with_their_number() {
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    for (kinds, couriers) in [(2, 30), (4, 100), (7, 250)] {
        assert!(comes_back(&fleet(&KINDS[..kinds], couriers, random), 1), "{kinds} kinds");
    }
    assert!(comes_back(&zones(3, 150, random), 1));
}

#[test]
fn near_kinds_are_not_merged_beside_a_far_one() {
    let random = &mut ChaCha8Rng::seed_from_u64(2);
    let planted = unequal(3, 150);
    let rows =
        planted.iter().map(|kind| vec![[0.0, 8.0, 200.0][*kind] + normal(random), normal(random)]).collect();
    assert!(comes_back(&(rows, planted), 2));
}

#[test]
fn small_kinds_are_found_beside_a_very_large_one() {
    let random = &mut ChaCha8Rng::seed_from_u64(5);
    let planted = [vec![0; 130], vec![1; 10], vec![2; 10]].concat();
    let rows = planted
        .iter()
        .map(|kind| vec![[0.0, 12.0, -12.0][*kind] + normal(random), 4.0 * normal(random)])
        .collect();
    assert!(comes_back(&(rows, planted), 5));
}

#[test]
fn clouds_and_continua_have_no_groups() {
    for (name, draw) in WITHOUT_GROUPS {
        assert!(!finds_groups(draw, 120, 3), "{name}");
    }
}

#[test]
fn groups_are_repeatable_numbered_by_size_and_large_enough() {
    let (rows, _) = fleet(&KINDS[..3], 60, &mut ChaCha8Rng::seed_from_u64(4));
    let groups = find(&rows, 15, 4).unwrap();
    let sizes: Vec<usize> =
        (0..groups.count).map(|group| groups.of_row.iter().filter(|own| **own == group).count()).collect();
    assert!(sizes.is_sorted_by(|one, next| one >= next) && sizes[groups.count - 1] >= 15, "{sizes:?}");
    assert_eq!(find(&rows, 15, 4), Some(groups));
    assert_eq!(find(&rows, 31, 4), None);
}

#[test]
fn empty_constant_and_broken_rows_have_no_groups() {
    let ragged = (0..40).map(|row| vec![f64::NAN; row % 3]).collect();
    let huge = (0..40).map(|row| vec![f64::MAX / f64::from(row - 20), f64::MIN]).collect();
    for rows in [vec![], vec![vec![1.0]], vec![vec![]; 40], vec![vec![0.1; 3]; 40], ragged, huge] {
        assert_eq!(find(&rows, 0, 0), None);
    }
}

#[test]
fn constant_columns_and_broken_values_standardise_to_zero() {
    let rows = [vec![1.0, 0.1], vec![3.0, 0.1], vec![f64::NAN, 0.1]];
    assert_eq!(standardised(&rows), [[-1.0, 0.0], [1.0, 0.0], [0.0, 0.0]]);
}

#[test]
fn adjusted_rand_ignores_names_and_allows_for_chance() {
    assert!((adjusted_rand(&[0, 0, 1, 1], &[7, 7, 2, 2]) - 1.0).abs() < 1e-12);
    assert!((adjusted_rand(&[0, 0, 1, 2], &[0, 0, 1, 1]) - 4.0 / 7.0).abs() < 1e-12);
    assert!((adjusted_rand(&[0, 0, 1, 1], &[0, 1, 0, 1]) + 0.5).abs() < 1e-12);
}

/// Prints the rates on which the thresholds were set.
#[test]
#[ignore = "thousands of fleets: run it in release after changing a threshold"]
fn survey() {
    const TRIALS: u64 = 100;
    let line = |name: &str, trial: &dyn Fn(usize, u64) -> bool| {
        let counts =
            [30, 60, 150, 400].map(|rows| (2_000..2_000 + TRIALS).filter(|seed| trial(rows, *seed)).count());
        println!("{name:16} {counts:3?} of {TRIALS}, with 30, 60, 150 and 400 rows");
    };
    for (name, draw) in WITHOUT_GROUPS {
        line(name, &|rows, seed| finds_groups(draw, rows, seed));
    }
    for kinds in [2, 3, 5, 7] {
        line(&format!("{kinds} kinds"), &|rows, seed| {
            comes_back(&fleet(&KINDS[..kinds], rows, &mut ChaCha8Rng::seed_from_u64(seed)), seed)
        });
    }
    for kinds in [2, 4] {
        line(&format!("{kinds} kinds of zone"), &|rows, seed| {
            comes_back(&zones(kinds, rows, &mut ChaCha8Rng::seed_from_u64(seed)), seed)
        });
    }
}
