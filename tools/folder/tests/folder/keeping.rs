//! Adding recordings, saving labels, and the files that the folder keeps.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use doorstep_core::Label;
use doorstep_folder::{Details, Folder, FolderError, Problem, Replay, ShiftFile};
use doorstep_labels::Labels;
use doorstep_retrain::{KeptModels, Record, Verdict};
use jiff::tz::TimeZone;

use crate::office::{Office, delivery};

#[test]
fn journal_is_copied_unchanged_with_what_it_says_of_the_courier() {
    let office = Office::new();
    let said = doorstep_protocol::journal::Details {
        courier: Some("heron".into()),
        platforms: vec!["Pedal".into()],
        ..Default::default()
    };
    let source = office.receive_journal(".mon:day.shift", &delivery(0, 300), said);
    let shift = office.add_file(&source, &Details::default()).unwrap();
    assert_eq!(office.names(), ["mon_day.shift", "mon_day.shift.labels.json", "mon_day.shift.replay.json"]);
    assert_eq!(fs::read(&shift.path).unwrap(), fs::read(source).unwrap());
    let Labels { courier, platform, checked, stops, .. } =
        office.folder.shift("mon_day.shift").unwrap().labels;
    assert_eq!(
        (courier.as_deref(), platform.as_deref(), checked, stops.len()),
        (Some("heron"), Some("Pedal"), false, 0)
    );
}

#[test]
fn taken_name_gets_a_number_and_a_second_copy_or_a_bad_file_leaves_nothing() {
    let office = Office::new();
    let names = [0, 1].map(|day| office.add("heron", &delivery(day, 300)).name());
    assert_eq!(names, ["evening.shift", "evening-2.shift"]);
    let before = office.names();
    let again = office.receive_journal(
        "again.shift",
        &delivery(1, 300),
        doorstep_protocol::journal::Details::default(),
    );
    assert!(
        office
            .add_file(&again, &Details::default())
            .unwrap_err()
            .to_string()
            .contains("already, as evening-2.shift")
    );
    assert!(office.add_file(&office.receive("notes.csv", "a,b\n1,2\n"), &Details::default()).is_err());
    assert_eq!(office.names(), before);
}

#[test]
fn zone_for_local_times_is_remembered_and_never_overrules_the_recordings_own() {
    let office = Office::new();
    let details = Details { zone: TimeZone::get("Europe/Brussels").ok(), ..Details::default() };
    for (day, offset, hour) in [(0, "", "14"), (1, "+03:00", "13")] {
        let table = delivery(day, 300).iter().fold("time,lat,lon\n".to_owned(), |mut table, fix| {
            let place = fix.place().unwrap();
            writeln!(table, "{}{offset},{:.7},{:.7}", &fix.time().to_string()[..19], place.lat, place.lon)
                .unwrap();
            table
        });
        let name = office.add_file(&office.receive("local.csv", table), &details).unwrap().name();
        let shift = office.folder.shift(&name).unwrap();
        let first = shift.imported.recording.fixes()[0].time();
        assert_eq!((&first.to_string()[11..13], shift.zone().to_datetime(first.into()).hour()), (hour, 16));
    }
}

#[test]
fn of_many_who_save_at_once_one_succeeds_and_the_others_are_told() {
    let office = Office::new();
    let shift = office.add("heron", &delivery(0, 300));
    let save = |number: usize, mut shift: ShiftFile| {
        shift.save(
            Labels { platform: Some(number.to_string()), ..Labels::default() },
            doorstep_folder::log::Via::Page,
            "staff",
        )
    };
    let outcomes = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..8)
            .zip(std::iter::repeat(shift.clone()))
            .map(|(number, shift)| scope.spawn(move || save(number, shift)))
            .collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect::<Vec<_>>()
    });
    let is_told = |outcome: &&Result<_, _>| {
        matches!(outcome, Err(FolderError::At { problem: Problem::ChangedElsewhere, .. }))
    };
    assert_eq!(outcomes.iter().filter(is_told).count(), 7);
    assert_eq!(
        shift.refreshed().unwrap().labels.platform,
        outcomes.iter().position(Result::is_ok).map(|number| number.to_string())
    );
    assert_eq!(office.names().len(), 3);
}

#[test]
fn name_cannot_lead_out_of_the_folder() {
    let office = Office::new();
    let outside = office.receive_journal(
        "outside.shift",
        &delivery(0, 300),
        doorstep_protocol::journal::Details::default(),
    );
    for name in ["../outside.shift", outside.to_str().unwrap()] {
        assert!(matches!(
            office.folder.shift(name),
            Err(FolderError::At { problem: Problem::NoSuchShift, .. })
        ));
    }
    assert!(KeptModels(&office.folder).path("../../x").starts_with(office.folder.path.join("models")));
}

#[test]
fn model_that_someone_put_there_is_kept_when_another_is_chosen() {
    let Office { folder, .. } = &Office::new();
    KeptModels(folder).adopt(None).unwrap();
    let bundled = Folder::open(&folder.path).unwrap();
    assert_ne!(bundled.model.id(), folder.model.id());
    KeptModels(&bundled).adopt(Some(&folder.model.id())).unwrap();
    assert_eq!(Folder::open(&folder.path).unwrap().model.id(), folder.model.id());
}

#[test]
fn replay_and_record_of_version_1_are_read() {
    let formats = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/formats");
    let replay = Replay::load(&formats.join("v1")).unwrap().unwrap();
    assert_eq!(
        (&*replay.model, replay.stops[1].label, replay.totals.at_restaurant_s),
        ("0badc0de", Label::Customer, 240.0)
    );
    let record = Record::beside(&formats.join("v1.model")).unwrap().unwrap();
    assert_eq!((record.verdict, &*record.against, record.shifts.len()), (Verdict::TooFew, "4d9d1852", 2));
}
