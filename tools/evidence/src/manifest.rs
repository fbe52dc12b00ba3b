//! What a seal says of itself, and the files that it is about.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use doorstep_folder::{CURRENT_MODEL, DOSSIER, Folder, FolderError, Replay, disk, shifts_in};
use doorstep_labels::Labels;
use doorstep_report::Counted;
use doorstep_words::Language;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::tables::{self, File};

pub const NAME: &str = "seal.json";
pub const VERSION: u32 = 1;
/// The inputs lie under this in a seal that holds them.
pub const INPUTS: &str = "inputs/";
/// A seal's last bytes, which are the zip's comment, are the SHA-256 of all the others in hex.
pub const CHECKSUM_BYTES: usize = 64;

/// The SHA-256 of each file, by its path.
pub type Digests = BTreeMap<String, String>;

#[derive(Serialize, Deserialize)]
pub struct Manifest {
    pub version: u32,
    pub release: String,
    /// With the zone on whose clock the shifts are that name none.
    pub sealed: jiff::ZonedDateTime,
    pub who: String,
    pub language: String,
    pub model: String,
    /// The way from the seal to the folder.
    pub folder: PathBuf,
    pub holds_inputs: bool,
    pub inputs: Digests,
    /// The seal's own files, apart from this one and the inputs.
    pub contents: Digests,
}

/// Every file that a figure can rest on, by its path in the folder.
pub fn inputs(folder: &Folder) -> Result<BTreeMap<String, PathBuf>, FolderError> {
    let of_shift = |shift: PathBuf| {
        [Labels::path_for(&shift), Replay::path_for(&shift)]
            .into_iter()
            .chain(doorstep_import::companions(&shift))
            .chain([shift])
    };
    let others = folder.map_files.iter().map(String::as_str).chain([CURRENT_MODEL, DOSSIER]);
    let mut files = BTreeMap::new();
    for entry in
        shifts_in(&folder.path)?.into_iter().flat_map(of_shift).chain(others.map(|it| folder.path.join(it)))
    {
        let name = disk::name_of(&entry);
        for (within, file) in disk::files_in(&entry).map_err(|error| FolderError::at(&entry, error))? {
            files.insert(if entry.is_dir() { format!("{name}/{within}") } else { name.clone() }, file);
        }
    }
    files.remove(&format!("{DOSSIER}/{}", doorstep_folder::TOLD));
    Ok(files)
}

pub fn digests(files: &BTreeMap<String, PathBuf>) -> Result<Digests, FolderError> {
    let digest =
        |(name, path): (&String, &PathBuf)| Ok((name.clone(), disk::sha256(path).map_err(at(path))?));
    files.par_iter().map(digest).collect()
}

pub fn at(path: &Path) -> impl Fn(std::io::Error) -> FolderError {
    move |error| FolderError::at(path, error)
}

/// The files that follow from the inputs alone.
pub fn figures(counted: &Counted, language: Language) -> Vec<File> {
    let tables = tables::as_csv(&tables::of(counted))
        .into_iter()
        .map(|(name, table)| (format!("tables/{name}"), table));
    let report =
        [("report.html", counted.report.html(language)), ("report.json", format!("{:#}\n", counted.json()))];
    report.map(|(name, content)| (name.into(), content.into())).into_iter().chain(tables).collect()
}
