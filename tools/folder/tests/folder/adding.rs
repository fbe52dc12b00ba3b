//! Files as they are chosen together, and rides that the folder has already.

use doorstep_core::{Label, LatLon};
use doorstep_labels::{Labels, Source, TrueStop};
use doorstep_tests::{ORIGIN, Phone};

use crate::office::{Office, accel_csv, delivery, gps_csv, story};

fn pickup_labels() -> Labels {
    Labels {
        stops: vec![TrueStop::new(story(0, 300).stops()[0], Label::Other, Source::Person)],
        ..Labels::default()
    }
}

#[test]
fn each_pair_of_tables_is_one_shift_and_takes_the_labels_that_were_chosen_with_it() {
    for labels in ["gps (1).csv.labels.json", "monday.labels.json"] {
        let office = Office::new();
        let chosen = [
            office.receive("accel (1).csv", accel_csv(&story(0, 300))),
            office.receive("gps.csv", gps_csv(&delivery(1, 300), 7)),
            office.receive(labels, pickup_labels().to_json()),
            office.receive("gps (1).csv", gps_csv(&delivery(0, 300), 7)),
            office.receive("accel.csv", accel_csv(&story(1, 300))),
        ];
        let found: Vec<_> = office
            .add_all("heron", &chosen)
            .into_iter()
            .map(Result::unwrap)
            .map(|added| {
                let shift = office.folder.shift(&added.shift.name()).unwrap();
                (added.remarks, shift.imported.recording.motion().len() > 700, shift.labels.stops.len())
            })
            .collect();
        assert_eq!(found, [(vec![], true, 0), (vec![], true, 1)]);
    }
}

#[test]
fn labels_or_accelerations_that_fit_nothing_are_refused() {
    let office = Office::new();
    let chosen = [
        office.receive("a.labels.json", pickup_labels().to_json()),
        office.receive("accel.csv", accel_csv(&story(0, 9))),
    ];
    let refusals: Vec<_> = office.add_all("heron", &chosen).into_iter().map(Result::unwrap_err).collect();
    assert!(
        refusals[0].contains("no positions") && refusals[1].contains("labels were not added"),
        "{refusals:?}"
    );
    assert!(office.names().is_empty());
}

#[test]
fn gps_alone_is_warned_of_and_adding_both_later_keeps_the_labels() {
    let office = Office::new();
    let gps = [office.receive("gps.csv", gps_csv(&delivery(0, 300), 7))];
    let mut alone = office.add_all("heron", &gps).remove(0).unwrap();
    assert!(alone.remarks[0].to_string().contains("no accelerometer"));
    assert!(
        office
            .count()
            .unwrap()
            .report
            .html(<_>::default())
            .contains("1 of 1 shift</b>: There is no accelerometer")
    );
    alone
        .shift
        .save(
            Labels { platform: Some("Pedal".into()), ..pickup_labels() },
            doorstep_folder::log::Via::Page,
            "staff",
        )
        .unwrap();

    office.receive("accel.csv", accel_csv(&story(0, 300)));
    let both = office.add_all("heron", &gps).remove(0).unwrap();
    assert_eq!(
        (&both.shift.labels.stops, both.shift.labels.platform.as_deref()),
        (&pickup_labels().stops, Some("Pedal"))
    );
    assert_eq!(doorstep_folder::shifts_in(&office.folder.path).unwrap(), [both.shift.path]);
    assert!(both.remarks[0].to_string().contains("takes that one's place"));
}

#[test]
fn files_that_follow_on_are_one_shift_and_others_stay_apart() {
    let (office, fixes) = (Office::new(), delivery(0, 300));
    let chosen =
        [("late.csv", &fixes[250..]), ("other.csv", &delivery(1, 300)), ("early.csv", &fixes[..250])];
    let added = office.add_all("heron", &chosen.map(|(name, fixes)| office.receive(name, gps_csv(fixes, 7))));
    let length = |name: &str| office.folder.shift(name).unwrap().imported.recording.fixes().len();
    assert_eq!((added.len(), length("early"), length("other.csv")), (2, fixes.len(), fixes.len()));
}

#[test]
fn long_recording_becomes_a_shift_for_each_day_and_a_later_export_adds_only_what_is_new() {
    let office = Office::new();
    let export = |days: &[u32]| {
        let fixes: Vec<_> = days.iter().flat_map(|&day| delivery(day, 300)).collect();
        office.add_all("heron", &[office.receive("device.csv", gps_csv(&fixes, 7))])
    };
    let names: Vec<_> = export(&[0, 2, 7]).into_iter().map(|added| added.unwrap().shift.name()).collect();
    assert_eq!(names, ["device-2026-06-01.shift", "device-2026-06-03.shift", "device-2026-06-08.shift"]);
    assert_eq!(export(&[2, 7, 9]).iter().map(Result::is_ok).collect::<Vec<_>>(), [false, false, true]);
    assert_eq!(office.count().unwrap().report.measured.as_ref().unwrap().all.hours.shifts, 4);
}

#[test]
fn one_ride_counts_once_however_it_was_saved_named_or_put_there() {
    let fixes = delivery(0, 300);
    let thinned = |step| fixes.iter().copied().step_by(step).collect::<Vec<_>>();
    for copy in [
        gps_csv(&fixes, 6),
        gps_csv(&fixes, 4),
        gps_csv(&fixes[..650], 7),
        gps_csv(&thinned(5), 5),
        gps_csv(&thinned(30), 6),
    ] {
        let office = Office::new();
        office.add("heron", &fixes);
        let refusal = office.add_all("swift", &[office.receive("copy.csv", &copy)]).remove(0).unwrap_err();
        assert!(refusal.contains("already, as evening.shift"), "{refusal}");
        office.copy_in("by-hand.csv", copy);
        let counted = office.count().unwrap();
        assert_eq!(
            (
                counted.report.measured.as_ref().unwrap().all.hours.shifts,
                counted.report.measured.as_ref().unwrap().all.couriers,
                counted.left_out.len()
            ),
            (1, 1, 1)
        );
    }
}

#[test]
fn couriers_in_the_next_street_or_at_one_door_are_not_one() {
    let office = Office::new();
    office.add("heron", &delivery(0, 600));
    office.add(
        "swift",
        &Phone::GOOD.fixes(&story(0, 600).starting_from(LatLon::new(ORIGIN.lat + 0.001, ORIGIN.lon))),
    );
    office.add("wren", &Phone { seed: 9, ..Phone::GOOD }.fixes(&story(0, 600))[130..690]);
    assert_eq!(doorstep_folder::shifts_in(&office.folder.path).unwrap().len(), 3);
}

#[test]
fn second_map_of_one_name_is_kept_beside_the_first_and_the_very_same_is_refused() {
    let office = Office::new();
    let add = |bytes: &[u8]| {
        office.folder.add_map(&doorstep_core::map::Map::from_bytes(bytes).unwrap(), "city.map".as_ref())
    };
    let newer =
        doorstep_core::map::Map::from_bytes(doorstep_fixtures::HELSINKI_MAP).unwrap().places().clone();
    let newer = doorstep_core::map::Map::new(newer, &[]).unwrap().to_bytes();
    assert_eq!(
        [add(doorstep_fixtures::HELSINKI_MAP).unwrap(), add(&newer).unwrap()],
        ["Helsinki.map", "Helsinki-2.map"]
    );
    assert!(add(&newer).unwrap_err().to_string().contains("already, as Helsinki-2.map"));
    office.folder.remove("Helsinki.map").unwrap();
    assert_eq!(office.folder.reopened().unwrap().map_files, ["Helsinki-2.map"]);
}

#[test]
fn copy_with_a_fix_every_few_minutes_is_the_same_ride_and_another_street_is_not() {
    let rounds = |origin| {
        let start = story(0, 100).starting_from(origin);
        Phone::GOOD.fixes(&(0..8).fold(start, |story, _| story.turn(140.0).ride(700.0).stand(90)))
    };
    for step in [100, 170, 290] {
        let office = Office::new();
        office.add("heron", &rounds(ORIGIN));
        let add = |origin| {
            let thinned: Vec<_> = rounds(origin).into_iter().step_by(step).collect();
            office.add_all("swift", &[office.receive("thin.csv", gps_csv(&thinned, 7))]).remove(0).map(drop)
        };
        assert!(add(ORIGIN).unwrap_err().contains("already"), "{step}");
        assert_eq!(add(LatLon::new(ORIGIN.lat + 0.002, ORIGIN.lon)), Ok(()), "{step}");
    }
}

#[test]
fn sparse_copies_are_the_same_ride_out_of_step_and_at_a_car_s_speed() {
    for (mps, copies) in
        [(5.0, [(0, 100), (40, 100)]), (5.0, [(0, 120), (60, 120)]), (14.0, [(0, 1), (10, 120)])]
    {
        let rounds =
            (0..12).fold(story(0, 100), |story, _| story.turn(97.0).ride_at(300.0 * mps, mps).stand(200));
        let (office, fixes) = (Office::new(), Phone::GOOD.fixes(&rounds));
        let [first, second] = copies.map(|(skip, step)| {
            let thinned: Vec<_> = fixes.iter().copied().skip(skip).step_by(step).collect();
            let file = office.receive(&format!("{skip}.csv"), gps_csv(&thinned, 7));
            office.add_all("swift", &[file]).remove(0).map(drop)
        });
        assert!(first.is_ok() && second.is_err_and(|refusal| refusal.contains("already")), "{copies:?}");
    }
}

#[test]
fn part_that_follows_on_or_overlaps_is_said_to() {
    let (office, fixes) = (Office::new(), delivery(0, 900));
    let add = |name, part: &[_]| office.add_all("heron", &[office.receive(name, gps_csv(part, 7))]).remove(0);
    add("first.csv", &fixes[..600]).unwrap();
    let refusal = add("middle.csv", &fixes[20..1000]).map(drop).err();
    assert_eq!(refusal, None, "a recording that covers nearly all of another takes its place");
    let refusal = add("late.csv", &fixes[500..]).map(drop).unwrap_err();
    assert!(refusal.contains("a part of this ride") && refusal.contains("middle.csv"), "{refusal}");
    let remarks = add("rest.csv", &fixes[1000..]).unwrap().remarks;
    assert!(
        remarks.iter().any(|remark| remark.to_string().contains("one shift with middle.csv")),
        "{remarks:?}"
    );
}
