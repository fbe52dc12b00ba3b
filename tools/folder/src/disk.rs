//! Lists, reads and replaces files.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::{FolderError, Problem};

/// No labels file comes near this.
const MAX_TEXT_MB: u64 = 32;

/// Changes when a file is written, or a folder's entries are.
pub type Stamp = Option<(SystemTime, u64)>;

/// The stamp of a file or folder, or `None` if there is none.
pub fn stamp(path: &Path) -> Stamp {
    let about = path.metadata().ok()?;
    Some((about.modified().ok()?, about.len()))
}

/// The last part of a path.
pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A path with an ending added to its whole name.
pub fn beside(path: &Path, ending: &str) -> PathBuf {
    path.with_file_name(name_of(path) + ending)
}

/// The visible entries of a folder, in the order of their names.
pub(crate) fn entries(folder: &Path) -> Result<Vec<PathBuf>, FolderError> {
    let listed = folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = listed.map_err(|error| FolderError::at(folder, error))?;
    paths.retain(|path| !name_of(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

/// A file of some kind, unless it is larger than any of that kind.
pub(crate) fn read(path: &Path, most_mb: u64, kind: &'static str) -> Result<Vec<u8>, FolderError> {
    let attempt = || match fs::metadata(path)? {
        about if about.is_dir() => Err(Problem::NotAFile),
        about if about.len() > most_mb << 20 => Err(Problem::TooLarge(most_mb, kind)),
        _ => Ok(fs::read(path)?),
    };
    attempt().map_err(|problem| FolderError::at(path, problem))
}

/// A small text file, or `None` if there is none.
pub(crate) fn text(path: &Path, kind: &'static str) -> Result<Option<String>, FolderError> {
    let bytes = match read(path, MAX_TEXT_MB, kind) {
        Err(FolderError::At { problem: Problem::Io(error), .. }) if error.kind() == ErrorKind::NotFound => {
            return Ok(None);
        }
        other => other?,
    };
    // A pseudonym that is read wrongly would be written back wrongly.
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(Some(text.into_owned())),
        _ => Err(FolderError::at(path, io::Error::other("this is not UTF-8 text: save it as that"))),
    }
}

/// One of Doorstep's own JSON files of version 1, or `None` if there is none.
pub(crate) fn load<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, FolderError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let Some(text) = text(path, "file of Doorstep's")? else { return Ok(None) };
    let content = serde_json::from_str(&text).and_then(|Versioned { version }| match version {
        1 => serde_json::from_str(&text),
        _ => Err(serde::de::Error::custom(format!("it has version {version}"))),
    });
    content.map(Some).map_err(|error| FolderError::at(path, Problem::Damaged(error.to_string())))
}

/// After a crash at any point, the file has its old content or its new.
///
/// # Errors
/// If the system refuses.
pub fn replace(path: &Path, content: &[u8]) -> Result<(), FolderError> {
    let attempt = || {
        let folder = Path::new(".").join(path.parent().unwrap_or(path));
        // Made as any file is, so that colleagues who share the folder can read it.
        let mut draft = tempfile::Builder::new().make_in(&folder, |draft| File::create_new(draft))?;
        draft.write_all(content)?;
        draft.as_file().sync_all()?;
        draft.persist(path)?;
        // Windows cannot open a folder to make the new name last.
        if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
    };
    attempt().map_err(|error: io::Error| FolderError::at(path, error))
}

/// Keeps other threads and programs from changing the folder until the result is dropped.
pub(crate) fn lock(folder: &Path) -> Result<File, FolderError> {
    let file = File::options().create(true).append(true).open(folder.join(".doorstep.lock"));
    file.and_then(|file| file.lock().map(|()| file)).map_err(|error| FolderError::at(folder, error))
}
