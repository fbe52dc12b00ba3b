//! Nothing is lost by a removal, and nothing but Doorstep's own files by a deletion.

use std::fs;

use doorstep_folder::{Contents, Folder, Replay, ShiftFile, shifts_in};
use doorstep_retrain::KeptModels;

use crate::office::{Office, accel_csv, delivery, gps_csv, story};

#[test]
fn removal_can_be_undone_until_the_shift_is_deleted() {
    let office = Office::new();
    let shift = office.add("heron", &delivery(0, 300));
    let (name, before) = (shift.name(), office.names());
    assert!(office.folder.delete(&name).is_err(), "only what has been removed can be deleted");
    office.folder.remove(&name).unwrap();
    office.folder.remove(&name).unwrap();
    assert!(office.folder.shift(&name).is_err() && office.count().is_err());
    office.folder.put_back(&name).unwrap();
    assert_eq!((office.names(), office.folder.shift(&name).unwrap().labels), (before, shift.labels));
    office.folder.remove(&name).unwrap();
    assert!(!office.folder.delete(&name).unwrap() && office.names().is_empty());
}

#[test]
fn what_doorstep_did_not_put_there_is_never_deleted() {
    let office = Office::new();
    office.receive("accel.csv", accel_csv(&story(0, 300)));
    office.add_all("heron", &[office.receive("gps.csv", gps_csv(&delivery(0, 300), 7))]).remove(0).unwrap();
    office.copy_in("recording/letter.docx", "Dear sir");
    office.copy_in("case/gps.csv", gps_csv(&delivery(1, 300), 7));
    office.copy_in("broken/a.gpx", "<gpx");
    for path in shifts_in(&office.folder.path).unwrap() {
        // As `fixtures check --accept` does.
        if let Ok(shift) = ShiftFile::read(&path, None) {
            Replay::of(&office.folder, &shift).unwrap().save(&path).unwrap();
        }
        let name = path.file_name().unwrap().to_str().unwrap();
        office.folder.remove(name).unwrap();
        assert!(office.folder.delete(name).unwrap());
    }
    let exists = |name| office.folder.path.join(name).exists();
    assert_eq!(
        ["recording/letter.docx", "case/gps.csv", "broken/a.gpx", "recording/gps.csv"].map(exists),
        [true, true, true, false]
    );
    assert!(Contents::of(&office.folder.path).unwrap().shifts.is_empty());
}

#[test]
fn erasure_is_final_also_for_a_removed_shift() {
    let office = Office::new();
    let shift = office.add("heron", &delivery(0, 300));
    office.folder.remove(&shift.name()).unwrap();
    office.folder.erase(&shift.path).unwrap();
    assert!(office.names().is_empty() && office.folder.put_back(&shift.name()).is_err());
}

#[test]
fn damaged_map_or_model_stops_figures_but_can_be_taken_out() {
    let office = Office::new();
    office.copy_in("city.map", "no map");
    office.copy_in("current.model", "no model");
    assert!(Folder::open(&office.folder.path).is_err());
    let folder = Folder::open_to_mend(&office.folder.path).unwrap();
    assert_eq!(folder.damaged.len(), 2);
    folder.remove("city.map").unwrap();
    KeptModels(&folder).adopt(None).unwrap();
    Folder::open(&folder.path).unwrap();
    let kept = folder.path.join("models").read_dir().unwrap().next().unwrap().unwrap().path();
    assert_eq!(fs::read(kept).unwrap(), b"no model");
}
