//! A week gets the name that a person would give it.

use std::ops::Range;

use doorstep_analytics::methods::kinds::{Kind, kind_of, labelled_weeks};

/// Work from one hour to another on these days, where Monday is 0.
fn week(days: Range<usize>, shifts: &[(usize, usize)]) -> [f64; 168] {
    let mut week = [0.0; 168];
    for day in days {
        for hour in shifts.iter().flat_map(|&(start, end)| start..end) {
            week[(day * 24 + hour) % 168] = 1.0;
        }
    }
    week
}

#[test]
fn plain_weeks_get_their_names() {
    let cases = vec![
        (week(0..5, &[(9, 18)]), Kind::FullTime),
        (week(0..7, &[(11, 22)]), Kind::FullTime),
        (week(1..7, &[(11, 14), (18, 22)]), Kind::FullTime),
        (week(0..7, &[(0, 24)]), Kind::FullTime),
        (week(0..5, &[(7, 11)]), Kind::Mornings),
        (week(0..5, &[(11, 14)]), Kind::Lunch),
        (week(0..7, &[(14, 18)]), Kind::Afternoons),
        (week(0..7, &[(17, 22)]), Kind::Evenings),
        (week(2..7, &[(18, 22)]), Kind::Evenings),
        (week(5..7, &[(11, 22)]), Kind::Weekends),
        (week(4..7, &[(18, 22)]), Kind::Weekends),
        (week(0..7, &[(21, 26)]), Kind::Nights),
        (week(2..6, &[(22, 28)]), Kind::Nights),
    ];
    for (case, (week, kind)) in cases.iter().enumerate() {
        assert_eq!(kind_of(week), *kind, "case {case}");
    }
}

#[test]
fn weeks_noisier_than_the_training_are_mostly_named_right() {
    let right = labelled_weeks(1400, 1.5, 99).filter(|(week, kind)| kind_of(week) == *kind).count();
    assert!(right >= 1365, "{right} of 1400");
}

#[test]
fn the_scale_does_not_matter() {
    for scale in [1e-300, 0.01, 500.0, f64::MAX] {
        assert_eq!(kind_of(&week(0..5, &[(11, 14)]).map(|hours| hours * scale)), Kind::Lunch);
    }
}

#[test]
fn broken_hours_count_as_no_work() {
    let mut evenings = week(0..7, &[(17, 22)]);
    evenings[..3].copy_from_slice(&[f64::NAN, f64::INFINITY, -4.0]);
    assert_eq!(kind_of(&evenings), Kind::Evenings);
    assert_eq!(kind_of(&[0.0; 168]), Kind::FullTime);
}
