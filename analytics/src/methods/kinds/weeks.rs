//! Invents weeks of each kind. The ranges here are the definition of the kinds, and were not measured.

use std::ops::Range;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Kind;

/// The number of shifts behind a week: from a few, which leave gaps, to so many that it is smooth.
const SHIFTS: Range<f64> = 12.0..200.0;
/// How far a shift's start and end may be from the group's habit, at ordinary noise.
const MOST_JITTER_H: f64 = 1.5;
/// The largest share of shifts that follow no habit, at ordinary noise.
const MOST_BACKGROUND: f64 = 0.25;
/// A shift that follows no habit starts at any time at which restaurants are open.
const BACKGROUND_START_H: Range<f64> = 7.0..23.0;
/// A shift that follows no habit is short.
const BACKGROUND_LENGTH_H: Range<f64> = 1.0..5.0;
/// The weekend starts on Friday at 17:00.
const WEEKEND_START_H: f64 = 4.0 * 24.0 + 17.0;

/// Model-labelled weeks, of each kind in turn: the hours worked in each hour of the week, and the kind.
///
/// `noise` multiplies how far shifts stray from the habit, and how many follow none. Training uses 1.
pub fn labelled_weeks(count: usize, noise: f64, seed: u64) -> impl Iterator<Item = ([f64; 168], Kind)> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    Kind::ALL.into_iter().cycle().take(count).map(move |kind| (week(kind, noise, &mut rng), kind))
}

fn week(kind: Kind, noise: f64, rng: &mut ChaCha8Rng) -> [f64; 168] {
    let habit = habit(kind, rng);
    let shifts = rng.random_range(SHIFTS.start.ln()..SHIFTS.end.ln()).exp() as usize;
    let jitter_h = noise * MOST_JITTER_H * rng.random::<f64>();
    let background = noise * MOST_BACKGROUND * rng.random::<f64>();
    let mut week = [0.0; 168];
    for _ in 0..shifts {
        let shift = if rng.random::<f64>() < background {
            let start = f64::from(rng.random_range(0..7)) * 24.0 + rng.random_range(BACKGROUND_START_H);
            start..start + rng.random_range(BACKGROUND_LENGTH_H)
        } else {
            let usual = &habit[rng.random_range(0..habit.len())];
            let mut stray = |hour: f64| hour + jitter_h * rng.random_range(-1.0..1.0);
            stray(usual.start)..stray(usual.end)
        };
        add(&shift, &mut week);
    }
    week
}

/// Sunday night runs on into Monday.
fn add(shift: &Range<f64>, week: &mut [f64; 168]) {
    for hour in (shift.start as usize..=shift.end as usize).take(week.len()) {
        let worked = shift.end.min(hour as f64 + 1.0) - shift.start.max(hour as f64);
        week[hour % 168] += worked.max(0.0);
    }
}

/// The usual shifts of one group, in hours since Monday 00:00. Those of a busier day are there twice.
fn habit(kind: Kind, rng: &mut ChaCha8Rng) -> Vec<Range<f64>> {
    let hours = hours_of_day(kind, rng);
    let mut shifts = Vec::new();
    for day in days(kind, rng) {
        let midnight = f64::from(day) * 24.0;
        for _ in 0..rng.random_range(1..=2) {
            shifts.extend(hours.iter().map(|span| midnight + span.start..midnight + span.end));
        }
    }
    if kind == Kind::Weekends {
        shifts.retain(|shift| shift.end > WEEKEND_START_H);
        for shift in &mut shifts {
            shift.start = shift.start.max(WEEKEND_START_H);
        }
    }
    shifts
}

/// The days that are worked, from Monday as 0.
fn days(kind: Kind, rng: &mut ChaCha8Rng) -> Vec<u8> {
    let fewest = match kind {
        Kind::Weekends => {
            let choices: [&[u8]; 6] = [&[4, 5, 6], &[4, 5, 6], &[5, 6], &[4, 5], &[5], &[6]];
            return choices[rng.random_range(0..choices.len())].to_vec();
        }
        Kind::FullTime => 4,
        _ => 2,
    };
    loop {
        let mut days: Vec<u8> = (0..7).collect();
        days.shuffle(rng);
        days.truncate(rng.random_range(fewest..=7));
        // With fewer than two days from Monday to Thursday, it could as well be called weekends.
        if days.iter().filter(|&&day| day < 4).count() >= 2 {
            return days;
        }
    }
}

/// The usual shifts of a working day, in hours since its midnight.
fn hours_of_day(kind: Kind, rng: &mut ChaCha8Rng) -> Vec<Range<f64>> {
    let (start, end) = match kind {
        Kind::Mornings => (5.5..9.0, 10.0..12.5),
        Kind::Lunch => (10.0..12.0, 13.0..15.5),
        Kind::Afternoons => (13.0..15.5, 16.5..18.5),
        Kind::Evenings => (16.0..19.0, 20.5..23.5),
        Kind::Nights => (20.5..23.5, 24.5..30.0),
        Kind::FullTime if rng.random_bool(0.4) => {
            return [hours_of_day(Kind::Lunch, rng), hours_of_day(Kind::Evenings, rng)].concat();
        }
        Kind::FullTime => {
            let start = rng.random_range(7.0..13.0);
            (start..start + 0.5, start + 8.5..24.0)
        }
        Kind::Weekends => return hours_of_day(Kind::ALL[rng.random_range(0..Kind::ALL.len())], rng),
    };
    let shift = rng.random_range(start)..rng.random_range(end);
    vec![shift]
}
