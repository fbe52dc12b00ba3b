//! Takes a copy of a recording into a folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

use doorstep_labels::Labels;
use jiff::tz::TimeZone;

use crate::{Folder, FolderError, Problem, Replay, Shift, disk, shifts_in};

/// As deep as a recording is looked for. It also ends a loop of links.
const MAX_FOLDER_DEPTH: usize = 5;
const MAX_NAME_CHARACTERS: usize = 50;

/// What is said about a recording when it is added. It goes over what the recording's own labels say.
#[derive(Clone, Debug, Default)]
pub struct Details {
    /// The courier's pseudonym.
    pub courier: Option<String>,
    /// The platform.
    pub platform: Option<String>,
    /// The zone of the courier's clock, for a recording that does not show it.
    pub zone: Option<TimeZone>,
}

impl Folder {
    /// Copies a recording in, unchanged, with any labels that lie beside it. It keeps its name, with a
    /// number if that is taken.
    ///
    /// # Errors
    /// If it cannot be read or analysed, or the folder has it already. Nothing is added then.
    pub fn add(&self, source: &Path, details: &Details) -> Result<Shift, FolderError> {
        let mut labels_zone = None;
        let mut shift = match (Shift::read(source, None), &details.zone) {
            (Ok(shift), _) if shift.imported.zone.is_some() => shift,
            (_, Some(zone)) => {
                labels_zone = zone.iana_name().map(str::to_owned);
                Shift::read(source, Some(zone))?
            }
            (other, None) => other?,
        };
        let typed = |name: &Option<String>| {
            name.as_deref().map(str::trim).filter(|name| !name.is_empty()).map(Into::into)
        };
        let labels = Labels {
            courier: typed(&details.courier).or(shift.labels.courier.clone()),
            platform: typed(&details.platform).or(shift.labels.platform.clone()),
            time_zone: labels_zone.or(shift.labels.time_zone.clone()),
            ..shift.labels.clone()
        };
        let replay = Replay::of(self, &shift)?;
        let failed = |error| FolderError::at(source, error);
        let draft = tempfile::tempdir_in(&self.path).map_err(|error| FolderError::at(&self.path, error))?;
        copy(source, &draft.path().join("copy"), 0).map_err(failed)?;

        let _lock = disk::lock(&self.path)?;
        let is_twin = |path: &PathBuf| {
            Replay::load(path).is_ok_and(|old| old.is_some_and(|old| old.recording == replay.recording))
        };
        if let Some(twin) = shifts_in(&self.path)?.into_iter().filter(|path| path.exists()).find(is_twin) {
            return Err(FolderError::at(source, Problem::Duplicate(disk::name_of(&twin))));
        }
        let path = self.free_path(&disk::name_of(&source.canonicalize().map_err(failed)?), source.is_dir());
        fs::rename(draft.path().join("copy"), &path).map_err(failed)?;
        disk::replace(&Labels::path_for(&path), labels.to_json().as_bytes())?;
        replay.save(&path)?;
        (shift.path, shift.labels) = (path, labels);
        shift.refreshed()
    }

    fn free_path(&self, name: &str, is_folder: bool) -> PathBuf {
        let (stem, ending) = match name.rsplit_once('.').filter(|_| !is_folder) {
            // These endings mean other things in a folder.
            Some((stem, ending)) if !["map", "model", "json"].contains(&&*ending.to_lowercase()) => {
                (plain_name(stem), format!(".{}", plain_name(ending)))
            }
            _ => (plain_name(&name.replace('.', "-")), String::new()),
        };
        let numbered = (2..).map(|number| format!("{stem}-{number}{ending}"));
        let mut paths =
            std::iter::once(format!("{stem}{ending}")).chain(numbered).map(|name| self.path.join(name));
        let is_free =
            |path: &PathBuf| !path.exists() && !Labels::path_for(path).exists() && !path.ends_with("models");
        paths.find(is_free).unwrap_or_default()
    }
}

/// A name that every system takes for a visible file in the folder, whatever it was made from.
pub fn plain_name(text: &str) -> String {
    let is_fit = |character: char| character.is_alphanumeric() || " -_.()".contains(character);
    let name: String = text
        .chars()
        .take(MAX_NAME_CHARACTERS)
        .map(|character| if is_fit(character) { character } else { '_' })
        .collect();
    match name.trim_matches(['.', ' ']) {
        "" => "unnamed".into(),
        name => name.into(),
    }
}

fn copy(from: &Path, to: &Path, depth: usize) -> io::Result<()> {
    if !from.is_dir() {
        let mut copy = fs::File::create_new(to)?;
        return io::copy(&mut fs::File::open(from)?, &mut copy).and_then(|_| copy.sync_all());
    }
    fs::create_dir(to)?;
    for entry in from.read_dir()?.filter(|_| depth <= MAX_FOLDER_DEPTH) {
        let path = entry?.path();
        // Hidden files are litter, and the copy itself may be among them.
        if !disk::name_of(&path).starts_with('.') && (path.is_file() || path.is_dir()) {
            copy(&path, &to.join(path.file_name().unwrap_or_default()), depth + 1)?;
        }
    }
    Ok(())
}
