//! Opens map packs and models, and takes a new map into a folder.

use std::path::{Path, PathBuf};

use doorstep_core::map::{Bounds, Map};
use doorstep_core::track::Track;
use doorstep_core::{LatLon, Metres, Model};
use rayon::prelude::*;

use crate::{Folder, FolderError, Problem, ShiftFile, disk, names, shifts_in};

/// Far above the pack of any city, and far below the extract that someone gives in its place.
const MAX_PACK_MB: u64 = 256;
/// A map that is cut to the shifts reaches this far beyond them, for the shifts still to come.
const MARGIN_M: f32 = 8000.0;

type Opened = Result<Map, FolderError>;

/// Whether a file's name ends so, in either case.
pub fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

/// Opens a map pack.
///
/// # Errors
/// If the file is something else.
pub fn map(path: &Path) -> Result<Map, FolderError> {
    if has_ending(path, "pbf") {
        return Err(FolderError::at(path, Problem::NotAPack));
    }
    Map::from_bytes(&disk::read(path, MAX_PACK_MB)?).map_err(|error| FolderError::at(path, error))
}

/// The packs in a folder, in the order of their names.
///
/// # Errors
/// If the folder cannot be listed, or a pack is damaged.
pub fn maps_in(folder: &Path) -> Result<Vec<Map>, FolderError> {
    // Going on without a damaged one would change the figures unseen.
    open_all(folder)?.into_iter().map(|(_, pack)| pack).collect()
}

pub(crate) fn pack_files(folder: &Path) -> Result<Vec<PathBuf>, FolderError> {
    Ok(disk::entries(folder)?
        .into_iter()
        .filter(|path| has_ending(path, "map") && !names::is_removed(path))
        .collect())
}

/// Each with the name of its file.
pub(crate) fn open_all(folder: &Path) -> Result<Vec<(String, Opened)>, FolderError> {
    let open = |pack: &PathBuf| match map(pack) {
        Err(FolderError::At { path, problem: Problem::File(error) }) => {
            Err(FolderError::at(path, Problem::BadPack(error)))
        }
        other => other,
    };
    Ok(pack_files(folder)?.par_iter().map(|pack| (disk::name_of(pack), open(pack))).collect())
}

/// The model at `path`, or the bundled one.
///
/// # Errors
/// If the file is something else.
pub fn model(path: Option<&Path>) -> Result<Model, FolderError> {
    let Some(path) = path else {
        return doorstep_models::bundled().map_err(|error| FolderError::at("the bundled model", error));
    };
    Model::from_bytes(&disk::read(path, MAX_PACK_MB)?).map_err(|error| FolderError::at(path, error))
}

impl Folder {
    /// Takes in a pack that was read or built from `file`, beside any of its name, and returns the name of its own
    /// file. Open the folder anew to use it.
    ///
    /// # Errors
    /// If the folder has the very same pack, or the system refuses.
    pub fn add_map(&self, map: &Map, file: &Path) -> Result<String, FolderError> {
        let (bytes, _lock) = (map.to_bytes(), disk::lock(&self.path)?);
        if let Some(twin) =
            pack_files(&self.path)?.iter().find(|pack| std::fs::read(pack).is_ok_and(|old| old == bytes))
        {
            return Err(FolderError::at(file, Problem::DuplicateMap(disk::name_of(twin))));
        }
        let path = self.free_path(&names::plain_name(&map.places().name), ".map");
        disk::replace(&path, &bytes)?;
        Ok(disk::name_of(&path))
    }

    /// The area to which a map for the folder's shifts can be cut.
    ///
    /// # Errors
    /// If it has no shift.
    pub fn surroundings(&self) -> Result<Bounds, FolderError> {
        let corners = |path: &PathBuf| {
            let shift = ShiftFile::read(path, None).ok()?;
            let track = Track::new(&shift.imported.recording).ok()?;
            let places = || track.points.iter().map(|point| point.at);
            let least = places().reduce(|a, b| a.inf(&b))? - Metres::repeat(MARGIN_M);
            let most = places().reduce(|a, b| a.sup(&b))? + Metres::repeat(MARGIN_M);
            Some([least, most].map(|corner| track.projection.to_lat_lon(corner)))
        };
        let join = |[a, b]: [LatLon; 2], [c, d]: [LatLon; 2]| {
            [LatLon::new(a.lat.min(c.lat), a.lon.min(c.lon)), LatLon::new(b.lat.max(d.lat), b.lon.max(d.lon))]
        };
        let all = shifts_in(&self.path)?.par_iter().filter_map(corners).reduce_with(join);
        let [south_west, north_east] =
            all.ok_or_else(|| FolderError::at(&self.path, Problem::NothingToCutTo))?;
        Ok(Bounds { south_west, north_east })
    }
}
