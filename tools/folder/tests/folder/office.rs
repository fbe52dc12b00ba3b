//! An empty folder of shifts, and a place beside it where recordings arrive.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use doorstep_core::{Fix, Recording, Span, Time};
use doorstep_folder::{Added, Details, Folder, FolderError, ShiftFile};
use doorstep_protocol::journal::compose_journal;
use doorstep_tests::{Phone, START_S, Story, ride};

pub struct Office {
    pub folder: Folder,
    place: tempfile::TempDir,
}

/// One delivery on some day, with a wait of `wait_s` at the restaurant.
pub fn story(day: u32, wait_s: u32) -> Story {
    let story = ride(500.0).call_at_door(10.0, wait_s).ride(1000.0).call_at_door(10.0, 60).ride(500.0);
    story.starting_at(Time::from_unix_s(START_S + 86_400.0 * f64::from(day)))
}

pub fn delivery(day: u32, wait_s: u32) -> Vec<Fix> {
    Phone::GOOD.fixes(&story(day, wait_s))
}

pub fn gps_csv(fixes: &[Fix], decimals: usize) -> String {
    fixes.iter().fold("time,lat,lon\n".to_owned(), |mut table, fix| {
        let place = fix.place().unwrap();
        writeln!(table, "{},{:.decimals$},{:.decimals$}", fix.time(), place.lat, place.lon).unwrap();
        table
    })
}

pub fn accel_csv(story: &Story) -> String {
    Phone::GOOD.samples(story).iter().fold("time,x,y,z\n".to_owned(), |mut table, (time, [x, y, z])| {
        writeln!(table, "{time},{x:.2},{y:.2},{z:.2}").unwrap();
        table
    })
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

    pub fn receive_journal(
        &self,
        name: &str,
        fixes: &[Fix],
        details: doorstep_protocol::journal::Details,
    ) -> PathBuf {
        let mut recording = Recording::default();
        for &fix in fixes {
            recording.push_fix(fix);
        }
        let span = Span::new(fixes[0].time(), fixes[fixes.len() - 1].time());
        self.receive(name, compose_journal(&recording, span, details))
    }

    pub fn add(&self, courier: &str, fixes: &[Fix]) -> ShiftFile {
        let journal =
            self.receive_journal("evening.shift", fixes, doorstep_protocol::journal::Details::default());
        self.add_file(&journal, &Details { courier: Some(courier.into()), ..Details::default() }).unwrap()
    }

    pub fn add_file(&self, path: &Path, details: &Details) -> Result<ShiftFile, FolderError> {
        Ok(self.folder.add(&[path.into()], details, &|| ()).unwrap().remove(0)?.shift)
    }

    /// Adds files that were chosen together, as one courier's.
    pub fn add_all(&self, courier: &str, paths: &[PathBuf]) -> Vec<Result<Added, String>> {
        let details =
            Details { courier: Some(courier.into()), zone: Some(jiff::tz::TimeZone::UTC), platform: None };
        let results = self.folder.add(paths, &details, &|| ()).unwrap();
        results.into_iter().map(|result| result.map_err(|error| error.to_string())).collect()
    }

    /// Puts a recording in the folder as a person would with a file manager.
    pub fn copy_in(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.folder.path.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn count(&self) -> Result<doorstep_report::Counted, FolderError> {
        doorstep_report::count(&self.folder, &self.folder.settings()?, doorstep_folder::now(), &|| ())
    }

    pub fn names(&self) -> Vec<String> {
        let names = self
            .folder
            .path
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let mut names: Vec<_> = names
            .filter(|name| {
                ![".doorstep.lock", ".doorstep-cache", "current.model", doorstep_folder::DOSSIER]
                    .contains(&&**name)
            })
            .collect();
        names.sort();
        names
    }
}
