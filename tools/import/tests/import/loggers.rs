//! Faults of loggers and receivers that only show in a recording as a whole, and recordings in parts.

use doorstep_core::{Fix, LatLon, Time};
use doorstep_import::{Imported, Note};
use doorstep_tests::{ORIGIN, Phone, Sky, Story, stand};

use crate::fixtures::*;

const DAY_S: f64 = 86_400.0;

fn delivery() -> Story {
    doorstep_tests::ride(600.0).call_at_door(10.0, 200).ride(900.0).call_at_door(10.0, 60).ride(400.0)
}

fn every(interval_s: usize, story: &Story) -> Vec<Fix> {
    Phone { interval_s, ..Phone::GOOD }.fixes(story)
}

fn later(fixes: &[Fix], seconds: f64) -> Vec<Fix> {
    fixes.iter().map(|fix| fix.with_time(fix.time().plus_s(seconds))).collect()
}

/// As a table whose speeds are `scale` times too high.
fn table(fixes: &[Fix], scale: f32) -> String {
    lines("time,lat,lon,accuracy,speed", fixes.len() as i64, |row| {
        let fix = fixes[row as usize];
        let (LatLon { lat, lon }, speed) =
            (fix.place().unwrap(), fix.speed_mps().map_or(-1.0, |it| it * scale));
        format!("{},{lat:.7},{lon:.7},{},{speed:.3}", fix.time(), fix.accuracy_m().unwrap_or(-1.0))
    })
}

fn read(fixes: &[Fix]) -> Imported {
    file(table(fixes, 1.0)).unwrap()
}

#[test]
fn speed_in_kmh_is_converted_and_any_other_false_speed_is_noted() {
    for interval_s in [1, 5, 15] {
        let fixes = every(interval_s, &delivery());
        let (right, kmh) = (read(&fixes), file(table(&fixes, 3.6)).unwrap());
        assert_eq!(
            (right.notes, kmh.notes, kmh.recording),
            (vec![], vec![Note::SpeedInKmh], right.recording)
        );
        for scale in [0.0, 2.24, 100.0] {
            assert_eq!(
                file(table(&fixes, scale)).unwrap().notes,
                [Note::FalseSpeed],
                "{interval_s} s, {scale}"
            );
        }
    }
}

#[test]
fn dates_from_before_the_week_rollover_are_repaired_all_or_some() {
    let right = every(5, &delivery());
    for kept_in in [1, 2, 12, right.len()] {
        let early = later(&right, -7168.0 * DAY_S);
        let mixed: Vec<_> =
            (0..right.len()).map(|at| if at % kept_in == 1 { right[at] } else { early[at] }).collect();
        let imported = read(&mixed);
        assert_eq!(imported.recording, read(&right).recording);
        assert!(notes(&imported)[0].contains("7,168 days early"));
    }
}

#[test]
fn old_recording_and_a_wild_date_are_no_rollover() {
    let fixes = every(5, &delivery());
    let wild = [&fixes[..], &later(&fixes[..1], -8000.0 * DAY_S)].concat();
    // Repaired, 2018 would lie in 2038.
    for fixes in [later(&fixes, -2900.0 * DAY_S), wild] {
        assert_eq!(read(&fixes).notes, []);
    }
}

#[test]
fn two_tracks_at_the_same_times_are_refused_in_any_order() {
    let elsewhere = delivery().starting_from(LatLon::new(ORIGIN.lat + 0.018, ORIGIN.lon));
    for (one_s, other_s, delay_s) in [(1, 1, 0.0), (5, 5, 2.0), (1, 10, 300.0)] {
        let mut both = [every(one_s, &delivery()), later(&every(other_s, &elsewhere), delay_s)].concat();
        assert_refused(file(table(&both, 1.0)), &["two tracks", "same times"]);
        both.sort();
        assert_refused(file(table(&both, 1.0)), &["two tracks"]);
    }
}

#[test]
fn one_track_written_twice_or_flipping_to_a_far_place_is_no_two_tracks() {
    let fixes = every(1, &delivery());
    read(&[&fixes[..], &fixes].concat());
    let flip = |story: Story, _| story.under(Sky::Snapped).stand(3).under(Sky::Open).stand(3);
    assert_eq!(read(&every(1, &(0..100).fold(delivery(), flip))).notes, []);
}

#[test]
fn files_that_follow_on_are_joined_whatever_their_names_and_formats() {
    let fixes = every(5, &delivery());
    let (early, late) = (table(&fixes[..40], 1.0), table(&fixes[40..], 3.6));
    for export in [
        [("b.csv", early.clone().into_bytes()), ("a.csv", late.clone().into())],
        [("1/gps.csv", early.clone().into()), ("2/gps.csv.gz", gzip(late.as_bytes()))],
    ] {
        for imported in [files(&export).unwrap(), file(zip(&export)).unwrap()] {
            assert_eq!(
                (imported.recording, imported.notes.last()),
                (read(&fixes).recording, Some(&Note::Joined(2)))
            );
        }
    }
    let zips = [("a.zip", zip(&[("a.csv", early)])), ("b.zip", zip(&[("b.csv", late)]))];
    assert_eq!(files(&zips).unwrap().recording, read(&fixes).recording);
}

#[test]
fn files_of_another_hour_or_place_are_not_joined() {
    let fixes = every(5, &delivery());
    let far = every(5, &delivery().starting_from(LatLon::new(ORIGIN.lat + 0.1, ORIGIN.lon)));
    for other in [later(&fixes[40..], 3600.0), far[40..].to_vec(), fixes[10..].to_vec()] {
        assert_refused(
            files(&[("a.csv", table(&fixes[..40], 1.0)), ("b.csv", table(&other, 1.0))]),
            &["do not follow on"],
        );
    }
}

fn spans_h(shifts: &[Imported]) -> Vec<(f64, f64)> {
    let hours = |fix: &Fix| (since_start(fix.time()) / 360.0).round() / 10.0;
    shifts
        .iter()
        .map(|it| (hours(&it.recording.fixes()[0]), hours(it.recording.fixes().last().unwrap())))
        .collect()
}

#[test]
fn weeks_in_one_file_are_cut_at_their_silences_and_three_days_are_not() {
    let evening = every(5, &delivery());
    let days =
        |days: &[f64]| read(&days.iter().flat_map(|day| later(&evening, day * DAY_S)).collect::<Vec<_>>());
    let shifts = days(&[30.0, 0.0, 0.25, 4.0]).into_shifts();
    assert_eq!(spans_h(&shifts), [(0.0, 0.2), (6.0, 6.2), (96.0, 96.2), (720.0, 720.2)]);
    assert_eq!(
        (&shifts[0].recording, &shifts[1].notes[0]),
        (&read(&evening).recording, &Note::CutOut { number: 2, of: 4 })
    );
    assert_eq!(days(&[0.0, 1.0, 2.9]).into_shifts().len(), 1);
}

#[test]
fn logger_that_runs_day_and_night_is_cut_at_its_long_stays() {
    let round = |story: Story| story.ride(9000.0).stand(5400).turn(180.0).ride(9000.0);
    let story = (0..4).fold(stand(4 * 3600), |story, _| round(story).stand(77_400));
    let spans = spans_h(&read(&every(30, &story)).into_shifts());
    assert_eq!(spans, [(4.0, 6.5), (28.0, 30.5), (52.0, 54.5), (76.0, 78.5)]);
    assert!(read(&every(600, &stand(80 * 3600))).into_shifts().is_empty());
}

#[test]
fn days_with_no_rest_at_all_are_still_cut_and_lose_no_fix() {
    let fixes = every(60, &(0..160).fold(Story::default(), |story, _| story.ride(9000.0).turn(180.0)));
    let shifts = read(&fixes).into_shifts();
    assert!(spans_h(&shifts).iter().all(|(start, end)| end - start <= 72.0));
    assert_eq!(shifts.iter().map(|shift| shift.recording.fixes().len()).sum::<usize>(), fixes.len());
}

#[test]
fn ubers_device_data_is_timed_by_its_fixes_and_offline_is_off_duty() {
    let header = "lat,lng,timestamp,gps_time_ms,speed,horizontal_accuracy,driver_status";
    let status = |second| if (5..9).contains(&second) { "offline" } else { "open" };
    let imported = file(lines(header, 20, |i| {
        format!("{},1790000000,{}000,3.25,4.5,{}", place(i), START_S + i, status(i))
    }))
    .unwrap();
    let at = |second| Time::from_unix_ms((START_S + second) * 1000);
    assert_eq!(
        imported.recording.said.corrections,
        [doorstep_core::Correction::OffDuty(doorstep_core::Span::new(at(5), at(9)))]
    );
    assert_eq!(imported.recording.fixes()[..5], file(ride()).unwrap().recording.fixes()[..5]);
}
