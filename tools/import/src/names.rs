//! What a file's name says: whether it may be a recording, and which other files go with it.

use std::path::{Path, PathBuf};

use doorstep_protocol::journal::EXTENSION as JOURNAL;

const TABLE_EXTENSIONS: [&str; 3] = ["csv", "tsv", "txt"];
/// A file with one of these is a track, and is refused if it is broken.
const TRACK_EXTENSIONS: [&str; 6] = ["gpx", "tcx", "kml", "fit", "rec", JOURNAL];
/// What apps call the tables of one recording. Of two for one part, the earlier is used.
const PARTS: [(&str, Part); 14] = [
    ("gps", Part::Positions),
    ("location", Part::Positions),
    ("raw data", Part::Positions),
    ("locationgps", Part::SparePositions),
    ("locationnetwork", Part::SparePositions),
    ("watchlocation", Part::SparePositions),
    ("accel", Part::Motion),
    ("accelerometer", Part::Motion),
    ("totalacceleration", Part::Motion),
    ("linear accelerometer", Part::Motion),
    ("linear acceleration", Part::Motion),
    ("acceleration", Part::Motion),
    ("annotation", Part::Annotations),
    ("metadata", Part::Metadata),
];

/// What one table of a recording holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Positions,
    /// Sensor Logger's positions from one source alone, which it adds to the phone's own best.
    SparePositions,
    Motion,
    Annotations,
    Metadata,
}

/// A file's name in parts, all but the folder in lower case and without `.gz`.
pub(crate) struct Name<'a> {
    /// Empty, or with its final `/`.
    pub(crate) folder: &'a str,
    pub(crate) stem: String,
    pub(crate) extension: String,
}

/// A name that is one of [`PARTS`], perhaps with something added, as in `accel (1).csv`.
pub(crate) struct PartName {
    pub(crate) part: Part,
    /// Its place in the order of preference.
    pub(crate) rank: usize,
    /// What was added. It is the same for the tables of one recording.
    pub(crate) tag: String,
}

impl<'a> Name<'a> {
    pub(crate) fn of(name: &'a str) -> Self {
        let (folder, file) = name.split_at(name.rfind('/').map_or(0, |slash| slash + 1));
        let file = file.to_lowercase();
        let file = file.strip_suffix(".gz").unwrap_or(&file);
        let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
        Self { folder, stem: stem.into(), extension: extension.into() }
    }

    pub(crate) fn is_table(&self) -> bool {
        TABLE_EXTENSIONS.contains(&&*self.extension)
    }

    pub(crate) fn is_track(&self) -> bool {
        TRACK_EXTENSIONS.contains(&&*self.extension)
    }

    pub(crate) fn is_zip(&self) -> bool {
        matches!(&*self.extension, "zip" | "kmz")
    }

    /// The JSON files that Doorstep keeps beside a recording are none.
    pub(crate) fn is_json(&self) -> bool {
        let is_own = [".labels", ".replay", ".model"].iter().any(|own| self.stem.ends_with(own));
        matches!(&*self.extension, "json" | "jsonl") && !is_own
    }

    pub(crate) fn part(&self) -> Option<PartName> {
        let named =
            PARTS.iter().enumerate().filter(|_| self.is_table()).filter_map(|(rank, &(word, part))| {
                let (before, after) = self.stem.split_once(word)?;
                let stands_apart =
                    !before.ends_with(char::is_alphabetic) && !after.starts_with(char::is_alphabetic);
                let tag = [before, after].concat().replace(|it: char| !it.is_alphanumeric(), "");
                stands_apart.then_some(PartName { part, rank, tag })
            });
        named.min_by_key(|name| name.tag.len())
    }

    /// The tag of the tables that go with this file of positions. `monday.gpx` takes `monday-accel.csv`.
    pub(crate) fn tag(&self) -> String {
        self.part().map_or_else(|| self.stem.replace(|it: char| !it.is_alphanumeric(), ""), |name| name.tag)
    }

    fn is_companion(&self) -> bool {
        self.part().is_some_and(|name| name.part != Part::Positions)
    }
}

/// Hidden files, macOS's resource forks and the lock files of an open spreadsheet.
pub(crate) fn is_litter(name: &str) -> bool {
    name.starts_with('.') || name.starts_with("~$") || name == "__MACOSX"
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Whether `path` may be a recording, by name alone: a file with the ending of a format that is read,
/// other than an accelerometer's, or a folder with a `gps.csv`, `Location.csv`, `Raw Data.csv`, track or
/// journal. Hidden files and `NAME.labels.json` are not.
pub fn is_recording(path: &Path) -> bool {
    let name = name_of(path);
    if is_litter(&name) {
        return false;
    }
    if let Ok(entries) = path.read_dir() {
        return entries.flatten().map(|entry| name_of(&entry.path())).any(|name| {
            let file = Name::of(&name);
            !is_litter(&name) && (file.is_track() || file.part().is_some_and(|it| it.part == Part::Positions))
        });
    }
    let file = Name::of(&name);
    let is_table = matches!(&*file.extension, "csv" | "tsv") && !file.is_companion();
    is_table || file.is_track() || file.is_zip() || file.is_json()
}

/// The files beside a `gps.csv` or the like that are part of its recording, such as `accel.csv`.
pub fn companions(positions: &Path) -> Vec<PathBuf> {
    let name = name_of(positions);
    let Some(own) = Name::of(&name).part().filter(|own| own.part == Part::Positions) else {
        return Vec::new();
    };
    let belongs = |name: &String| {
        let file = Name::of(name);
        !is_litter(name) && file.is_companion() && file.tag() == own.tag
    };
    let beside = Path::new(".").join(positions).with_file_name("").read_dir().into_iter().flatten().flatten();
    let names = beside.map(|entry| name_of(&entry.path())).filter(belongs);
    let mut paths: Vec<_> =
        names.map(|name| positions.with_file_name(name)).filter(|it| it.is_file()).collect();
    paths.sort();
    paths
}

/// Sorts files that were chosen together into recordings, each with the companions that were chosen or
/// lie beside it. A companion that fits none stands alone.
pub fn gather(chosen: &[PathBuf]) -> Vec<(PathBuf, Vec<PathBuf>)> {
    let (mut loose, leading): (Vec<_>, Vec<_>) =
        chosen.iter().cloned().partition(|path| path.is_file() && Name::of(&name_of(path)).is_companion());
    let mut recordings: Vec<_> = leading.into_iter().map(|path| (companions(&path), path)).collect();
    for (own, path) in recordings.iter_mut().filter(|(_, path)| path.is_file()) {
        let tag = Name::of(&name_of(path)).tag();
        let is_own =
            |file: &&PathBuf| file.parent() == path.parent() && Name::of(&name_of(file)).tag() == tag;
        own.extend(
            loose.iter().filter(is_own).filter(|file| !own.contains(file)).cloned().collect::<Vec<_>>(),
        );
    }
    loose.retain(|file| recordings.iter().all(|(own, _)| !own.contains(file)));
    // A browser numbers each download by itself, so `gps.csv` may come with `accel (1).csv`.
    let takes_tables = |path: &Path| path.is_file() && !Name::of(&name_of(path)).is_zip();
    let mut single = recordings.iter_mut().filter(|(own, path)| own.is_empty() && takes_tables(path));
    if let (Some((own, _)), None) = (single.next(), single.next()) {
        own.append(&mut loose);
    }
    let recordings = recordings.into_iter().map(|(own, path)| (path, own));
    recordings.chain(loose.into_iter().map(|path| (path, Vec::new()))).collect()
}
