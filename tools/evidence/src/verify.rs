//! Names whatever has changed in a seal or its inputs, and works its figures out again.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use doorstep_folder::{Folder, FolderError, Problem, disk};
use doorstep_protocol::sha256;
use doorstep_words::{Text, text};
use zip::ZipArchive;

use crate::manifest::{self, CHECKSUM_BYTES, Digests, INPUTS, Manifest, at};

/// That of a hundred thousand shifts is smaller.
const MAX_MANIFEST_BYTES: u64 = 100 << 20;
/// No seal of ours unpacks to more than so many times its size.
const MAX_GROWTH: u128 = 200;

/// What came of verifying a seal.
#[derive(Clone, Debug)]
pub struct Verdict {
    /// Each thing that is not as it was sealed.
    pub changes: Vec<Text>,
    /// What was checked and found whole, and what could not be.
    pub findings: Vec<Text>,
}

/// Verifies a seal. Its inputs are those in `folder`, or else those that it holds, or else those of the folder that it
/// was made from, if that is still in the same place beside it. `done` is called for each shift.
///
/// # Errors
/// If it is no seal that this release can read, or `folder` cannot be read.
pub fn verify(seal: &Path, folder: Option<&Path>, done: &(dyn Fn() + Sync)) -> Result<Verdict, FolderError> {
    let file = File::open(seal).map_err(at(seal))?;
    let length = file.metadata().map_err(at(seal))?.len();
    let zip = ZipArchive::new(file)
        .ok()
        .filter(|zip| zip.decompressed_size().is_some_and(|it| it <= MAX_GROWTH * u128::from(length)));
    let mut zip = zip.ok_or_else(|| FolderError::at(seal, Problem::NotASeal))?;
    let manifest = read_manifest(&mut zip).ok_or_else(|| FolderError::at(seal, Problem::NotASeal))?;
    let mut verdict = Verdict { changes: changes_within(&mut zip, &manifest), findings: Vec::new() };
    let body = File::open(seal).map_err(at(seal))?.take(length.saturating_sub(CHECKSUM_BYTES as u64));
    if verdict.changes.is_empty() && disk::sha256_of(body).map_err(at(seal))?.as_bytes() != zip.comment() {
        verdict.changes.push(text!(verify_file_changed));
    }
    verdict.findings.push(text!(verify_fingerprint, sha256 = disk::sha256(seal).map_err(at(seal))?));
    if !verdict.changes.is_empty() {
        return Ok(verdict);
    }
    verdict.findings.push(text!(
        verify_whole,
        day = manifest.sealed.date(),
        who = &manifest.who,
        release = &manifest.release
    ));

    let (unpacked, beside) =
        (tempfile::tempdir().map_err(at(seal))?, seal.with_file_name("").join(&manifest.folder));
    let is_beside = || manifest.inputs.keys().any(|name| beside.join(name).exists());
    match folder {
        Some(folder) => recompute(folder, &manifest, &mut verdict, done)?,
        None if manifest.holds_inputs => {
            unpack(&mut zip, unpacked.path()).map_err(at(seal))?;
            recompute(unpacked.path(), &manifest, &mut verdict, done)?;
        }
        None if is_beside() => recompute(&Path::new(".").join(&beside), &manifest, &mut verdict, done)?,
        None => verdict.findings.push(text!(verify_no_inputs)),
    }
    Ok(verdict)
}

fn read_manifest(zip: &mut ZipArchive<File>) -> Option<Manifest> {
    let file = io::BufReader::new(zip.by_name(manifest::NAME).ok()?.take(MAX_MANIFEST_BYTES));
    serde_json::from_reader(file).ok().filter(|manifest: &Manifest| manifest.version == manifest::VERSION)
}

fn changes_within(zip: &mut ZipArchive<File>, manifest: &Manifest) -> Vec<Text> {
    let held = manifest
        .inputs
        .iter()
        .filter(|_| manifest.holds_inputs)
        .map(|(name, it)| (format!("{INPUTS}{name}"), it.clone()));
    let mut found = Digests::new();
    for index in 0..zip.len() {
        let Ok(file) = zip.by_index(index) else { continue };
        let (name, size) = (String::from_utf8_lossy(file.name_raw()).into_owned(), file.size());
        if name != manifest::NAME && !name.ends_with('/') {
            found.insert(name, disk::sha256_of(file.take(size + 1)).unwrap_or_default());
        }
    }
    let changes = differences(&manifest.contents.clone().into_iter().chain(held).collect(), &found);
    changes.into_iter().map(|change| text!(verify_in_the_seal, change)).collect()
}

fn differences(sealed: &Digests, found: &Digests) -> Vec<Text> {
    let difference = |file: &String| match (sealed.get(file), found.get(file)) {
        (Some(_), None) => Some(text!(verify_missing, file)),
        (None, Some(_)) => Some(text!(verify_added, file)),
        (then, now) => (then != now).then(|| text!(verify_changed, file)),
    };
    sealed.keys().chain(found.keys()).collect::<BTreeSet<_>>().into_iter().filter_map(difference).collect()
}

fn unpack(zip: &mut ZipArchive<File>, folder: &Path) -> io::Result<()> {
    for index in 0..zip.len() {
        let mut file = zip.by_index(index)?;
        let Some(path) =
            file.enclosed_name().and_then(|name| Some(folder.join(name.strip_prefix(INPUTS).ok()?)))
        else {
            continue;
        };
        if path.starts_with(folder) && !path.components().any(|part| part == std::path::Component::ParentDir)
        {
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            io::copy(&mut file, &mut File::create_new(path)?)?;
        }
    }
    Ok(())
}

fn recompute(
    path: &Path,
    manifest: &Manifest,
    verdict: &mut Verdict,
    done: &(dyn Fn() + Sync),
) -> Result<(), FolderError> {
    let mut folder = Folder::open_to_mend(path)?.uncached();
    folder.map_files.extend(folder.damaged.iter().map(|(name, _)| name.clone()));
    let changes = differences(&manifest.inputs, &manifest::digests(&manifest::inputs(&folder)?)?);
    verdict.changes.extend(changes.into_iter().map(|change| text!(verify_in_the_folder, change)));
    if !verdict.changes.is_empty() {
        return Ok(());
    }
    let counted = doorstep_report::count(&folder, &folder.settings()?, manifest.sealed.clone(), done)?;
    for (file, content) in manifest::figures(&counted, manifest.language.parse().unwrap_or_default()) {
        if manifest.contents.get(&file) != Some(&sha256(&content)) {
            verdict.changes.push(text!(verify_other_figures, file));
        }
    }
    if verdict.changes.is_empty() {
        verdict.findings.push(text!(verify_recomputed, count = manifest.inputs.len()));
    } else if manifest.release != env!("CARGO_PKG_VERSION") || manifest.model != folder.model.id() {
        verdict.findings.push(text!(
            verify_other_release,
            release = &manifest.release,
            model = &manifest.model
        ));
    }
    Ok(())
}
