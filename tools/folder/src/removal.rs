//! Removing a shift or a map only marks it, so that can be undone. Deleting is a step of its own,
//! and takes nothing but what Doorstep itself wrote.

use crate::log::{self, Event};
use std::fs;
use std::path::Path;

use doorstep_labels::Labels;

use crate::names::{MARK, mark, named};
use crate::{Contents, Folder, FolderError, Replay, cache, disk, packs};

impl Folder {
    /// Takes the shift or the map with this name out of use. None of its files is touched.
    ///
    /// # Errors
    /// If there is none, or the system refuses.
    pub fn remove(&self, name: &str) -> Result<(), FolderError> {
        let _lock = disk::lock(&self.path)?;
        let Contents { shifts, removed, .. } = Contents::of(&self.path)?;
        mark(&named(name, [shifts, removed, packs::pack_files(&self.path)?].concat())?)?;
        self.log(Event::Removed(name.into()))
    }

    /// Undoes that.
    ///
    /// # Errors
    /// If nothing of this name has been removed, or the system refuses.
    pub fn put_back(&self, name: &str) -> Result<(), FolderError> {
        let _lock = disk::lock(&self.path)?;
        delete_file(&disk::beside(&named(name, Contents::of(&self.path)?.removed)?, MARK))?;
        self.log(Event::PutBack(name.into()))
    }

    /// Deletes a removed shift for good: its labels, its replay, and the files that Doorstep copied in.
    /// Returns whether anything else is left under its name. That stays removed.
    ///
    /// # Errors
    /// If nothing of this name has been removed, or the system refuses.
    pub fn delete(&self, name: &str) -> Result<bool, FolderError> {
        let _lock = disk::lock(&self.path)?;
        let path = named(name, Contents::of(&self.path)?.removed)?;
        let copied = Replay::load(&path)
            .ok()
            .flatten()
            .filter(|replay| replay.is_of_a_copy)
            .map(|replay| replay.files);
        for (name, file) in disk::files_in(&path).map_err(|error| FolderError::at(&path, error))? {
            if copied.as_ref().is_some_and(|copied| copied.contains_key(&name)) {
                delete_file(&file)?;
                // This fails on a folder that still holds something, as it should.
                file.ancestors()
                    .skip(1)
                    .take_while(|folder| folder.starts_with(&path))
                    .for_each(|it| drop(fs::remove_dir(it)));
            }
        }
        self.forget(&path)?;
        Ok(path.exists())
    }

    /// Deletes a recording that came from the union's server, removed or not, since its courier has erased it.
    ///
    /// # Errors
    /// If the system refuses.
    pub fn erase(&self, recording: &Path) -> Result<(), FolderError> {
        let _lock = disk::lock(&self.path)?;
        delete_file(recording)?;
        self.forget(recording)
    }

    /// Deletes what lies beside a recording. While the labels or the mark are there, a crash leaves it listed.
    fn forget(&self, recording: &Path) -> Result<(), FolderError> {
        let cached = cache::folder_of(recording);
        if cached.exists() {
            fs::remove_dir_all(&cached).map_err(|error| FolderError::at(&cached, error))?;
        }
        delete_file(&log::path_for(recording))?;
        self.log(Event::Deleted(disk::name_of(recording)))?;
        delete_file(&Replay::path_for(recording))?;
        delete_file(&Labels::path_for(recording))?;
        if recording.exists() { Ok(()) } else { delete_file(&disk::beside(recording, MARK)) }
    }
}

fn delete_file(path: &Path) -> Result<(), FolderError> {
    if path.is_file() { fs::remove_file(path).map_err(|error| FolderError::at(path, error)) } else { Ok(()) }
}
