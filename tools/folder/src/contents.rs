//! Which entries of a folder are its shifts.

use std::path::{Path, PathBuf};

use doorstep_import::ImportError;
use doorstep_labels::Labels;
use rayon::prelude::*;

use crate::{FolderError, Replay, disk, names};

/// A folder's entries, each list in the order of their names.
#[derive(Debug, Default)]
pub struct Contents {
    /// The recordings. One that is missing is still listed if its labels are there.
    pub shifts: Vec<PathBuf>,
    /// The shifts and maps that someone has removed.
    pub removed: Vec<PathBuf>,
    /// Why each file that is named like a recording, such as a list of orders, is none.
    pub strays: Vec<ImportError>,
}

impl Contents {
    /// # Errors
    /// If the folder cannot be listed.
    pub fn of(folder: &Path) -> Result<Self, FolderError> {
        let entries = disk::entries(folder)?;
        let without =
            |ending: &str, path: &PathBuf| Some(PathBuf::from(path.to_str()?.strip_suffix(ending)?));
        let mut removed: Vec<_> = entries.iter().filter_map(|path| without(names::MARK, path)).collect();
        removed.sort();
        // A folder that a README describes holds other things than one recording.
        let is_named_so = |path: &&PathBuf| {
            !path.ends_with(crate::DOSSIER)
                && doorstep_import::is_recording(path)
                && !path.join("README.md").exists()
        };
        let labelled = entries.iter().filter_map(|path| without(doorstep_labels::SUFFIX, path));
        let mut paths: Vec<_> = labelled.chain(entries.iter().filter(is_named_so).cloned()).collect();
        paths.sort();
        paths.dedup();
        paths.retain(|path| removed.binary_search(path).is_err());

        let look = |path: PathBuf| {
            let was_a_shift = Labels::path_for(&path).exists() || Replay::path_for(&path).exists();
            let stray = if was_a_shift { None } else { doorstep_import::why_no_recording(&path) };
            stray.map_or(rayon::iter::Either::Left(path), rayon::iter::Either::Right)
        };
        let (shifts, strays) = paths.into_par_iter().partition_map(look);
        Ok(Self { shifts, removed, strays })
    }
}

/// The shifts of a folder, as [`Contents`] has them.
///
/// # Errors
/// If the folder cannot be listed.
pub fn shifts_in(folder: &Path) -> Result<Vec<PathBuf>, FolderError> {
    Ok(Contents::of(folder)?.shifts)
}
