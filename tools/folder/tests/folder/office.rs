//! An empty folder of shifts, and a place beside it where recordings arrive.

use std::fs;
use std::path::PathBuf;

use doorstep_core::{Fix, Recording, Span, Time};
use doorstep_folder::{Details, Folder, Shift};
use doorstep_store::compose_journal;
use doorstep_tests::{Phone, START_S, ride};

pub struct Office {
    pub folder: Folder,
    place: tempfile::TempDir,
}

/// One delivery on some day, with a wait of `wait_s` at the restaurant.
pub fn delivery(day: u32, wait_s: u32) -> Vec<Fix> {
    let story = ride(500.0).call_at_door(10.0, wait_s).ride(1000.0).call_at_door(10.0, 60).ride(500.0);
    Phone::GOOD.fixes(&story.starting_at(Time::from_unix_s(START_S + 86_400.0 * f64::from(day))))
}

impl Office {
    /// Its model goes by a stop's length alone.
    pub fn new() -> Self {
        let place = tempfile::tempdir().unwrap();
        let path = place.path().join("shifts");
        fs::create_dir(&path).unwrap();
        fs::write(path.join("current.model"), include_bytes!("../../../../fixtures/formats/v1.model"))
            .unwrap();
        Self { folder: Folder::open(&path).unwrap(), place }
    }

    pub fn receive(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.place.path().join(name);
        fs::write(&path, content).unwrap();
        path
    }

    pub fn receive_journal(&self, name: &str, fixes: &[Fix], details: doorstep_store::Details) -> PathBuf {
        let mut recording = Recording::default();
        for &fix in fixes {
            recording.push_fix(fix);
        }
        let span = Span::new(fixes[0].time(), fixes[fixes.len() - 1].time());
        self.receive(name, compose_journal(&recording, span, &[], false, details))
    }

    pub fn add(&self, courier: &str, fixes: &[Fix]) -> Shift {
        let journal = self.receive_journal("evening.shift", fixes, doorstep_store::Details::default());
        self.folder.add(&journal, &Details { courier: Some(courier.into()), ..Details::default() }).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        let names = self
            .folder
            .path
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let mut names: Vec<_> =
            names.filter(|name| ![".doorstep.lock", "current.model"].contains(&&**name)).collect();
        names.sort();
        names
    }
}
