//! Lists, reads and replaces files.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind};
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

use crate::{FolderError, Problem};

/// No labels file comes near this.
const MAX_TEXT_MB: u64 = 32;

/// As deep as a recording is looked for, with its files. It also ends a loop of links.
const MAX_FOLDER_DEPTH: usize = 6;

/// Changes when a file is written, or any file in a folder is.
pub type Stamp = Option<u64>;

/// The stamp of a file or folder, or `None` if there is none.
pub fn stamp(path: &Path) -> Stamp {
    let own = |path: &Path| {
        let about = path.metadata().ok()?;
        // A program can set a file's time back, but not these.
        #[cfg(unix)]
        let identity = {
            use std::os::unix::fs::MetadataExt;
            (about.ino(), about.ctime(), about.ctime_nsec())
        };
        #[cfg(not(unix))]
        let identity = about.created().ok();
        Some((about.modified().ok()?, about.len(), identity))
    };
    let within = if path.is_dir() { files_in(path).ok()? } else { Vec::new() };
    let within: Vec<_> = within.iter().map(|(name, file)| (name, own(file))).collect();
    Some(crate::cache::key((own(path)?, within)))
}

/// The visible files in a folder and in those below it, each with its path from there. For a file,
/// it is that file, under the name `.`.
///
/// # Errors
/// If a folder cannot be listed.
pub fn files_in(path: &Path) -> io::Result<Vec<(String, PathBuf)>> {
    if !path.is_dir() {
        return Ok(Vec::from_iter(path.is_file().then(|| (".".into(), path.into()))));
    }
    let walk = walkdir::WalkDir::new(path).follow_links(true).min_depth(1).max_depth(MAX_FOLDER_DEPTH);
    // Hidden files are litter, and a copy that is being made may be among them.
    let visible =
        walk.sort_by_file_name().into_iter().filter_entry(|entry| !name_of(entry.path()).starts_with('.'));
    let mut files = Vec::new();
    for entry in
        visible.filter(|entry| entry.as_ref().err().is_none_or(|error| error.loop_ancestor().is_none()))
    {
        let file = entry?.into_path();
        let name = file
            .strip_prefix(path)
            .unwrap_or(&file)
            .to_string_lossy()
            .replace(std::path::MAIN_SEPARATOR, "/");
        files.extend(file.is_file().then_some((name, file)));
    }
    Ok(files)
}

/// A file's length and CRC-32.
///
/// # Errors
/// If it cannot be read.
pub fn digest(path: &Path) -> io::Result<String> {
    let mut hasher = crc32fast::Hasher::new();
    let length = in_parts(File::open(path)?, |part| hasher.update(part))?;
    Ok(format!("{length}-{:08x}", hasher.finalize()))
}

/// A file's SHA-256, in hex.
///
/// # Errors
/// If it cannot be read.
pub fn sha256(path: &Path) -> io::Result<String> {
    sha256_of(File::open(path)?)
}

/// The same for any bytes.
///
/// # Errors
/// If they cannot be read.
pub fn sha256_of(bytes: impl io::Read) -> io::Result<String> {
    let mut hasher = Sha256::new();
    in_parts(bytes, |part| hasher.update(part))?;
    Ok(hex::encode(&hasher.finalize()[..]))
}

/// Returns how many bytes there were.
fn in_parts(bytes: impl io::Read, mut take: impl FnMut(&[u8])) -> io::Result<usize> {
    let (mut file, mut length) = (BufReader::with_capacity(1 << 16, bytes), 0);
    while let part @ [_, ..] = file.fill_buf()? {
        let read = part.len();
        take(part);
        length += read;
        file.consume(read);
    }
    Ok(length)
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
///
/// # Errors
/// If it cannot be read.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>, FolderError> {
    let listed = folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = listed.map_err(|error| FolderError::at(folder, error))?;
    paths.retain(|path| !name_of(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

/// A file of some kind, unless it is larger than any of that kind.
pub(crate) fn read(path: &Path, most_mb: u64) -> Result<Vec<u8>, FolderError> {
    let attempt = || match fs::metadata(path)? {
        about if about.is_dir() => Err(Problem::NotAFile),
        about if about.len() > most_mb << 20 => Err(Problem::TooLarge(most_mb)),
        _ => Ok(fs::read(path)?),
    };
    attempt().map_err(|problem| FolderError::at(path, problem))
}

/// A small text file, or `None` if there is none.
pub(crate) fn text(path: &Path) -> Result<Option<String>, FolderError> {
    Ok(read_if_there(path, MAX_TEXT_MB)?.map(|bytes| doorstep_text::decode(&bytes)))
}

fn read_if_there(path: &Path, most_mb: u64) -> Result<Option<Vec<u8>>, FolderError> {
    match read(path, most_mb) {
        Err(FolderError::At { problem: Problem::Io(error), .. }) if error.kind() == ErrorKind::NotFound => {
            Ok(None)
        }
        other => other.map(Some),
    }
}

/// One of Doorstep's own JSON files of version 1, or `None` if there is none.
///
/// # Errors
/// If it cannot be read.
pub fn load<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, FolderError> {
    load_up_to(path, MAX_TEXT_MB)
}

pub(crate) fn load_up_to<T: DeserializeOwned>(path: &Path, most_mb: u64) -> Result<Option<T>, FolderError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let Some(bytes) = read_if_there(path, most_mb)? else { return Ok(None) };
    let text = doorstep_text::decode(&bytes);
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
    // Two programs may write the same file at once, so each has a draft of its own, and a hidden one.
    let draft = doorstep_protocol::secret().map(|unique| path.with_file_name(format!(".{unique}")));
    draft
        .and_then(|draft| doorstep_store::replace_file(path, &draft, content))
        .map_err(|error| FolderError::at(path, error))
}

/// Keeps other threads and programs from changing the folder until the result is dropped.
pub(crate) fn lock(folder: &Path) -> Result<File, FolderError> {
    let file = File::options().create(true).append(true).open(folder.join(".doorstep.lock"));
    file.and_then(|file| file.lock().map(|()| file)).map_err(|error| FolderError::at(folder, error))
}
